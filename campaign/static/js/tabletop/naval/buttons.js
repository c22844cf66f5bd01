import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";

/**
 * The one button that carries the turn on.
 * @param {{off?: boolean, onClick: () => unknown, children?: unknown}} props
 */
export const MainButton = ({ off, onClick, children }) =>
  html`<button
    type="button"
    class="button primary grow"
    aria-disabled=${!!off}
    onClick=${() => off || onClick()}
  >
    ${children}
  </button>`;

/** @param {{off?: boolean, onClick: () => unknown}} props */
export const TakeBack = ({ off, onClick }) =>
  html`<button type="button" class="button" aria-disabled=${!!off} onClick=${() => off || onClick()}>
    <${Icon} name="undo" /> Take back
  </button>`;

/** A term of the game, with its meaning beneath. @param {{word: string, gloss: string}} props */
export const Glossed = ({ word, gloss }) =>
  html`<span class="naval-glossed">${word} <small class="truncate">${gloss}</small></span>`;

/**
 * A row of buttons, of which one is down.
 * @template T
 * @param {{label: string, choices: [T, unknown][], value?: T, onChange: (value: T) => void}} props
 */
export const Choice = ({ label, choices, value, onChange }) =>
  html`<div class="naval-choice" role="group" aria-label=${label}>
    ${choices.map(
      ([choice, text]) => html`<button
        type="button"
        class="button"
        aria-pressed=${choice === value}
        onClick=${() => onChange(choice)}
      >
        ${text}
      </button>`,
    )}
  </div>`;
