// A look at a map file before it is saved.
import { call, reason } from "../../api.js";
import { formOf, saveNew, saveOver, withPicture } from "../../library/files.js";
import { Flaws, PictureButton } from "../../library/parts.js";
import { GameMap } from "../../map/map.js";
import { Check, Input, Select } from "../../officials/fields.js";
import { newKey } from "../../once.js";
import { Dialog } from "../../ui/controls.js";
import { html, useEffect, useMemo, useState } from "../../ui/preact.js";
import { counted } from "../../ui/words.js";

/** @typedef {import("../../types.js").Shapes["MapDraft"]} Draft */
/** @typedef {{picture?: File, name_property?: string, continent_property?: string, layers?: string[]}} Asked */

/** @param {File} file @param {Asked} asked @returns {Promise<Draft>} */
function draft(file, { layers = [], ...fields }) {
  const form = formOf({ file, ...fields });
  for (const layer of layers) form.append("layer", layer);
  return call("POST", "/map-drafts/", form);
}

/** @param {{file: File, onClose: () => void}} props */
export function Import({ file, onClose }) {
  const [asked, setAsked] = useState(/** @type {Asked} */ ({}));
  const [read, setRead] = useState(/** @type {Draft & {asked: Asked} | null} */ (null));
  const [thisImport] = useState(newKey);
  const [name, setName] = useState(/** @type {string | null} */ (null));
  const [busy, setBusy] = useState(0);
  const [error, setError] = useState("");
  /** @param {Promise<unknown>} work */
  function attempt(work) {
    setBusy((count) => count + 1);
    setError("");
    work.catch((failure) => setError(reason(failure))).finally(() => setBusy((count) => count - 1));
  }
  useEffect(() => {
    let latest = true; // A slow answer must not replace the answer to a later pick.
    if (asked === read?.asked) return;
    /** What is ticked is always what would be saved, so a refused pick is taken back. @param {unknown} failure */
    function takeBack(failure) {
      if (!latest) return;
      if (read) setAsked(read.asked);
      throw failure;
    }
    attempt(draft(file, asked).then((found) => latest && setRead({ ...found, asked }), takeBack));
    return () => void (latest = false);
  }, [asked]);
  const shown = useMemo(() => read && withPicture(read.map), [read]);

  const refusal = error && html`<p class="banner danger" role="alert">${error}</p>`;
  if (!read || !shown) {
    return html`<${Dialog} title=${file.name} onClose=${onClose}>
      ${refusal || html`<p role="status">Drawing the map…</p>`}
    <//>`;
  }
  const { chart, picture, notes = [] } = read.map;
  /** A try whose answer was lost may have saved the map, which is then brought up to date. */
  async function keep() {
    const map = { chart: { ...chart, name: name ?? chart.name }, picture };
    await saveNew(map, thisImport, (id) => saveOver(map, id));
    onClose();
  }
  return html`<${Dialog} title="Import a map" onClose=${onClose}>
    <div class="import">
      <div class="import-map"><${GameMap} chart=${shown} interactive /></div>
      <div class="stack">
        <${Input}
          label="Name"
          maxlength="80"
          value=${name ?? chart.name}
          onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ e) => setName(e.currentTarget.value)}
        />
        <p class="numeric">
          Territories: ${chart.territories.length} · Continents: ${chart.continents.length}
        </p>
        <${Pickers} map=${read.map} asked=${asked} onAsk=${setAsked} />
        ${notes.map((note) => html`<p class="muted small">${note}</p>`)}
        <${Flaws} flaws=${read.flaws} />
        <${PictureButton}
          label="Add its picture as a background"
          onPicture=${(/** @type {File} */ picture) => setAsked({ ...asked, picture })}
        />
        ${refusal}
        <button
          class="button primary"
          disabled=${busy > 0 || asked !== read.asked}
          onClick=${() => attempt(keep())}
        >
          Save the map
        </button>
        <p class="muted small">Names, borders, continents and bonuses can all be edited afterwards.</p>
      </div>
    </div>
  <//>`;
}

/** How to read a file of districts. @param {{map: Draft["map"], asked: Asked, onAsk: (asked: Asked) => void}} props */
function Pickers({ map, asked, onAsk }) {
  const { layers = [], name_choices: names = [], continent_choices: continents = [] } = map;
  const used = asked.layers ?? layers.filter((layer) => layer.used).map((layer) => layer.name);
  /** @param {typeof names} choices */
  const options = (choices) =>
    choices.map(({ property, samples }) => [property, `${property}: ${samples.join(", ")}`]);
  /** Other layers may have other properties, so those are guessed again. @param {string} name @param {boolean} on */
  function toggle(name, on) {
    const others = used.filter((layer) => layer !== name);
    // Unticking the only layer in use swaps it for the rest, since a map needs one.
    const rest = others.length ? others : layers.map((layer) => layer.name).filter((layer) => layer !== name);
    onAsk({ picture: asked.picture, layers: on ? [...others, name] : rest });
  }
  return html`
    ${!!layers.length &&
      html`<div role="group" aria-label="Layers">
        <strong>Layers</strong>
        ${layers.map(
          ({ name, districts }) => html`<${Check}
            key=${name}
            label=${name}
            hint=${counted(districts, "district")}
            value=${used.includes(name)}
            onChange=${(/** @type {boolean} */ on) => toggle(name, on)}
          />`,
        )}
      </div>`}
    ${map.name_unclear &&
      html`<p class="banner">The file does not say which names to use. Pick them here.</p>`}
    ${names.length > 1 &&
      html`<${Select}
        label="Name the districts by"
        value=${asked.name_property ?? map.name_property}
        options=${options(names)}
        onChange=${(/** @type {string} */ name_property) => onAsk({ ...asked, name_property })}
      />`}
    ${!!continents.length &&
      html`<${Select}
        label="Make continents by"
        value=${asked.continent_property ?? map.continent_property}
        options=${[["-", "Clusters of neighbours"], ...options(continents)]}
        onChange=${(/** @type {string} */ continent_property) => onAsk({ ...asked, continent_property })}
      />`}
  `;
}
