// Numbers and ids, put into words.

/** A number with its noun, as in "1 unit" or "3 units". @param {number} count @param {string} noun */
export const counted = (count, noun, plural = `${noun}s`) => `${count} ${count === 1 ? noun : plural}`;

/** @param {{teams: {color: string, name: string}[]}} view @param {string | null | undefined} color */
export const teamName = ({ teams }, color) => teams.find((team) => team.color === color)?.name ?? "";

/** @param {import("../types.js").Chart} chart @param {string | null | undefined} id */
export const placeName = (chart, id) => chart.territories.find((place) => place.id === id)?.name ?? "";
