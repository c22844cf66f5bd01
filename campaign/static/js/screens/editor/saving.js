// The Save button, and what it asks when the library does not hold what this editor expects.
import { reason, Refused } from "../../api.js";
import { saveNew, saveOver } from "../../library/files.js";
import { Dialog } from "../../ui/controls.js";
import { html, useLayoutEffect, useState } from "../../ui/preact.js";

/** With no id it is a new map, and with no chart it overwrites. @typedef {{id?: string, chart?: string}} Target */
/** `other` is the id of the map that could be replaced. @typedef {{title: string, other?: string}} Conflict */

const [DELETED, CHANGED] = [404, 409];

/** @param {{edited: import("./toolbar.js").Edited, onError: (text: string) => void}} props */
export function Save({ edited: { now, stored, error, markSaved }, onError }) {
  const [target, setTarget] = useState(/** @type {Target | null} */ (null));
  const [conflict, setConflict] = useState(/** @type {Conflict | null} */ (null));

  /** @param {Target} target */
  async function save({ id, chart }) {
    if (id) return markSaved(await saveOver(now, id, chart));
    const ask = (/** @type {string} */ other) =>
      setConflict({ title: "An earlier try was saved after all", other });
    const created = await saveNew(now, location.pathname, ask);
    if (created) markSaved(created);
  }
  /** @param {unknown} failure */
  function failed(failure) {
    const status = failure instanceof Refused && failure.status;
    if (status === DELETED) setConflict({ title: "This map was deleted elsewhere" });
    else if (status === CHANGED) setConflict({ title: "This map was changed elsewhere", other: stored?.id });
    else onError(reason(failure));
  }
  // What is saved is the server's drawing, so saving waits for it, and gives up if there is none.
  const [sending, setSending] = useState(false);
  useLayoutEffect(() => {
    if (!target || sending) return;
    if (now.redraw) return void (error && setTarget(null));
    setSending(true);
    save(target)
      .catch(failed)
      .finally(() => {
        setTarget(null);
        setSending(false);
      });
  }, [target, now.redraw, error]);

  /** @param {Target} where */
  const saveTo = (where) => () => {
    onError("");
    setConflict(null);
    setTarget(where);
  };
  return html`
    <button class="button primary" disabled=${!!target} onClick=${saveTo(stored ?? {})}>Save</button>
    ${conflict &&
      html`<${Dialog} title=${conflict.title} onClose=${() => setConflict(null)}>
        <p>Your latest work is still here, and is not saved yet.</p>
        <button class="button primary" onClick=${saveTo({})}>Save as a new map</button>
        ${conflict.other &&
          html`<button class="button danger" onClick=${saveTo({ id: conflict.other })}>
            Replace the other version
          </button>`}
      <//>`}
  `;
}
