// What happened since the player last acted, told one step at a time with its reason and its dice.
import { Die } from "../../ui/controls.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { CardFace } from "./cards.js";
import { signed } from "./counters.js";

/** @import {Formation, Step, View} from "./types.js" */

const KINDS = { turn: "", player: "Your card", enemy: "The enemy’s card", event: "Event" };

/** Milliseconds that are enough to read it. @param {Step} step */
const readingTime = ({ text, reason = "", rolls = [], losses = [] }) =>
  700 + 24 * [text, reason, ...losses].join("").length + 600 * rolls.length;

/** @param {Formation[]} formations @param {Step} step */
function after(formations, { changed = [], gone = [] }) {
  const byId = new Map([...formations, ...changed].map((formation) => [formation.id, formation]));
  return [...byId.values()].filter(({ id }) => !gone.includes(id));
}

/**
 * The step being told, if any, and the table as it stood after it. A reload tells none again.
 * Once the reader has stepped back, or while they are `busy`, it waits for them.
 * @param {View} board @param {boolean} busy
 */
export function useSteps({ serial, steps, before, formations }, busy) {
  const [playhead, setPlayhead] = useState({ serial, index: Infinity, held: false });
  const { index, held } = playhead.serial === serial ? playhead : { index: 0, held: false };
  const step = /** @type {Step | undefined} */ (steps[index]);
  const goTo = (/** @type {number} */ to) =>
    setPlayhead({ serial, index: Math.max(to, 0), held: held || to < index });
  useEffect(() => {
    const timer = step && !held && !busy ? setTimeout(() => goTo(index + 1), readingTime(step)) : 0;
    return () => clearTimeout(timer);
  }, [serial, index, held, busy]);
  return {
    step,
    index,
    goTo,
    formations: step ? steps.slice(0, index + 1).reduce(after, before) : formations,
  };
}

/** @param {Record<string, number>} modifiers */
export const modifiersOf = (modifiers) =>
  Object.entries(modifiers).map(
    ([why, value]) => html`${" "}<span class="tg-modifier">${signed(value)} <bdi>${why}</bdi></span>`,
  );

/** @param {{step: Step, board: View}} props */
export function StepReport({ step: { kind, text, reason, card, rolls = [], losses = [] }, board }) {
  return html`<div class="tg-told is-${kind}">
    ${card && html`<${CardFace} card=${card} team=${kind === "player" ? board.player : board.enemy} />`}
    <div class="grow">
      <p>${KINDS[kind] && html`<span class="eyebrow">${KINDS[kind]}</span>${" "}`}<b>${text}</b></p>
      ${reason && html`<p class="muted small">${reason}</p>`}
      ${rolls.map(
        ({ what, dice, modifiers, need, passed }) => html`<p class="tg-roll small">
          <${Die} value=${dice[0]} />
          <${Die} value=${dice[1]} />
          ${modifiersOf(modifiers)} needs ${need}:
          ${" "}<b class=${passed ? (kind === "player" ? "tg-passed" : "error") : "muted"}>
            ${passed ? "passed" : "failed"}
          </b>${" "}
          <span class="muted">· ${what}</span>
        </p>`,
      )}
      ${losses.length > 0 && html`<p class="small error">${losses.join(" ")}</p>`}
    </div>
  </div>`;
}
