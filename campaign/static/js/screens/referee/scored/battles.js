// Settled battles, a line each.
import { named } from "../../../command/parts.js";
import { html } from "../../../ui/preact.js";

/** @typedef {import("../../../types.js").Shapes["BattleSum"]} BattleSum */

/** @param {{view: import("../../../types.js").View, battles: BattleSum[]}} props */
export const Battles = ({ view, battles }) =>
  battles.length > 0 &&
  html`<ul class="plain small" aria-label="The battles">
    ${battles.map(
      ({ text, forces }) => html`<li>
        ${text} ${forces.map((force) => html`${named(view, force.team)} ${force.text} `)}
      </li>`,
    )}
  </ul>`;
