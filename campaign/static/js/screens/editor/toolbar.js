// The editor's top bar: the map's name, undo, its photo, and saving.
import { reason } from "../../api.js";
import { draft, fileOf, save } from "../../library/files.js";
import { PictureButton } from "../../library/parts.js";
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { typed } from "./panels.js";

/** @typedef {ReturnType<typeof import("./history.js").useHistory>} Edited */

/** @param {Edited} edited */
function useShortcuts({ now, undo, redo }) {
  useEffect(() => {
    onkeydown = (event) => {
      const typing = event.target instanceof HTMLInputElement;
      if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      (event.shiftKey ? redo : undo)?.();
    };
    onbeforeunload = now.saved ? null : (event) => event.preventDefault();
  });
}

/** @param {{edited: Edited, stored: string | null}} props `stored` is the map that saving replaces. */
export function Toolbar({ edited, stored }) {
  const { now, edit, undo, redo, markSaved } = edited;
  const { chart } = now;
  const [id, setId] = useState(stored);
  const [saving, setSaving] = useState(false);
  const [error, setError] = useState("");
  const failed = (/** @type {unknown} */ failure) => setError(reason(failure));
  useShortcuts(edited);
  useEffect(() => setError(""), [now]);

  // What is saved is the server's drawing, so saving waits for it.
  useEffect(() => {
    if (!saving || now.wants) return;
    save(now, id)
      .then((map) => {
        markSaved();
        setId(map.id);
        history.replaceState(null, "", `/maps/${map.id}/`);
      }, failed)
      .finally(() => setSaving(false));
  }, [saving && !now.wants]);

  /** @param {File} picture */
  const lay = (picture) =>
    draft({ file: fileOf({ chart }), picture }).then(
      ({ map }) => edit({ chart: map.chart, picture: map.picture }),
      failed,
    );

  return html`<header class="row wrap toolbar">
    <a class="button quiet" href="/maps/"><${Icon} name="back" /> Maps</a>
    <h1 class="visually-hidden">Map editor</h1>
    <input
      key=${chart.name}
      class="grow display"
      aria-label="Map’s name"
      maxlength="80"
      dir="auto"
      defaultValue=${chart.name}
      onChange=${typed(chart.name, (name) => edit({ chart: { ...chart, name } }))}
    />
    <button class="button" disabled=${!undo} onClick=${undo}><${Icon} name="undo" /> Undo</button>
    <button class="button" disabled=${!redo} onClick=${redo}>Redo</button>
    ${now.picture
      ? html`<button class="button" onClick=${() => edit({ picture: null })}>Remove the photo</button>`
      : html`<${PictureButton} label="Draw over a photo" onPicture=${lay} />`}
    ${!chart.grown &&
      html`<button class="button" onClick=${() => edit({}, "afresh")}>Redraw the land</button>`}
    ${id &&
      now.saved &&
      html`<span class="row saved">
        <span class="chip good" role="status">Saved</span>
        <a class="button" href="/new/?map=${id}">Play</a>
      </span>`}
    <button class="button primary" disabled=${saving} onClick=${() => setSaving(true)}>Save</button>
    ${(error || edited.error) && html`<p class="toast danger" role="alert">${error || edited.error}</p>`}
  </header>`;
}
