// The editor's forms: one territory, and the continents.
import { Input, Select } from "../../officials/fields.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import * as edits from "./edits.js";

/** @typedef {import("./edits.js").Chart} Chart */
/** @typedef {(chart: Chart) => void} Edit */

const WAYS = [
  ["both", "Both ways"],
  ["out", "Only to there"],
  ["in", "Only from there"],
  ["none", "No border"],
];

/**
 * A change handler that ignores a field left empty or out of range.
 * @param {string | number} old
 * @param {(text: string) => void} then
 */
export const typed =
  (old, then) =>
  (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: field }) => {
    if (field.value.trim() && field.checkValidity()) then(field.value.trim());
    else field.value = String(old);
  };

/** @param {{chart: Chart, territory: import("./edits.js").Territory, edit: Edit, reshape: Edit}} props */
export function TerritoryPanel({ chart, territory, edit, reshape }) {
  const { id, name } = territory;
  const others = chart.territories
    .filter((other) => other.id !== id)
    .map((other) => ({ ...other, way: edits.wayBetween(territory, other) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const strangers = others.filter(({ way }) => way === "none").map((other) => [other.id, other.name]);
  return html`<section class="stack" aria-label="Territory">
    <${Input}
      key=${id}
      label="Territory’s name"
      maxlength="80"
      dir="auto"
      defaultValue=${name}
      onChange=${typed(name, (text) => edit(edits.renamed(chart, id, text)))}
    />
    <${Select}
      label="Continent"
      value=${territory.continent}
      options=${chart.continents.map((c) => [c.id, c.name])}
      onChange=${(/** @type {string} */ continent) => edit(edits.changed(chart, id, { continent }))}
    />
    <h3>Borders</h3>
    <div class="border-list">
      ${others
        .filter(({ way }) => way !== "none")
        .map(
          (other) => html`<${Select}
            key=${other.id}
            label=${other.name}
            value=${other.way}
            options=${WAYS}
            onChange=${(/** @type {import("./edits.js").Way} */ way) =>
              reshape(edits.bordered(chart, id, other.id, way))}
          />`,
        )}
      <${Select}
        key=${strangers.length}
        label="Add a border"
        value=""
        options=${[["", "With…"], ...strangers]}
        onChange=${(/** @type {string} */ other) =>
          other && reshape(edits.bordered(chart, id, other, "both"))}
      />
    </div>
    <button class="button danger" onClick=${() => reshape(edits.removed(chart, id))}>
      Delete the territory
    </button>
  </section>`;
}

/** @param {{chart: Chart, brush: string, onBrush: (id: string) => void, edit: Edit}} props */
export function ContinentsPanel({ chart, brush, onBrush, edit }) {
  function add() {
    const more = edits.withContinent(chart);
    edit(more);
    onBrush(more.continents[more.continents.length - 1].id);
  }
  return html`<section class="stack continents" aria-label="Continents">
    <p class="eyebrow" aria-hidden="true"><span>Paint</span><span>Name</span><span>Bonus</span></p>
    ${chart.continents.map(({ id, name, bonus, color }) => {
      const change = (/** @type {object} */ changes) => edit(edits.continentChanged(chart, id, changes));
      return html`<div key="${id} ${name} ${bonus}" role="group" aria-label=${name}>
        <button
          class="button icon-only brush"
          aria-label="Paint ${name}"
          aria-pressed=${id === brush}
          style=${{ background: color }}
          onClick=${() => onBrush(id)}
        >
          ${id === brush && html`<${Icon} name="check" />`}
        </button>
        <input
          aria-label="Name"
          maxlength="80"
          dir="auto"
          defaultValue=${name}
          onChange=${typed(name, (name) => change({ name }))}
        />
        <input
          aria-label="Bonus"
          type="number"
          min="0"
          max="999"
          defaultValue=${bonus}
          onChange=${typed(bonus, (text) => change({ bonus: Number(text) }))}
        />
        <button
          class="button quiet icon-only"
          aria-label="Delete ${name}"
          disabled=${chart.continents.length < 2}
          onClick=${() => edit(edits.withoutContinent(chart, id))}
        >
          <${Icon} name="close" />
        </button>
      </div>`;
    })}
    <button class="button" onClick=${add}><${Icon} name="plus" /> Add a continent</button>
  </section>`;
}
