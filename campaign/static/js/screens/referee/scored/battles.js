// Battles as sums, a line each.
import { BattleSum } from "../../../show/sum.js";
import { html } from "../../../ui/preact.js";

/**
 * @param {{view: import("../../../types.js").View, chart: import("../../../types.js").Chart,
 *   battles: import("../../../types.js").Shapes["BattleSum"][]}} props
 */
export const Battles = ({ view, chart, battles }) =>
  battles.length > 0 &&
  html`<ul class="plain small referee-battles" aria-label="The battles">
    ${battles.map(
      (battle) => html`<li><${BattleSum} inline battle=${battle} view=${view} chart=${chart} /></li>`,
    )}
  </ul>`;
