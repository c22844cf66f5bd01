// The one next thing for the referee to do, and what to say. It always stands at the foot of the screen.
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { teamName } from "../../ui/words.js";

/** @typedef {{todo: unknown, say?: unknown, action?: unknown}} Step */

const AND = new Intl.ListFormat("en-GB");

/** Names as they are read aloud: "Ana, Ben and Cy". @param {string[]} names */
export const spoken = (names) =>
  AND.formatToParts(names).map(({ type, value }) => (type === "element" ? html`<bdi>${value}</bdi>` : value));

/** @param {import("../../types.js").View} view @param {readonly string[]} colors */
export const teamsSpoken = (view, colors) => spoken(colors.map((color) => teamName(view, color)));

/** @param {Step} props */
export const Prompt = ({ todo, say }) =>
  html`<div class="prompt">
    <p class="prompt-todo"><${Icon} name="arrow" /><strong>${todo}</strong></p>
    ${say && html`<p class="prompt-say"><span class="eyebrow">Say</span><q>${say}</q></p>`}
  </div>`;

/**
 * What a bout and a scored game have in common, from the countdown to the horn.
 * @param {import("./clock.js").Reading} clock
 * @param {{during: unknown, after: unknown, say?: unknown}} words
 * @returns {Step}
 */
export function clockStep({ countdown, running, over, left }, { during, after, say }) {
  if (over) return { todo: after, say: "Time! Stop where you are, and come back to me." };
  if (!running) return { todo: "Tap Go on when everybody is ready.", say: "Freeze! Stay where you are." };
  if (countdown) return { todo: during, say: "Ready? Go at the horn!" };
  return { todo: during, say: left !== null && left <= 60 ? html`Last minute! ${say}` : say };
}
