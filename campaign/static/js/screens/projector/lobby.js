// Before the start: the teams, and their order.
import { Die } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { birthdayWish } from "../../ui/players.js";
import { classes, html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { placeName } from "../../ui/words.js";

/** @typedef {import("../../types.js").View} View */

const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"];

/** @param {{color: string, rolls: number[], place: string | false}} props */
const Rolls = ({ color, rolls, place }) =>
  html`<p class="lobby-roll display" data-fit>
    ${rolls
      .slice(-2)
      .map((value, n) => html`<${Die} key="${rolls.length} ${n}" value=${value} color=${color} />`)}
    ${(place && html`<span class="truncate">${place}</span>`) ||
      (!rolls.length && html`<span class="unrolled" role="img" aria-label="Not rolled yet">?</span>`)}
  </p>`;

/** @param {{view: View, chart: import("../../types.js").Chart}} props */
export function Lobby({ view, chart }) {
  const crowded = view.teams.length > 3;
  const settled = view.order.length > 0;
  const { together } = view.format;
  return html`<section class=${classes("lobby", crowded && "is-crowded")}>
    <h2>
      ${together
        ? birthdayWish(view) || "The teams"
        : settled
          ? "The order of turns"
          : "Leaders, roll for first turn"}
    </h2>
    <ol class="plain">
      ${view.teams.map(({ color, name, home, rolls }, at) => {
        const players = view.players.filter(({ team, presence }) => team === color && presence !== "left");
        return html`<li key=${color} class="team-${color}">
          <h3 data-fit><${TeamName} color=${color} name=${name} /></h3>
          <p class="truncate muted" data-fit><${Icon} name="home" /> <bdi>${placeName(chart, home)}</bdi></p>
          ${!together && html`<${Rolls} color=${color} rolls=${rolls} place=${settled && PLACES[at]} />`}
          <p class="lobby-players" data-fit>
            ${players.map(({ label }, n) => html`${n > 0 && !crowded && " · "}<bdi>${label}</bdi>`)}
            ${!players.length && view.computers[color] && "The computer"}
          </p>
        </li>`;
      })}
    </ol>
  </section>`;
}
