// The map being edited: what can be undone, what is not saved yet, and the server's drawing of the newest edit.
import { reason } from "../../api.js";
import { draft, fileOf } from "../../library/files.js";
import { recall, remember } from "../../memory.js";
import { useEffect, useLayoutEffect, useState } from "../../ui/preact.js";

/** @typedef {import("../../library/files.js").Sheet} Sheet */
/** A map in the library, and its chart's address when opened. @typedef {{id: string, chart: string}} Stored */
/**
 * @typedef {object} Progress
 * @property {number} serial Tells one edit from another, before and after the server has drawn it.
 * @property {"none" | "mend" | "afresh"} [wants] The drawing that is still owed. "none" asks only for the flaws.
 * @property {import("../../library/parts.js").Flaw[]} [flaws]
 */
/** @typedef {Sheet & Progress} Version */

const UNDOS = 200;
const PAUSE_MS = 150;
const RETRY_MS = 3000;

let serial = 0;

/** A first save changes the page's address, and the unsaved work is kept under the new one from then on. */
const storageKey = () => `unsaved ${location.pathname}`;

/** What this tab was doing here before a reload. @returns {{now: Version, stored: Stored | null} | null} */
export const unsavedWork = () => recall(storageKey(), null);

/** @param {Sheet} first @param {Stored | null} stored */
function begin(first, stored) {
  const saved = /** @type {Version} */ ({ ...first, wants: "none", serial });
  const work = unsavedWork();
  return {
    saved,
    // Restored work is still based on the chart that it began from, so a save since then is noticed.
    stored: work ? work.stored : stored,
    restored: !!work,
    past: work ? [saved] : [],
    now: work ? { ...work.now, serial: ++serial } : saved,
    future: /** @type {Version[]} */ ([]),
  };
}

/**
 * Has the server draw a version, and asks again while it cannot.
 * @param {Version} now
 * @param {(drawn: Version) => void} onDrawn
 */
function useDrawing(now, onDrawn) {
  const [error, setError] = useState("");
  useEffect(() => {
    setError("");
    if (!now.wants) return;
    let timer = setTimeout(async function draw() {
      try {
        const { map, flaws } = await draft({ file: fileOf({ chart: now.chart }), drawing: now.wants });
        onDrawn({ ...now, chart: map.chart, flaws, wants: undefined });
      } catch (failure) {
        if (!timer) return;
        setError(reason(failure));
        timer = setTimeout(draw, RETRY_MS);
      }
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      timer = 0;
    };
  }, [now]);
  return error;
}

/** @param {Sheet} first @param {Stored | null} opened */
export function useHistory(first, opened) {
  const [state, set] = useState(() => begin(first, opened));
  const { past, now, future, saved, stored, restored } = state;
  const unsaved = now.serial !== saved.serial;
  const error = useDrawing(now, (drawn) => set((all) => (all.now === now ? { ...all, now: drawn } : all)));

  useLayoutEffect(() => {
    remember(storageKey(), null); // If the new work is too large to keep, older work must not stand in for it.
    if (unsaved) remember(storageKey(), { now, stored });
  }, [now, stored, unsaved]);

  /** @param {Partial<typeof state>} changes */
  const update = (changes) => set((all) => ({ ...all, ...changes }));
  /** @param {Version} next */
  const advance = (next) => update({ past: [...past, now].slice(-UNDOS), now: next, future: [] });
  const undo = () =>
    update({ past: past.slice(0, -1), now: past[past.length - 1], future: [now, ...future] });
  const redo = () => update({ past: [...past, now], now: future[0], future: future.slice(1) });
  return {
    now,
    stored,
    unsaved,
    error,
    restored: restored && unsaved,
    undo: past.length ? undo : null,
    redo: future.length ? redo : null,
    /** @param {Partial<Sheet>} changes @param {"mend" | "afresh"} [wants] */
    edit: (changes, wants = "mend") =>
      advance({ ...now, ...changes, serial: ++serial, wants: now.wants === "afresh" ? now.wants : wants }),
    discard() {
      advance(saved);
      if (restored) update({ restored: false, stored: opened });
    },
    /** @param {Stored} map What this version was saved as. */
    markSaved({ id, chart }) {
      remember(storageKey(), null);
      history.replaceState(null, "", `/maps/${id}/`);
      update({ saved: now, stored: { id, chart }, restored: false });
    },
  };
}
