// The Final, which takes the stage: the finalists, their head starts, and the score to beat.
import { useFittedType } from "../../show/fit.js";
import { finalTarget } from "../../show/target.js";
import { Icon } from "../../ui/icons.js";
import { classes, html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { counted, teamName } from "../../ui/words.js";

/** @typedef {import("../../types.js").View} View */

/** The tags counted so far in the Final's games that are not over, on all fields together. @param {View} view */
function liveTags({ calls }) {
  /** @type {Record<string, number>} */
  const total = {};
  for (const { tags } of calls.filter(({ game }) => game.final && !game.scores))
    for (const [team, count] of Object.entries(tags)) total[team] = (total[team] ?? 0) + count;
  return total;
}

/**
 * The target has the height that is not `covered`, so its key has it fitted anew.
 * @param {{view: View, final: NonNullable<View["final"]>, covered: number}} props
 */
export function Final({ view, final, covered }) {
  const finalists = Object.entries(final.head_start);
  useFittedType();
  return html`<section
    class=${classes("final-stage", finalists.length > 3 && "is-crowded")}
    aria-label="The Final"
  >
    <h2><${Icon} name="crown" /> The Final</h2>
    <ul class="plain">
      ${finalists.map(
        ([team, percent]) => html`<li key=${team} class="team-${team}">
          <h3 data-fit><${TeamName} color=${team} name=${teamName(view, team)} /></h3>
          <p>
            ${counted(view.points[team], "point")}
            ${percent > 0 && html`${" "}<b>${percent}% head start</b>`}
          </p>
        </li>`,
      )}
    </ul>
    ${final.grounds && html`<p class="final-grounds">${final.grounds}</p>`}
    <p key=${covered} class="final-target display" data-fit>${finalTarget(view, liveTags(view))}</p>
  </section>`;
}

/** The winner of each of a season's meetings, the latest last. @param {{view: View}} props */
export function MeetingWinners({ view }) {
  const secret = !view.revealed && view.final?.meeting;
  const won = view.finals.filter(({ meeting }) => meeting !== secret).slice(view.teams.length > 3 ? -2 : -4);
  return (
    won.length > 0 &&
    html`<ol class="meeting-winners plain" aria-label="Meetings won">
      ${won.map(
        ({ meeting, winners }) => html`<li key=${meeting} data-fit>
          <span>Meeting ${meeting}</span>
          ${winners.map((team) => html`<${TeamName} color=${team} name=${teamName(view, team)} />`)}
        </li>`,
      )}
    </ol>`
  );
}
