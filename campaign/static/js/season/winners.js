// Who won each of a season's meetings. Its styles are in css/meeting-winners.css.
import { html } from "../ui/preact.js";
import { TeamName } from "../ui/team.js";

/** @param {{view: import("../types.js").View, latest?: number}} props */
export const Winners = ({ view, latest = Infinity }) =>
  view.finals.length > 0 &&
  html`<ol class="plain meeting-winners" aria-label="Winners of the meetings">
    ${view.finals.slice(-latest).map(
      ({ meeting, winners }) => html`<li key=${meeting}>
        <span class="eyebrow">Meeting ${meeting}</span>
        ${view.teams
          .filter(({ color }) => winners.includes(color))
          .map((team) => html`<${TeamName} ...${team} />`)}
      </li>`,
    )}
  </ol>`;
