// While the teams plan together: their shared clock, and who is ready.
import { useClock } from "../ui/clock.js";
import { Icon } from "../ui/icons.js";
import { html } from "../ui/preact.js";
import { TeamName } from "../ui/team.js";

/** @typedef {import("../types.js").View} View */

/** @param {View} view */
export const stillPlanning = (view) =>
  view.teams.filter(({ color }) => view.decisions.some(({ on }) => on === color));

/** @param {{view: View}} props */
export function Readiness({ view }) {
  const { text } = useClock(view.clocks.decision);
  const planning = stillPlanning(view);
  return html`
    ${view.clocks.decision &&
      html`<p class="readiness-clock numeric">
        <strong class="display" role="timer" aria-label="Planning clock">${text}</strong> left to plan
      </p>`}
    <ul class="plain readiness" aria-label="Who is ready">
      ${view.teams.map(
        (team) =>
          !team.out &&
          html`<li key=${team.color} class="row spread" data-team=${team.color}>
            <${TeamName} ...${team} />
            ${planning.includes(team)
              ? html`<span class="chip">Planning</span>`
              : html`<span class="chip good"><${Icon} name="check" />Ready</span>`}
          </li>`,
      )}
    </ul>
  `;
}
