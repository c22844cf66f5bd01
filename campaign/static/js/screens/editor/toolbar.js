// The editor's top bar: the map's name, undo, its photo, and saving.
import { reason } from "../../api.js";
import { drawMap, fileOf } from "../../library/files.js";
import { PictureButton } from "../../library/parts.js";
import { Icon } from "../../ui/icons.js";
import { html, useLayoutEffect, useRef, useState } from "../../ui/preact.js";
import { Field } from "./panels.js";
import { Save } from "./saving.js";

/** @typedef {ReturnType<typeof import("./history.js").useHistory>} Edited */

/** @param {Edited} edited */
function useShortcuts({ unsaved, undo, redo }) {
  useLayoutEffect(() => {
    onkeydown = (event) => {
      const typing = event.target instanceof HTMLInputElement;
      if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      (event.shiftKey ? redo : undo)?.();
    };
    onbeforeunload = unsaved ? (event) => event.preventDefault() : null;
  });
}

/** @param {{edited: Edited}} props */
export function Toolbar({ edited }) {
  const { now, stored, unsaved, edit, undo, redo, discard } = edited;
  const { chart } = now;
  const [error, setError] = useState("");
  const failed = (/** @type {unknown} */ failure) => setError(reason(failure));
  useShortcuts(edited);
  useLayoutEffect(() => setError(""), [now]);

  const latest = useRef(now);
  latest.current = now;
  /** The server fits the chart to the photo, so it is asked again if the chart was edited meanwhile.
   * @param {File} picture @returns {Promise<void>} */
  async function addPhoto(picture) {
    const { chart, serial } = latest.current;
    const { map } = await drawMap({ file: fileOf({ chart }), picture });
    if (latest.current.serial !== serial) return addPhoto(picture);
    edit({ chart: map.chart, picture: map.picture });
  }

  return html`<header class="row wrap toolbar">
    <a class="button quiet" href="/maps/"><${Icon} name="back" /> Maps</a>
    <h1 class="visually-hidden">Map editor</h1>
    <${Field}
      class="grow display"
      aria-label="Map’s name"
      maxlength="80"
      dir="auto"
      value=${chart.name}
      onCommit=${(/** @type {string} */ name) => edit({ chart: { ...chart, name } })}
    />
    ${stored &&
      !unsaved &&
      html`<span class="row saved">
        <span class="chip good" role="status">Saved</span>
        <a class="button" href="/new/?map=${stored.id}">Play</a>
      </span>`}
    <button class="button quiet" disabled=${!unsaved} onClick=${discard}>Discard changes</button>
    <button class="button" disabled=${!undo} onClick=${undo}><${Icon} name="undo" /> Undo</button>
    <button class="button" disabled=${!redo} onClick=${redo}>Redo</button>
    ${now.picture
      ? html`<button class="button" onClick=${() => edit({ picture: null })}>Remove the photo</button>`
      : html`<${PictureButton}
          label="Draw over a photo"
          onPicture=${(/** @type {File} */ picture) => addPhoto(picture).catch(failed)}
        />`}
    ${!chart.grown &&
      html`<button class="button" onClick=${() => edit({}, "afresh")}>Redraw the land</button>`}
    <${Save} edited=${edited} onError=${setError} />
    ${(error || edited.error) && html`<p class="banner danger" role="alert">${error || edited.error}</p>`}
  </header>`;
}
