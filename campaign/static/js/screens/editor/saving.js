// The Save button, and what it asks when the map was changed or deleted elsewhere.
import { reason, Refused } from "../../api.js";
import { save } from "../../library/files.js";
import { Dialog } from "../../ui/controls.js";
import { html, useLayoutEffect, useState } from "../../ui/preact.js";

/** With no id it is a new map, and with no chart it overwrites. @typedef {{id?: string, chart?: string}} Target */

const [DELETED, CHANGED] = [404, 409];

/** @param {{edited: import("./toolbar.js").Edited, onError: (text: string) => void}} props */
export function Save({ edited: { now, stored, markSaved }, onError }) {
  const [target, setTarget] = useState(/** @type {Target | null} */ (null));
  const [conflict, setConflict] = useState(0);

  /** @param {unknown} failure */
  function failed(failure) {
    if (failure instanceof Refused && [DELETED, CHANGED].includes(failure.status))
      setConflict(failure.status);
    else onError(reason(failure));
  }
  // What is saved is the server's drawing, so saving waits for it.
  const [sending, setSending] = useState(false);
  useLayoutEffect(() => {
    if (!target || now.redraw || sending) return;
    setSending(true);
    save(now, target.id, target.chart)
      .then(markSaved, failed)
      .finally(() => {
        setTarget(null);
        setSending(false);
      });
  }, [target, now.redraw]);

  /** @param {Target} where */
  const saveTo = (where) => () => {
    onError("");
    setConflict(0);
    setTarget(where);
  };
  const title = `This map was ${conflict === DELETED ? "deleted" : "changed"} elsewhere`;
  return html`
    <button class="button primary" disabled=${!!target} onClick=${saveTo(stored ?? {})}>Save</button>
    ${conflict > 0 &&
      html`<${Dialog} title=${title} onClose=${() => setConflict(0)}>
        <p>That happened after you opened it. Your work is still here, and is not saved yet.</p>
        <button class="button primary" onClick=${saveTo({})}>Save as a new map</button>
        ${conflict === CHANGED &&
          html`<button class="button danger" onClick=${saveTo({ id: stored?.id })}>
            Replace the other version
          </button>`}
      <//>`}
  `;
}
