// Who won each of a season's meetings. Its styles are in css/season.css.
import { html } from "../ui/preact.js";
import { TeamName } from "../ui/team.js";

const LATEST = 12; // More would push the check-in off the screen.

/** @param {{view: import("../types.js").View}} props */
export const Winners = ({ view }) =>
  view.finals.length > 0 &&
  html`<ol class="plain meeting-winners" aria-label="Winners of the meetings">
    ${view.finals.slice(-LATEST).map(
      ({ meeting, winners }) => html`<li key=${meeting}>
        <span class="eyebrow">Meeting ${meeting}</span>
        ${view.teams
          .filter(({ color }) => winners.includes(color))
          .map((team) => html`<${TeamName} ...${team} />`)}
      </li>`,
    )}
  </ol>`;
