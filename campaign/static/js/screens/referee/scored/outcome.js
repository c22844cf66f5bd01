// What a game's scores would do, from the server's preview.
import { named } from "../../../command/parts.js";
import { placeName } from "../../../show/names.js";
import { html } from "../../../ui/preact.js";

/**
 * @param {{view: import("../../../types.js").View, chart: import("../../../types.js").Chart,
 *   game: import("./field.js").ScoredGame, preview: import("../../../types.js").Shapes["Preview"]}} props
 */
export function Outcome({ view, chart, game, preview: { game_winners: winners, battles, stakes, lines } }) {
  const open = game.round === view.round ? stakes : [];
  const teams = winners.map((color, n) => [n > 0 && " and ", named(view, color)]);
  /** @param {string} territory @param {string} team @param {string} verb */
  const battle = (territory, team, verb) =>
    html`<li>${named(view, team)} ${verb} <bdi>${placeName(chart, territory)}</bdi></li>`;
  return html`<ul class="plain outcome">
    <li>
      <strong>
        ${winners.length
          ? html`${teams} ${winners.length > 1 ? "share" : "win"} the game.`
          : "The game counts for nobody."}
      </strong>
    </li>
    ${battles.map(({ territory, winner }) => winner && battle(territory, winner, "win"))}
    ${open.map(({ territory, favourite }) => battle(territory, favourite, "lead in"))}
    ${open.length > 0 && html`<li class="muted">The battles wait for the round's other games.</li>`}
    ${!battles.length && !open.length && html`<li class="muted">The map stays as it is.</li>`}
    ${lines.map(
      ({ kind, text }) => kind === "won" && html`<li><strong>The campaign ends:</strong> ${text}</li>`,
    )}
  </ul>`;
}
