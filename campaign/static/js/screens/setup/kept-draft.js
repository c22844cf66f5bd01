// The draft that a tab keeps over a reload.
import { useRemembered } from "../../memory.js";
import { useLayoutEffect } from "../../ui/preact.js";
import { draftMemory, edited } from "./draft.js";
import { useChart } from "./maps.js";
import { withHomes } from "./opening.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * Its map may have been edited meanwhile, and have lost a home.
 * @param {string} name @param {Pick<import("./draft.js").Form, "maps" | "usual">} loaded
 * @param {Draft} first @param {(kept: Draft) => Draft} restore
 */
export function useDraft(name, { maps, usual }, first, restore) {
  const [draft, update] = useRemembered(name, first, restore, draftMemory);
  const { plan } = draft;
  const { answer: chart, stale } = useChart(maps.find(({ id }) => id === plan.map) ?? maps[0]);
  const lost = (/** @type {string | null | undefined} */ home) =>
    home && chart && !stale && !chart.territories.some(({ id }) => id === home);
  useLayoutEffect(() => {
    if (!plan.teams.some(({ home }) => lost(home))) return;
    const homes = withHomes(plan, ({ home }) => (lost(home) ? null : home));
    update(edited(draft, homes));
  });
  return { draft, update, maps, usual };
}
