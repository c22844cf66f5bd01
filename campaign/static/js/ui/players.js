// Players by name, in the parts that they have today.
import { html } from "./preact.js";

/** @typedef {import("../types.js").View} View */

/** @param {View} view @param {number | undefined} id */
export const playerName = ({ players }, id) => players.find((player) => player.id === id)?.label ?? "";

/** As in "Ruby and Max". @param {View} view @param {number[]} ids */
export const playersNamed = (view, ids) =>
  ids.map(
    (id, at) => html`${at > 0 && (at < ids.length - 1 ? ", " : " and ")}<bdi>${playerName(view, id)}</bdi>`,
  );

/** @param {View} view @param {{team: string, number: number}} unit */
export const commanderName = (view, { team, number }) =>
  playerName(view, view.parts.commanders[team]?.[number]);

/**
 * Those who command a team's units in one territory.
 * @param {View} view @param {string} team @param {string | null} place
 */
export const commandersAt = ({ units, parts }, team, place) => [
  ...new Set(
    units
      .filter((unit) => unit.team === team && unit.territory === place)
      .flatMap(({ number }) => parts.commanders[team]?.[number] ?? []),
  ),
];

/**
 * A line of the feed, after the commander whom it does credit to.
 * @param {Pick<import("../types.js").Shapes["Line"], "text" | "credit" | "battle">} line
 */
export const credited = ({ text, credit, battle }) => (credit ? `${credit} ${battle?.why ?? text}` : text);

/** @param {View} view */
export const birthdayWish = (view) =>
  view.parts.birthdays.length > 0 && html`Happy birthday, ${playersNamed(view, view.parts.birthdays)}!`;
