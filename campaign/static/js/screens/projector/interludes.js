// Before the start, during a pause, and after the end.
import { page } from "../../api.js";
import { placeName, teamName } from "../../show/names.js";
import { Die } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { classes, html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";

/** @typedef {import("../../types.js").View} View */

const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];
const SPARKS = 36;

/** @param {{view: View, chart: import("../../types.js").Chart}} props */
export function Lobby({ view, chart }) {
  const crowded = view.teams.length > 3;
  const settled = view.order.length > 0;
  return html`<section class=${classes("lobby", crowded && "is-crowded")}>
    <h2>${settled ? "The order of turns" : "Leaders, roll for first turn"}</h2>
    <ol class="plain">
      ${view.teams.map(({ color, name, home, rolls }, at) => {
        const players = view.players.filter(({ team, presence }) => team === color && presence !== "left");
        return html`<li key=${color} class="team-${color}">
          <h3 data-fit><${TeamName} color=${color} name=${name} /></h3>
          <p class="truncate muted" data-fit><${Icon} name="home" /> <bdi>${placeName(chart, home)}</bdi></p>
          <p class="lobby-roll display">
            ${rolls
              .slice(-2)
              .map((value, n) => html`<${Die} key="${rolls.length} ${n}" value=${value} color=${color} />`)}
            ${settled
              ? PLACES[at]
              : !rolls.length && html`<span class="unrolled" role="img" aria-label="Not rolled yet">?</span>`}
          </p>
          <p class="lobby-players" data-fit>
            ${players.map(({ label }, n) => html`${n > 0 && !crowded && " · "}<bdi>${label}</bdi>`)}
            ${!players.length && view.computers[color] && "The computer"}
          </p>
        </li>`;
      })}
    </ol>
  </section>`;
}

export const Pause = () =>
  html`<div class="moment is-pause" data-kind="paused">
    <span class="moment-badge"><${Icon} name="pause" /></span>
    <div><h2>Paused</h2><p>The clocks are stopped.</p></div>
  </div>`;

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
    <span class="moment-badge"><${Icon} name="crown" /></span>
    <div class="grow">
      <p class="eyebrow">${winners.length > 1 ? "A shared victory" : "Victory"}</p>
      <h2 data-fit>
        ${winners.map((color) => html`<${TeamName} color=${color} name=${teamName(view, color)} />`)}
      </h2>
      ${winners.length === 1 && html`<p class="truncate" data-fit>${verdict?.text}</p>`}
    </div>
    <nav class="stack" aria-label="After the campaign">
      <a class="button primary" href="${here}/replay/"><${Icon} name="play" /> Replay</a>
      <a class="button" href="${here}/report/">Report</a>
      ${view.players.length > 0 && html`<a class="button" href="${here}/certificates/">Certificates</a>`}
    </nav>
  </section>`;
}
