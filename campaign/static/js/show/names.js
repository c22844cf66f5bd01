// Names for the ids that a view holds.

/** @param {{teams: {color: string, name: string}[]}} view @param {string | null | undefined} color */
export const teamName = ({ teams }, color) => teams.find((team) => team.color === color)?.name ?? "";

/** @param {import("../types.js").Chart} chart @param {string | null | undefined} id */
export const placeName = (chart, id) => chart.territories.find((place) => place.id === id)?.name ?? "";

/** @param {{color: string, home: string}[]} teams */
export const homesOf = (teams) => Object.fromEntries(teams.map(({ home, color }) => [home, color]));
