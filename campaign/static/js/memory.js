// What outlasts a reload. A browser may forbid storage, and then it lasts only as long as the page.
import { useLayoutEffect, useState } from "./ui/preact.js";

/** @param {"sessionStorage" | "localStorage"} area */
function storage(area) {
  /** @type {Map<string, string>} What the browser would not store. */
  const unsaved = new Map();
  return {
    /** @template T @param {string} name @param {T} otherwise @returns {T} */
    recall(name, otherwise) {
      try {
        return JSON.parse(unsaved.get(name) ?? window[area].getItem(name) ?? "null") ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    /** @param {string} name @param {unknown} value Null forgets it. */
    remember(name, value) {
      const text = JSON.stringify(value);
      try {
        if (value === null) window[area].removeItem(name);
        else window[area].setItem(name, text);
        unsaved.delete(name);
      } catch {
        unsaved.set(name, text);
      }
    },
  };
}

/** Kept by this tab alone. */
const thisTab = storage("sessionStorage");
export const { recall, remember } = thisTab;
/** Shared by all the browser's tabs, and kept when they close. */
export const everyTab = storage("localStorage");

/**
 * State that a reload keeps. It is stored as it is drawn, so a reload can lose nothing that was seen.
 * @template T
 * @param {string} name @param {T} first
 * @param {(kept: T) => T} [restore] Fits what was kept to the page as it is now.
 * @param {typeof everyTab} [memory] With `everyTab`, it also outlasts the tab.
 */
export function useRemembered(name, first, restore = (kept) => kept, memory = thisTab) {
  const state = useState(() => restore(memory.recall(name, first)));
  useLayoutEffect(() => memory.remember(name, state[0]), [name, state[0]]);
  return state;
}
