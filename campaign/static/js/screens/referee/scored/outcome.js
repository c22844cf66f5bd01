// What a game's scores would do, from the server's preview.
import { html } from "../../../ui/preact.js";
import { Battles } from "./battles.js";

/**
 * A digit too many or too few makes one score several times another. Small counts do that by chance.
 * @param {number[]} scores
 */
function slipWarning(scores) {
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  if (high < 100 || low <= 0 || high < 5 * low) return null;
  return html`<p class="error">
    <strong>Check the digits:</strong> ${high.toLocaleString()} against ${low.toLocaleString()}.
  </p>`;
}

/**
 * @param {{view: import("../../../types.js").View, chart: import("../../../types.js").Chart,
 *   game: import("./field.js").ScoredGame, preview: import("../../../types.js").Shapes["Preview"],
 *   scores?: import("./pad.js").Counts}} props
 */
export function Outcome({ view, chart, game, scores, preview }) {
  const { battles, stakes, lines, games, final } = preview;
  const why = games.find(({ id }) => id === game.id)?.why;
  const waits = game.round === view.round && stakes.length > 0;
  const ending = lines.filter(({ kind }) => kind === "won" || kind === "shared").map(({ text }) => text);
  return html`<div class="outcome">
    ${scores && slipWarning(Object.values(scores))}
    ${game.final
      ? html`<p>
          <strong>${final?.why || "The Final waits for the round's other games."}</strong>
          ${final?.why && final.decides && !view.revealed && " Keep it secret until Reveal."}
        </p>`
      : html`<p>
          <strong>${scores ? why : "The game counts for nobody."}</strong>
          ${waits && " The battles wait for the other games."}
          ${!waits && !battles.length && " The map stays as it is."}
          ${ending.length > 0 && html`${" "}<strong>The campaign ends:</strong> ${ending.join(" ")}`}
        </p>`}
    <${Battles} view=${view} chart=${chart} battles=${battles} />
  </div>`;
}
