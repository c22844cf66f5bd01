// One team of a scored game, and the players that it fields.
import { teamOf } from "../../../command/parts.js";
import { classes, html, useState } from "../../../ui/preact.js";
import { TeamName } from "../../../ui/team.js";
import { counted } from "../../../ui/words.js";
import { Swap } from "../swap.js";

/** @typedef {import("../../../types.js").View} View */
/** @typedef {import("../../../types.js").Color} Color */

const LONG_NAME = 16;

/** @param {{view: View, color: Color, players: number, score?: unknown, children?: unknown}} props */
export function TeamCard({ view, color, players, score, children }) {
  const { name } = teamOf(view, color);
  return html`<section class="side team-${color}" data-team=${color}>
    <header class="team-fill">
      <div class="side-name">
        <h3 class=${classes(name.length > LONG_NAME && "is-long")}>
          <${TeamName} color=${color} name=${name} />
        </h3>
        <p class="small">${counted(players, "player")}</p>
      </div>
      ${score}
    </header>
    ${children}
  </section>`;
}

/** A tap on a name swaps that player. @param {{view: View, call: import("./field.js").Call, color: Color}} props */
export function Lineup({ view, call, color }) {
  const [swapping, setSwapping] = useState(/** @type {import("../entry.js").Place | null} */ (null));
  const places = call.lineup.map((life, place) => ({ ...life, place })).filter(({ team }) => team === color);
  const short = places.every(({ name }) => (name ?? "").length < 12);
  return html`
    <ul class=${classes("plain called-players", short && "is-short")}>
      ${places.map((life, n) => {
        const name = life.name ?? `Player ${n + 1}`;
        const role = call.briefing?.roles.find(({ players }) => players?.some((id) => id === life.player));
        return html`<li key=${life.place}>
          <button class="button" aria-label="Swap: ${name}" onClick=${() => setSwapping(life)}>
            <bdi>${name}</bdi> ${life.guest && html`<small>guest</small>`}
            ${role && html`<small><bdi>${role.name}</bdi></small>`}
          </button>
        </li>`;
      })}
    </ul>
    ${swapping &&
      html`<${Swap} view=${view} bout=${call.game.id} life=${swapping} onClose=${() => setSwapping(null)} />`}
  `;
}
