// The referee knows every strength, and players look over the referee's shoulder.
import { Icon } from "../../ui/icons.js";
import { html, useLayoutEffect } from "../../ui/preact.js";

/** @typedef {import("../../types.js").View} View */

/** @param {View} view */
export const foggy = (view) => view.rules.fog && !view.revealed;

/** A plan is a secret even where there is no fog. @param {View} view */
export const hasSecrets = (view) => foggy(view) || view.planning;

/**
 * On only while a finger or a key is down on it.
 * @param {{view: View, held: boolean, onHold: (held: boolean) => void}} props
 */
export function Peek({ view, held, onHold }) {
  const release = () => onHold(false);
  useLayoutEffect(() => {
    addEventListener("blur", release);
    return () => {
      removeEventListener("blur", release);
      release();
    };
  }, [hasSecrets(view)]);
  if (!hasSecrets(view)) return null;
  /** @param {KeyboardEvent} event */
  const press = ({ key }) => [" ", "Enter"].includes(key) && onHold(true);
  return html`<button
    type="button"
    class="button peek"
    aria-pressed=${held}
    onPointerDown=${() => onHold(true)}
    onPointerUp=${release}
    onPointerCancel=${release}
    onPointerLeave=${release}
    onKeyDown=${press}
    onKeyUp=${release}
    onBlur=${release}
    onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}
  >
    <${Icon} name="eye" />Hold for secrets
  </button>`;
}
