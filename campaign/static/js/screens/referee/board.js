// Between bouts: the map, who is waited for, and orders for a team that has no phone.
import { GameMap } from "../../map/map.js";
import { counted } from "../../officials/fields.js";
import { useClock } from "../../ui/clock.js";
import { Die } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { teamOf } from "./entry.js";
import { shownUnits } from "./secrets.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("../../types.js").Color} Color */

/** @param {import("./main.js").PanelProps} props */
export function Board({ view, chart, secrets }) {
  const homes = Object.fromEntries(view.teams.map((team) => [team.home, team.color]));
  return html`<div class="board">
    <div class="board-map">
      <${GameMap} chart=${chart} owners=${view.owners} units=${shownUnits(view, secrets)} round=${view.round}
        homes=${homes} battle=${view.battle?.territory} interactive />
    </div>
    <div class="board-side stack" role="region" aria-label="The state of play" tabindex="0">
      <${Waiting} view=${view} />
      <${Standings} view=${view} />
      <${Feed} view=${view} />
    </div>
  </div>`;
}

/** @param {{view: View, children?: unknown}} props */
function Waiting({ view, children }) {
  const decision = useClock(view.clocks.decision);
  return html`<section class="card stack team-${view.winners[0] ?? view.waiting[0]?.on}">
    <h2 role="status">${view.waiting_text}</h2>
    ${view.status === "setup" && html`<p class="muted">The organiser starts it from the lobby.</p>`}
    ${view.winners.map((color) => html`<p class="row"><${Icon} name="crown" /><${TeamName} ...${teamOf(view, color)} /></p>`)}
    ${view.clocks.decision && html`<p class="numeric"><${Icon} name="clock" /> <strong>${decision.text}</strong> to decide</p>`}
    ${children}
  </section>`;
}

/** @param {{view: View}} props */
const Standings = ({ view }) =>
  html`<ul class="plain standings" aria-label="Teams">
    ${view.teams.map(
      (team) => html`<li key=${team.color} class="row spread">
        <${TeamName} ...${team} /><span class="muted small numeric">${team.out ? "out" : counted(team.territories, "territory", "territories")}</span>
      </li>`,
    )}
  </ul>`;

/** @param {{view: View}} props */
const Feed = ({ view }) =>
  html`<ol class="plain feed small" aria-label="Latest events">
    ${[...view.feed].reverse().map(
      ({ text, dice = [], team, rival }) => html`<li>
        ${text}
        ${
          dice.length > 0 &&
          html`<span class="feed-dice" aria-hidden="true">
          ${dice.map((faces, side) => faces.map((value) => html`<${Die} value=${value} color=${side ? rival : team} />`))}
        </span>`
        }
      </li>`,
    )}
  </ol>`;
