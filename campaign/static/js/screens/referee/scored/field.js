// Which field this tablet stands at, and so which of the round's games it runs.
import { page } from "../../../api.js";
import { everyTab } from "../../../memory.js";
import { resting } from "../../../season/next-meeting.js";
import { html, useState } from "../../../ui/preact.js";

/** @typedef {import("../../../types.js").View} View */
/** @typedef {View["calls"][number]} Call */
/** @typedef {Call["game"]} ScoredGame */

const STORE = `field-${page.campaign}`;
const ENDINGS = ["scores", "confirm_tags", "confirm_holds", "void", "throw_scores"];

/** Whether a game's result is on its way. @param {import("../../../types.js").Command[]} pending @param {number} id */
export const isEnding = (pending, id) =>
  pending.some((command) => ENDINGS.includes(command.type) && "game" in command && command.game === id);

/**
 * Commands that are still on their way count as done, so that play goes on through an outage.
 * @param {import("../../../ui/screen.js").ScreenProps} props
 */
export function useField({ view, pending }) {
  const [chosen, setChosen] = useState(() => everyTab.recall(STORE, 0));
  const count = Math.max(view.rules.fields ?? 1, ...view.calls.map(({ game }) => game.field));
  const number = count === 1 ? 1 : chosen <= count ? chosen : 0;
  const planning = view.planning && !pending.some(({ type }) => type === "end_plans");
  const open = view.calls.filter(({ game }) => game.field === number && !game.scores && !game.dice);
  const next = open.find(({ game }) => !isEnding(pending, game.id)) ?? open.at(-1);
  return {
    count,
    /** It is 0 until the referee has picked one. */
    number,
    call: view.status === "playing" && !planning && !resting(view) ? next : undefined,
    /** @param {number} field */
    choose(field) {
      everyTab.remember(STORE, field);
      setChosen(field);
    },
  };
}

/** @param {{field: ReturnType<typeof useField>}} props */
export const FieldPicker = ({ field: { count, number, choose } }) =>
  count > 1 &&
  html`<div class="field-picker" role="group" aria-label="This tablet's field">
    ${Array.from({ length: count }, (_, n) => n + 1).map(
      (field) => html`<button class="button" aria-pressed=${field === number} onClick=${() => choose(field)}>
        Field ${field}
      </button>`,
    )}
  </div>`;
