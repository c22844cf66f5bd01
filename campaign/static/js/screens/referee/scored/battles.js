// Battles as sums, a line each, the main ones first.
import { BattleSum } from "../../../show/sum.js";
import { html } from "../../../ui/preact.js";

/**
 * @param {{view: import("../../../types.js").View, chart: import("../../../types.js").Chart,
 *   battles: import("../../../types.js").Shapes["BattleSum"][]}} props
 */
export const Battles = ({ view, chart, battles }) =>
  battles.length > 0 &&
  html`<ul class="plain small referee-battles" aria-label="The battles">
    ${[...battles]
      .sort((a, b) => Number(!a.game) - Number(!b.game))
      .map((battle) => html`<li><${BattleSum} inline battle=${battle} view=${view} chart=${chart} /></li>`)}
  </ul>`;
