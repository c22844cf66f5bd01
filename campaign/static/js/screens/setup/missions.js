// The draft's missions. Until the organiser picks or writes any, each proposal brings those that fit.
import { DeckEditor } from "../../missions/deck-editor.js";
import { html } from "../../ui/preact.js";
import { formatOf } from "./plan.js";

/** @param {Pick<import("./draft.js").Form, "draft" | "update" | "usual">} props */
export function Missions({ draft: { plan, venue }, update, usual }) {
  if (formatOf(plan.rules, usual).format.head_counts) return null;
  /** @type {Parameters<typeof DeckEditor>[0]["onChange"]} */
  const change = (missions, { venue, byHand }) =>
    update((draft) => ({
      ...draft,
      venue,
      deck: byHand ? missions : undefined,
      plan: { ...draft.plan, missions },
    }));
  return html`<${DeckEditor}
    deck=${plan.missions ?? []}
    venue=${venue}
    teams=${plan.teams.length}
    rules=${plan.rules}
    onChange=${change}
  />`;
}
