// The map being edited: what can be undone, and the server's drawing of the newest edit.
import { reason } from "../../api.js";
import { draft, fileOf } from "../../library/files.js";
import { recall, remember } from "../../memory.js";
import { useEffect, useState } from "../../ui/preact.js";

/** @typedef {import("../../library/files.js").Sheet} Sheet */
/**
 * `wants` is the drawing that the server still owes it: "none" asks only for the flaws.
 * @typedef {Sheet & {wants?: "none" | "mend" | "afresh", flaws?: import("../../library/parts.js").Flaw[],
 *   saved?: boolean}} Version
 */

const UNDOS = 200;
const PAUSE_MS = 150;
const KEPT = `editing ${location.pathname}`;

/** @param {Sheet} first */
export function useHistory(first) {
  const [{ past, now, future }, set] = useState(() => ({
    past: /** @type {Version[]} */ ([]),
    now: /** @type {Version} */ (recall(KEPT, { ...first, wants: "none", saved: true })),
    future: /** @type {Version[]} */ ([]),
  }));
  const [error, setError] = useState("");
  /** @param {Version} version @param {Version} next */
  const settle = (version, next) => set((all) => (all.now === version ? { ...all, now: next } : all));

  useEffect(() => {
    remember(KEPT, now.saved ? null : now);
    setError("");
    if (!now.wants) return;
    let timer = setTimeout(async function draw() {
      try {
        const { map, flaws } = await draft({ file: fileOf({ chart: now.chart }), drawing: now.wants });
        settle(now, { ...now, chart: map.chart, flaws, wants: undefined });
      } catch (failure) {
        setError(reason(failure));
        if (timer) timer = setTimeout(draw, 3000);
      }
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      timer = 0;
    };
  }, [now]);

  /** @param {Version} version */
  const unsaved = (version) => ({ ...version, saved: false });
  return {
    now,
    error,
    /** @param {Partial<Sheet>} changes @param {"mend" | "afresh"} [wants] */
    edit(changes, wants = "mend") {
      const next = { ...unsaved(now), ...changes, wants: now.wants === "afresh" ? now.wants : wants };
      set({ past: [...past, now].slice(-UNDOS), now: next, future: [] });
    },
    undo: past.length
      ? () => set({ past: past.slice(0, -1), now: unsaved(past[past.length - 1]), future: [now, ...future] })
      : null,
    redo: future.length
      ? () => set({ past: [...past, now], now: unsaved(future[0]), future: future.slice(1) })
      : null,
    markSaved() {
      remember(KEPT, null);
      settle(now, { ...now, saved: true });
    },
  };
}
