// A look at a map file before it is saved.
import { reason } from "../../api.js";
import { draft, pictured, save } from "../../library/files.js";
import { Flaws, PictureButton } from "../../library/parts.js";
import { GameMap } from "../../map/map.js";
import { Input, Select } from "../../officials/fields.js";
import { Dialog } from "../../ui/controls.js";
import { html, useEffect, useMemo, useState } from "../../ui/preact.js";

/** @param {{file: File, onClose: () => void}} props */
export function Import({ file, onClose }) {
  const [asked, setAsked] = useState(/** @type {{picture?: File, name_property?: string}} */ ({}));
  const [read, setRead] = useState(/** @type {Awaited<ReturnType<typeof draft>> | null} */ (null));
  const [name, setName] = useState(/** @type {string | null} */ (null));
  const [busy, setBusy] = useState(true);
  const [error, setError] = useState("");
  /** @param {Promise<unknown>} work */
  function attempt(work) {
    setBusy(true);
    setError("");
    work.catch((failure) => setError(reason(failure))).finally(() => setBusy(false));
  }
  useEffect(() => attempt(draft({ file, ...asked }).then(setRead)), [asked]);
  const shown = useMemo(() => read && pictured(read.map), [read]);

  const refusal = error && html`<p class="banner danger" role="alert">${error}</p>`;
  if (!read || !shown) {
    return html`<${Dialog} title=${file.name} onClose=${onClose}>
      ${refusal || html`<p role="status">Drawing the map…</p>`}
    <//>`;
  }
  const { chart, picture, notes = [], name_choices: choices = [], ...map } = read.map;
  const keep = () => attempt(save({ chart: { ...chart, name: name ?? chart.name }, picture }).then(onClose));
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
        ${map.name_unclear &&
          html`<p class="banner">The file does not say which names to use. Pick them here.</p>`}
        ${choices.length > 1 &&
          html`<${Select}
            label="Name the districts by"
            value=${map.name_property}
            options=${choices.map(({ property, samples }) => [
              property,
              `${property}: ${samples.join(", ")}`,
            ])}
            onChange=${(/** @type {string} */ name_property) => setAsked({ ...asked, name_property })}
          />`}
        ${notes.map((note) => html`<p class="muted small">${note}</p>`)}
        <${Flaws} flaws=${read.flaws} />
        <${PictureButton}
          label="Add its picture as a background"
          onPicture=${(/** @type {File} */ picture) => setAsked({ ...asked, picture })}
        />
        ${refusal}
        <button class="button primary" disabled=${busy} onClick=${keep}>Save the map</button>
        <p class="muted small">Names, borders, continents and bonuses can all be edited afterwards.</p>
      </div>
    </div>
  <//>`;
}
