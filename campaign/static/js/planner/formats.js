// The two formats side by side, each with a sentence and its time on the field.
import { html } from "../ui/preact.js";
import { Gauge } from "./charts.js";
import { duration, percent } from "./words.js";

/** @typedef {import("../types.js").Shapes} Shapes */

/**
 * @param {{comparison: Shapes["Comparison"], chosen: string, onChoose: (fit: Shapes["Fit"]) => void}} props
 */
export function Formats({ comparison: { fits, recommended, deathmatch }, chosen, onChoose }) {
  const card = (/** @type {Shapes["Fit"]} */ fit) => html`<button
    key=${fit.format}
    type="button"
    class="format"
    aria-pressed=${fit.format === chosen}
    onClick=${() => onChoose(fit)}
  >
    <span class="format-title">
      <b>${fit.title}</b> ${fit.format === recommended && html`<span class="chip good">Recommended</span>`}
    </span>
    <span><strong class="display">${percent(fit.forecast.on_field)}</strong> of the time on the field</span>
    <${Gauge} share=${fit.forecast.on_field} mark=${deathmatch} />
    <span class="small">Longest wait: <b>${duration(fit.forecast.longest_wait)}</b></span>
    <span class="muted small">${fit.sentence}</span>
  </button>`;
  return html`<div class="formats" role="group" aria-label="Formats">
    ${fits.map(card)}
    <p class="muted small">
      The mark is ${percent(deathmatch)}, which is what back-to-back games with no campaign would give.
    </p>
  </div>`;
}

/** What to beware of in a proposal, and why its settings were chosen. @param {{fit: Shapes["Fit"]}} props */
export const Reasons = ({ fit }) => html`
  ${fit.warnings.length > 0 && html`<p class="banner">${fit.warnings.join(" ")}</p>`}
  <dl class="reasons">${fit.reasons.map(({ choice, why }) => html`<dt>${choice}</dt><dd>${why}</dd>`)}</dl>
`;
