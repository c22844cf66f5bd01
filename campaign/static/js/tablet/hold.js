// A button that acts only when it has been held down for a while, which no stray tap does.
import { classes, html, useLayoutEffect, useState } from "../ui/preact.js";

/** @param {{seconds: number, onHeld: () => void, look?: string, disabled?: boolean, children?: unknown}} props */
export function HoldButton({ seconds, onHeld, look, disabled, children }) {
  const [held, setHeld] = useState(false);
  const release = () => setHeld(false);
  useLayoutEffect(() => {
    if (disabled) release();
    if (!held || disabled) return;
    const timer = setTimeout(() => (release(), onHeld()), 1000 * seconds);
    return () => clearTimeout(timer);
  }, [held, disabled]);
  return html`<button
    type="button"
    class=${classes("button hold", look, held && "is-held")}
    style=${{ "--seconds": `${seconds}s` }}
    disabled=${disabled}
    onPointerDown=${() => setHeld(true)}
    onPointerUp=${release}
    onPointerCancel=${release}
    onPointerLeave=${release}
    onKeyDown=${(/** @type {KeyboardEvent} */ { key }) => [" ", "Enter"].includes(key) && setHeld(true)}
    onKeyUp=${release}
    onBlur=${release}
    onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}
  >
    ${children}
    <small>${held ? "Keep holding…" : seconds > 1 ? `Hold for ${seconds} seconds` : "Press and hold"}</small>
  </button>`;
}
