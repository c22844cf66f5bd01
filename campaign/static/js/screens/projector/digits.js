import { html } from "../../ui/preact.js";

/**
 * The display font's digits differ in width, so each gets a box and the clock keeps still.
 * @param {{text: string}} props
 */
export const Digits = ({ text }) =>
  html`<span class="digits" role="timer" aria-label=${text}>
    ${[...text].map((sign) => html`<span class=${sign === ":" ? null : "digit"}>${sign}</span>`)}
  </span>`;
