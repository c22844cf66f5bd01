// Between a season's meetings: when the next one is, and which games it opens with.
import { when } from "../../season/dates.js";
import { html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { teamName } from "../../ui/words.js";

/** @typedef {import("../../types.js").View} View */

/** @param {{view: View, season: NonNullable<View["season"]>}} props */
export const Fixtures = ({ view, season }) =>
  html`<section class="fixtures" aria-label="Fixtures">
    <h2>First games <span class="muted">· ${when(season.meeting.starts)}</span></h2>
    <ol class="plain display">
      ${view.calls.map(
        ({ game }) =>
          !game.scores &&
          html`<li>
            ${game.teams.map(
              (color, at) =>
                html`${at > 0 && html`<i>v</i>`}<${TeamName} color=${color} name=${teamName(view, color)} />`,
            )}
          </li>`,
      )}
    </ol>
  </section>`;
