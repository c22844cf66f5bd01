// Editing the ship classes, and how many of each a side has.
import { Input } from "../../officials/fields.js";
import { Stepper } from "../../ui/controls.js";
import { html } from "../../ui/preact.js";

/** @typedef {import("./plot.js").Shapes} Shapes */
/** @typedef {Shapes["naval.ShipClass"]} ShipClass */
/** @typedef {Record<string, number>} Fleet */

const FIELDS = /** @type {const} */ ([
  ["length", "Inches"],
  ["points", "Points"],
  ["turrets", "Turrets"],
  ["guns", "Guns in each"],
  ["knots", "Knots"],
  ["torpedoes", "Torpedoes"],
]);
const SPARE_CODES = ["A", "B", "C", "D"];

/** @param {{catalogue: Shapes["naval.NavalCatalogue"], classes: ShipClass[], fleets: Fleet[],
 *   onChange: (changes: object) => void}} props */
export function Classes({ catalogue, classes, fleets, onChange }) {
  const spare = SPARE_CODES.find((code) => !classes.some((kind) => kind.code === code));
  /** @param {ShipClass} kind @param {Partial<ShipClass>} changes */
  const edit = (kind, changes) =>
    onChange({ classes: classes.map((k) => (k === kind ? { ...k, ...changes } : k)) });
  /** @param {number} side @param {string} code @param {number} count */
  const muster = (side, code, count) =>
    onChange({ fleets: fleets.map((fleet, n) => (n === side ? { ...fleet, [code]: count } : fleet)) });
  const room = (/** @type {Fleet} */ fleet) =>
    catalogue.max_ships - Object.values(fleet).reduce((a, b) => a + b, 0);

  return html`<div class="stack">
    ${classes.map(
      (kind) => html`<fieldset key=${kind.code} class="panel naval-class" aria-label="Class ${kind.code}">
        <${Input}
          label="Class ${kind.code}"
          value=${kind.name}
          maxlength="80"
          required
          onInput=${(/** @type {any} */ event) => edit(kind, { name: event.target.value })}
        />
        ${fleets.map((fleet, side) => {
          const [who, count] = [side ? "Blue" : "Red", fleet[kind.code] ?? 0];
          return html`<div class="field">
            <span>${who} has</span>
            <${Stepper}
              label="${who}’s ${kind.code}"
              value=${count}
              max=${count + room(fleet)}
              onChange=${(/** @type {number} */ wanted) => muster(side, kind.code, wanted)}
            />
          </div>`;
        })}
        ${FIELDS.map(([field, label]) => {
          const [min, max] = catalogue.limits[field];
          return html`<${Input}
            label=${label}
            type="number"
            min=${min}
            max=${max}
            step=${field === "length" ? "any" : 1}
            required
            value=${kind[field]}
            onInvalid=${(/** @type {any} */ event) => (event.target.closest("details").open = true)}
            onChange=${(/** @type {any} */ event) => edit(kind, { [field]: Number(event.target.value) })}
          />`;
        })}
      </fieldset>`,
    )}
    <div class="row wrap">
      ${spare &&
        html`<button
          type="button"
          class="button"
          onClick=${() =>
            onChange({ classes: [...classes, { ...classes[1], code: spare, name: "New class" }] })}
        >
          Add a class
        </button>`}
      <button
        type="button"
        class="button"
        onClick=${() => onChange({ classes: catalogue.defaults.classes, fleets: null })}
      >
        Back to the usual ships
      </button>
    </div>
  </div>`;
}
