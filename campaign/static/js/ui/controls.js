import { Icon } from "./icons.js";
import { html, useId, useLayoutEffect, useRef } from "./preact.js";

export const Wordmark = () => html`<span class="wordmark">Laser<i>/</i><b>WAR</b></span>`;

/** The way out of a demo or a practice game. */
export const WayBack = () =>
  html`<a class="button" href="/"><${Icon} name="back" /><span>First page</span></a>`;

/**
 * Minus, a number, plus. A button at its limit stays focusable, so the keyboard keeps its place.
 * @param {{label: string, value: number, min?: number, max?: number, onChange: (value: number) => void}} props
 */
export function Stepper({ label, value, min = 0, max = Infinity, onChange }) {
  /** @param {string} icon @param {string} word @param {number} next @param {boolean} open */
  const step = (icon, word, next, open) =>
    html`<button
      type="button"
      class="button icon-only"
      aria-label="${word}: ${label}"
      aria-disabled=${!open}
      data-repeat
      onClick=${() => open && onChange(next)}
    >
      <${Icon} name=${icon} />
    </button>`;
  return html`<div class="stepper" role="group" aria-label=${label}>
    ${step("minus", "Fewer", value - 1, value > min)}
    <output>${value}</output>
    ${step("plus", "More", value + 1, value < max)}
  </div>`;
}

/**
 * A modal that is open for as long as it is rendered.
 * @param {{title: string, onClose: () => void, wide?: boolean, children?: import("preact").ComponentChildren}} props
 */
export function Dialog({ title, onClose, wide, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close(); // Closing hands the focus back to where it was.
  }, []);
  const closed = () => ref.current && onClose();
  return html`<dialog ref=${ref} class="dialog ${wide ? "wide" : ""}" aria-labelledby=${id} onClose=${closed}>
    <header>
      <h2 id=${id}>${title}</h2>
      <button type="button" class="button quiet icon-only" aria-label="Close" onClick=${onClose}>
        <${Icon} name="close" />
      </button>
    </header>
    <div class="stack">${children}</div>
  </dialog>`;
}

/** The cells of a three-by-three grid that hold a pip, for each face. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {{value: number, color?: string}} props */
export const Die = ({ value, color }) =>
  html`<svg
    class="die ${color ? `team-${color}` : ""}"
    viewBox="0 0 40 40"
    role="img"
    aria-label="Die showing ${value}"
  >
    <rect x="1" y="1" width="38" height="38" rx="8" />
    ${PIPS[value]?.map(
      (cell) => html`<circle cx=${11 + 9 * (cell % 3)} cy=${11 + 9 * Math.floor(cell / 3)} r="3.6" />`,
    )}
  </svg>`;
