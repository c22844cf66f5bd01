// The map being edited: what can be undone, what is not saved yet, and the server's drawing of the newest edit.
import { readDrafts, writeDrafts } from "../../library/drafts.js";
import { drawMap, fileOf } from "../../library/files.js";
import { recall, remember } from "../../memory.js";
import { useQuery } from "../../query.js";
import { useLayoutEffect, useRef, useState } from "../../ui/preact.js";

/** @typedef {import("../../library/files.js").MapFile} MapFile */
/** @typedef {import("../../library/drafts.js").Draft} Draft */
/** @typedef {import("../../library/drafts.js").Stored} Stored */
/**
 * @typedef {object} Progress
 * @property {number} serial Tells one edit from another, before and after the server has drawn it.
 * @property {"none" | "mend" | "afresh"} [redraw] What the server has yet to draw. "none" asks only for the flaws.
 * @property {import("../../library/parts.js").Flaw[]} [flaws]
 */
/** @typedef {MapFile & Progress} Version */
/**
 * @typedef {object} History
 * @property {Version[]} past
 * @property {Version} now
 * @property {Version[]} future
 * @property {Version} saved
 * @property {Stored | null} stored
 * @property {string | null} restored The id of the draft that was brought back, until the work is saved or discarded.
 */

const UNDOS = 200;
const PAUSE_MS = 150;
/** Not kept over a reload, because a duplicated tab would then share it. */
const DRAFT_ID = crypto.getRandomValues(new Uint32Array(2)).join("-");

let serial = 0;

/** Where this tab notes the id of its draft. A first save changes the address. */
const ownDraft = () => `draft ${location.pathname}`;

/** @param {History} all @param {Version} next @returns {History} */
const advanced = (all, next) => ({
  ...all,
  past: [...all.past, all.now].slice(-UNDOS),
  now: next,
  future: [],
});

/** @param {History} all @returns {History} */
function undone(all) {
  const before = all.past.at(-1);
  return before
    ? { ...all, past: all.past.slice(0, -1), now: before, future: [all.now, ...all.future] }
    : all;
}

/** @param {History} all @returns {History} */
function redone(all) {
  const [next, ...future] = all.future;
  return next ? { ...advanced(all, next), future } : all;
}

/**
 * The work is still based on the chart that it began from, so a save elsewhere since then is noticed.
 * @param {History} all @param {Draft} draft @returns {History}
 */
const withDraft = (all, { id, version, stored }) => ({
  ...advanced(all, { ...version, serial: ++serial }),
  stored,
  restored: id,
});

/**
 * A tab takes up its own draft by itself.
 * @param {MapFile} first @param {Stored | null} stored @param {Draft[]} drafts
 */
function begin(first, stored, drafts) {
  const saved = /** @type {Version} */ ({ ...first, redraw: "none", serial });
  const opened = { past: [], now: saved, future: [], saved, stored, restored: null };
  const own = drafts.find(({ id }) => id === recall(ownDraft(), ""));
  return own ? withDraft(opened, own) : opened;
}

/** @param {History} history @param {boolean} unsaved */
function useStoredDraft({ now, stored, restored }, unsaved) {
  const replaced = useRef("");
  useLayoutEffect(() => {
    const draft = { id: DRAFT_ID, path: location.pathname, time: Date.now(), version: now, stored };
    // A draft is taken over only once: its own window may still be open, and may store it again.
    const taken = restored && restored !== replaced.current ? [(replaced.current = restored)] : [];
    writeDrafts([DRAFT_ID, ...taken], unsaved ? draft : undefined);
    remember(ownDraft(), DRAFT_ID);
  }, [now, stored, unsaved]);
}

/** @param {Version} version @returns {Promise<Version>} */
async function drawn(version) {
  const { map, flaws } = await drawMap({ file: fileOf({ chart: version.chart }), drawing: version.redraw });
  return { ...version, chart: map.chart, flaws, redraw: undefined };
}

/** @param {MapFile} first @param {Stored | null} opened @param {Draft[]} drafts Those of this address. */
export function useHistory(first, opened, drafts) {
  const [state, set] = useState(() => begin(first, opened, drafts));
  const [offered, setOffered] = useState(drafts.filter(({ id }) => id !== state.restored));
  const { past, now, future, saved, stored, restored } = state;
  const unsaved = now.serial !== saved.serial;
  useStoredDraft(state, unsaved);
  /** @param {Version} version */
  const show = (version) => set((all) => (all.now === now ? { ...all, now: version } : all));
  const drawing = useQuery(() => (now.redraw ? drawn(now).then(show) : null), [now], { pause: PAUSE_MS });
  /** @param {Draft} draft */
  const withdraw = (draft) => setOffered(offered.filter((other) => other !== draft));

  return {
    now,
    stored,
    unsaved,
    error: drawing.stale ? "" : drawing.problem,
    restored: !!restored && unsaved,
    /** What other tabs left unsaved here. */
    offered: unsaved ? [] : offered,
    undo: past.length ? () => set(undone) : null,
    redo: future.length ? () => set(redone) : null,
    /** @param {Partial<MapFile>} changes @param {"mend" | "afresh"} [wanted] */
    edit: (changes, wanted = "mend") =>
      set((all) => {
        const redraw = all.now.redraw === "afresh" ? "afresh" : wanted;
        return advanced(all, { ...all.now, ...changes, serial: ++serial, redraw });
      }),
    discard: () =>
      set((all) => ({
        ...advanced(all, all.saved),
        ...(all.restored && { restored: null, stored: opened }),
      })),
    /** Its own window may have changed or saved it since it was offered. @param {Draft} draft */
    async restore(draft) {
      withdraw(draft);
      const latest = (await readDrafts()).find(({ id }) => id === draft.id);
      if (latest) set((all) => withDraft(all, latest));
    },
    /** @param {Draft} draft */
    forget(draft) {
      withdraw(draft);
      writeDrafts([draft.id]);
    },
    /** @param {Stored} map What this version was saved as. */
    markSaved({ id, chart }) {
      history.replaceState(null, "", `/maps/${id}/`);
      if (id !== stored?.id) setOffered([]);
      set((all) => ({ ...all, saved: now, stored: { id, chart }, restored: null }));
    },
  };
}
