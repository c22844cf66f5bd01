// The editor's forms: one territory, and the continents.
import { Select } from "../../officials/fields.js";
import { Icon } from "../../ui/icons.js";
import { html, useLayoutEffect, useRef } from "../../ui/preact.js";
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
 * An input that reports its text once it is left, unless that is empty or out of range. It is never rebuilt for a
 * new value, since that would swallow the click or the Tab that left it.
 * @param {{value: string | number, onCommit: (text: string) => void} & Record<string, unknown>} props
 */
export function Field({ value, onCommit, ...rest }) {
  const ref = useRef(/** @type {HTMLInputElement | null} */ (null));
  const reset = () => void (ref.current && (ref.current.value = String(value)));
  useLayoutEffect(reset, [value]);
  /** @param {{currentTarget: HTMLInputElement}} event */
  function commit({ currentTarget: field }) {
    if (field.value.trim() && field.checkValidity()) onCommit(field.value.trim());
    else reset();
  }
  return html`<input ref=${ref} autocomplete="off" onChange=${commit} ...${rest} />`;
}

/** @param {{chart: Chart, territory: import("./edits.js").Territory, edit: Edit, reshape: Edit}} props */
export function TerritoryPanel({ chart, territory, edit, reshape }) {
  const { id, name } = territory;
  const others = chart.territories
    .filter((other) => other.id !== id)
    .map((other) => ({ ...other, way: edits.wayBetween(territory, other) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  const unconnected = others.filter(({ way }) => way === "none").map((other) => [other.id, other.name]);
  return html`<section class="stack" aria-label="Territory">
    <label class="field">
      <span>Territory’s name</span>
      <${Field}
        maxlength="80"
        dir="auto"
        value=${name}
        onCommit=${(/** @type {string} */ text) => edit(edits.renamed(chart, id, text))}
      />
    </label>
    <${Select}
      label="Continent"
      value=${territory.continent}
      options=${chart.continents.map((c) => [c.id, c.name])}
      onChange=${(/** @type {string} */ continent) => edit(edits.repainted(chart, id, continent))}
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
              reshape(edits.withBorder(chart, id, other.id, way))}
          />`,
        )}
      <${Select}
        key=${unconnected.length}
        label="Add a border"
        value=""
        options=${[["", "With…"], ...unconnected]}
        onChange=${(/** @type {string} */ other) =>
          other && reshape(edits.withBorder(chart, id, other, "both"))}
      />
    </div>
    <button class="button danger" onClick=${() => reshape(edits.withoutTerritory(chart, id))}>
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
      return html`<div key=${id} role="group" aria-label=${name}>
        <button
          class="button icon-only brush"
          aria-label="Paint ${name}"
          aria-pressed=${id === brush}
          style=${{ background: color }}
          onClick=${() => onBrush(id)}
        >
          ${id === brush && html`<${Icon} name="check" />`}
        </button>
        <${Field}
          aria-label="Name"
          maxlength="80"
          dir="auto"
          value=${name}
          onCommit=${(/** @type {string} */ name) => change({ name })}
        />
        <${Field}
          aria-label="Bonus"
          type="number"
          min="0"
          max="999"
          value=${bonus}
          onCommit=${(/** @type {string} */ text) => change({ bonus: Number(text) })}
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
