// The winners, and the ways on to the replay and the report.
import { page } from "../../api.js";
import { Icon } from "../../ui/icons.js";
import { birthdayWish } from "../../ui/players.js";
import { classes, html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { teamName } from "../../ui/words.js";

/** @typedef {import("../../types.js").View} View */

const SPARKS = 36;

/** @param {{view: View}} props */
export function Victory({ view }) {
  const { winners, feed } = view;
  const verdict = feed.filter(({ kind }) => kind === "won" || kind === "shared").at(-1);
  const here = `/c/${page.campaign}/${page.seat}`;
  return html`<section class=${classes("victory", `team-${winners[0]}`, winners.length > 1 && "is-shared")}>
    <div class="sparks" aria-hidden="true">
      ${Array.from(
        { length: SPARKS },
        (_, n) =>
          html`<i
            class="team-${winners[n % winners.length]}"
            style=${{ "--n": n, "--beat": (n * 7) % 11 }}
          />`,
      )}
    </div>
    <span class="announcement-badge"><${Icon} name="crown" /></span>
    <div class="victory-teams">
      <p class="eyebrow">${winners.length > 1 ? "A shared victory" : "Victory"}</p>
      <h2 data-fit>
        ${winners.map((color) => html`<${TeamName} color=${color} name=${teamName(view, color)} />`)}
      </h2>
    </div>
    <div class="victory-why" data-fit>
      <p>${view.final?.why || verdict?.text} <b>${birthdayWish(view)}</b></p>
    </div>
    <nav class="stack" aria-label="After the campaign">
      <a class="button primary" href="${here}/replay/"><${Icon} name="play" /> Replay</a>
      <a class="button" href="${here}/report/">Report</a>
      ${view.players.length > 0 && html`<a class="button" href="${here}/certificates/">Certificates</a>`}
    </nav>
  </section>`;
}
