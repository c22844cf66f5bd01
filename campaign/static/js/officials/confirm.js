// The dialog that asks before something is done.
import { Dialog } from "../ui/controls.js";
import { html, useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { Problem, useAction } from "./host.js";

/**
 * @typedef {object} Props
 * @property {string} title
 * @property {Record<string, () => unknown>} actions A button for each, by its label.
 * @property {boolean} [danger]
 * @property {boolean} [disabled]
 * @property {unknown} [children]
 */

/** It runs one action at a time, and then closes, or says why the action failed.
 * @param {Props & {onClose: () => void}} props */
export function Confirm({ title, actions, danger, disabled, onClose, children }) {
  const { run, busy, problem } = useAction();
  // A slow action may end after this dialog was closed, and must not close the next one.
  const open = useRef(true);
  useLayoutEffect(() => () => void (open.current = false), []);
  /** @param {() => unknown} action */
  async function confirm(action) {
    await action();
    if (open.current) onClose();
  }
  return html`<${Dialog} title=${title} onClose=${onClose}>
    ${children}
    <${Problem} text=${problem} />
    ${Object.entries(actions).map(
      ([label, action]) => html`<button
        type="button"
        class="button large ${danger ? "danger" : "primary"}"
        disabled=${disabled}
        aria-disabled=${busy}
        onClick=${() => run(() => confirm(action))}
      >
        ${label}
      </button>`,
    )}
  <//>`;
}

/** A button that opens the dialog. @param {Props & {label: unknown, look?: string}} props */
export function ConfirmButton({ label, look = "", ...props }) {
  const [asking, setAsking] = useState(false);
  return html`
    <button type="button" class="button ${look}" onClick=${() => setAsking(true)}>${label}</button>
    ${asking && html`<${Confirm} ...${props} onClose=${() => setAsking(false)} />`}
  `;
}
