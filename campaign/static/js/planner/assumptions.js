// What the forecast takes for granted, in the open and adjustable.
import { html } from "../ui/preact.js";
import { percent } from "./words.js";

/** @typedef {Required<import("../types.js").Shapes["Assumptions"]>} Assumed */

const minutes = (/** @type {number} */ value) => `${value} min`;
const SLIDERS = /** @type {const} */ ([
  ["fight_minutes", "Full units fight, if no clock stops them, for", minutes, { min: 1, max: 20, step: 0.5 }],
  [
    "changeover_minutes",
    "The changeover for each bout or game takes",
    minutes,
    { min: 0, max: 15, step: 0.5 },
  ],
  ["turn_minutes", "A leader’s turn takes", minutes, { min: 0, max: 10, step: 0.25 }],
  ["casualties", "A side withdraws after losing", percent, { min: 0.25, max: 1, step: 0.05 }],
]);

/** @param {{assumed: Assumed, onChange: (changes: Partial<Assumed>) => void}} props */
export function Assumptions({ assumed, onChange }) {
  /** @param {keyof Assumed} name @param {"checked" | "valueAsNumber"} reading */
  const set = (name, reading) => (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    onChange({ [name]: event.currentTarget[reading] });
  return html`<details class="assumptions">
    <summary>Assumptions</summary>
    ${SLIDERS.map(
      ([name, label, say, limits]) => html`<label class="small">
        ${label} <b>${say(assumed[name])}</b>
        <input type="range" ...${limits} value=${assumed[name]} onInput=${set(name, "valueAsNumber")} />
      </label>`,
    )}
    <label class="check small">
      <input type="checkbox" checked=${assumed.remedies} onChange=${set("remedies", "checked")} />
      The referee takes the Pace tab’s advice, such as shorter bouts when late
    </label>
    <p class="muted small">All players are equally good, and leaders play like keen beginners.</p>
  </details>`;
}
