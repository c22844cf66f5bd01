// What every view of the members' records shares.
import { page } from "../api.js";

/** @typedef {import("../types.js").Shapes["MemberRow"]} Row */
/** @typedef {Pick<Row, "games" | "wins" | "minutes">} Played */

/** A campaign's keys read the members through that campaign, and an owner's key reads them directly. */
export const API = page.campaign ? "members" : "/members";
export const TABLE_PAGE = page.campaign ? `/c/${page.campaign}/${page.seat}/members/` : "/members/";

/** @param {Played} record */
export const share = ({ games, wins }) => (games ? `${Math.round((100 * wins) / games)}%` : "–");

/** @param {Played} record */
export const minutes = (record) =>
  record.games && !record.minutes ? "–" : Math.round(record.minutes).toLocaleString();

export const ABOUT_MINUTES =
  "Minutes are those on the games’ clocks. A game whose clock never ran adds none.";

/** @type {{title: string, value: (row: Row) => number, text?: (row: Row) => string}[]} */
export const FIGURES = [
  { title: "Meetings", value: (row) => row.meetings },
  { title: "Games", value: (row) => row.games },
  { title: "Wins", value: (row) => row.wins },
  { title: "Won", value: (row) => row.wins / (row.games || 1), text: share },
  { title: "Minutes", value: (row) => row.minutes, text: minutes },
];

/** @param {typeof FIGURES[number]} figure @param {Row} row */
export const shown = (figure, row) => (figure.text ?? figure.value)(row);

/** The first three ranks wear a medal, once they have won something. @param {Row} row */
export const medal = ({ rank, wins }) => (wins && rank <= 3 ? `rank is-${rank}` : "rank");
