// Setting up a game of Paperweight on its own.
import { Stepper } from "../../ui/controls.js";
import { html } from "../../ui/preact.js";
import { Preview } from "./desk.js";
import { Portrait } from "./figure.js";
import { GOALS } from "./panel.js";

/** @import {Catalogue, Options as Value} from "./types.js" */

const FIRST_BUDGET = 30;
const BUDGET_STEP = 6;
const FIRST_TERRAIN = 3;

export const seats = () => ["red", "blue"];

/** @param {{catalogue: Catalogue, value: Value, onChange: (value: Value) => void}} props */
export function Options({ catalogue: { scenarios, measures, defaults, limits }, value, onChange }) {
  const chosen = { ...defaults, ...value };
  const scenario = scenarios.find(({ id }) => id === chosen.scenario) ?? scenarios[0];
  /** @param {keyof Value} name @param {string} label @param {[unknown, unknown]} values When ticked, and when not. */
  const tick = (name, label, [on, off] = [true, false]) =>
    html`<label class="check grow">
      <input
        type="checkbox"
        checked=${chosen[name] !== off}
        onChange=${(/** @type {any} */ event) =>
          onChange({ ...value, [name]: event.target.checked ? on : off })}
      />
      ${label}
    </label>`;
  /** @param {"turns" | "budget" | "terrain"} name @param {string} label */
  const number = (name, label, step = 1) => {
    const [now, [min, max]] = [chosen[name], limits[name]];
    return (
      now != null &&
      html`<${Stepper}
        label=${label}
        value=${now}
        min=${min}
        max=${max}
        onChange=${(/** @type {number} */ next) => onChange({ ...value, [name]: now + (next - now) * step })}
      />`
    );
  };

  return html`<div class="pw-options">
    <${Preview}
      measures=${measures}
      terrain=${chosen.terrain == null ? scenario.terrain : []}
      flags=${scenario.flags}
    >
      ${!chosen.budget &&
        scenario.armies.map(
          (army, side) =>
            html`<div class="pw-preview-army">
              ${army.map((design) => html`<${Portrait} design=${design} team=${seats()[side]} />`)}
            </div>`,
        )}
    <//>
    <div class="stack">
      <label class="field">
        <span>Scenario</span>
        <select
          value=${scenario.id}
          onChange=${(/** @type {any} */ event) => onChange({ ...value, scenario: event.target.value })}
        >
          ${Object.entries(GOALS).map(
            ([goal, words]) => html`<optgroup label=${words}>
              ${scenarios
                .filter((other) => other.goal === goal)
                .map(({ id, title }) => html`<option value=${id}>${title}</option>`)}
            </optgroup>`,
          )}
        </select>
      </label>
      <p>${scenario.story} <span class="muted">${!scenario.defending && GOALS[scenario.goal]}</span></p>
      <div>
        ${tick("quick", "Quick mode: the server throws for both")}
        <details>
          <summary>Armies, terrain and turns</summary>
          <div class="row">
            ${tick("budget", "Build our own armies, to these points", [FIRST_BUDGET, null])}
            ${number("budget", "Points", BUDGET_STEP)}
          </div>
          <div class="row">
            ${tick("terrain", "Place our own terrain, this many each", [FIRST_TERRAIN, null])}
            ${number("terrain", "Pieces")}
          </div>
          ${tick("wrecks", "Wrecks stay as obstacles")}
          <div class="row spread">Turns ${number("turns", "Turns")}</div>
        </details>
      </div>
    </div>
  </div>`;
}
