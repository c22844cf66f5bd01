// What has just happened, newest first.
import { credited } from "../../ui/players.js";
import { classes, html } from "../../ui/preact.js";
import { TeamMark } from "../../ui/team.js";

/** @typedef {import("../../types.js").Shapes["Line"]} Line */

/** These are shown better elsewhere on the screen. @type {Line["kind"][]} */
const LEFT_OUT = ["thrown", "turn"];

/** @type {Line["kind"][]} */
const CROWNING = ["won", "shared", "final_won"];

/** The feed, but for what would give the winner away before Reveal. @param {import("../../types.js").View} view */
export const news = ({ feed, status, revealed }) =>
  status === "finished" && !revealed
    ? feed.filter(({ kind, game }) => !CROWNING.includes(kind) && !game?.final)
    : feed;

/** @param {{lines: Line[]}} props */
export function Feed({ lines }) {
  const newest = lines.filter(({ kind }) => !LEFT_OUT.includes(kind)).reverse();
  // A line keeps its key as newer ones push it down, so only they are animated.
  const key = (/** @type {Line} */ { version }, /** @type {number} */ at) =>
    `${version} ${at - newest.findIndex((line) => line.version === version)}`;
  return html`<ol class="feed plain" aria-label="What happened">
    ${newest.map(
      (line, at) => html`<li
        key=${key(line, at)}
        class=${classes(line.version === newest[0].version && "is-new")}
      >
        ${line.team ? html`<${TeamMark} color=${line.team} />` : html`<i />`}
        <span>${credited(line)}</span>
      </li>`,
    )}
  </ol>`;
}
