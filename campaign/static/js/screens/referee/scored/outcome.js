// What a game's scores would do, from the server's preview.
import { named } from "../../../command/parts.js";
import { html } from "../../../ui/preact.js";
import { placeName } from "../../../ui/words.js";

/**
 * A digit too many or too few makes one score several times another. Small counts do that by chance.
 * @param {number[]} scores
 */
function slipWarning(scores) {
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  if (high < 100 || low <= 0 || high < 5 * low) return null;
  return html`<li class="error">
    <strong>Check the digits:</strong> ${high.toLocaleString()} against ${low.toLocaleString()}.
  </li>`;
}

/**
 * @param {{view: import("../../../types.js").View, chart: import("../../../types.js").Chart,
 *   game: import("./field.js").ScoredGame, preview: import("../../../types.js").Shapes["Preview"],
 *   scores?: import("./pad.js").Counts}} props
 */
export function Outcome({ view, chart, game, scores, preview }) {
  const { game_winners: winners, battles, stakes, lines } = preview;
  const open = game.round === view.round ? stakes : [];
  const teams = winners.map((color, n) => [n > 0 && " and ", named(view, color)]);
  const ending = lines.filter(({ kind }) => kind === "won").map(({ text }) => text);
  /** A line for each team. @param {{territory: string, winner?: string | null}[]} won @param {string} verb */
  const byTeam = (won, verb) =>
    view.teams.map(({ color }) => {
      const places = won
        .filter(({ winner }) => winner === color)
        .map((one) => placeName(chart, one.territory));
      return (
        places.length > 0 && html`<li>${named(view, color)} ${verb} <bdi>${places.join(", ")}</bdi>.</li>`
      );
    });
  const leads = open.map(({ territory, favourite }) => ({ territory, winner: favourite }));
  return html`<ul class="plain outcome small">
    ${scores && slipWarning(Object.values(scores))}
    <li>
      <strong>
        ${winners.length
          ? html`${teams} ${winners.length > 1 ? "share" : "win"} the game.`
          : "The game counts for nobody."}
      </strong>
    </li>
    ${ending.length > 0 && html`<li><strong>The campaign ends:</strong> ${ending.join(" ")}</li>`}
    ${open.length > 0 && html`<li class="muted">The battles wait for the other games.</li>`}
    ${byTeam(battles, "win")}
    ${byTeam(leads, "lead in")}
    ${!battles.length && !open.length && html`<li class="muted">The map stays as it is.</li>`}
  </ul>`;
}
