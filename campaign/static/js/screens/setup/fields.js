// Fields whose values live in the plan, and the bar under them.
import { Problem } from "../../officials/host.js";
import { html, useId, useLayoutEffect, useRef, useState } from "../../ui/preact.js";
import { COLORS } from "../../ui/team.js";
import { titleOf } from "./plan.js";

/**
 * Keeps text just as it was typed, for as long as it still stands for the plan's value.
 * @template T
 * @param {T} value @param {(text: string) => T} read @param {string} written @param {(value: T) => void} onChange
 */
export function useTyped(value, read, written, onChange) {
  const [typed, setTyped] = useState(written);
  /** @param {string} text */
  function type(text) {
    setTyped(text);
    onChange(read(text));
  }
  return {
    value: JSON.stringify(read(typed)) === JSON.stringify(value) ? typed : written,
    onInput: (/** @type {{currentTarget: HTMLInputElement}} */ event) => type(event.currentTarget.value),
  };
}

/** @param {string} text */
export const tidy = (text) => text.replace(/\s+/g, " ").trim();

/**
 * A name. Left blank, it is undefined, and the server's default stands.
 * @param {{label: unknown, value?: string | null, placeholder: string, onChange: (name?: string) => void}} props
 */
export function Text({ label, value, placeholder, onChange }) {
  const typed = useTyped(value ?? undefined, (text) => tidy(text) || undefined, value ?? "", onChange);
  return html`<label class="field">
    <span>${label}</span>
    <input maxlength="80" dir="auto" autocomplete="off" placeholder=${placeholder} ...${typed} />
  </label>`;
}

/**
 * A number. With `blank`, which says what no number means, it may be left empty.
 * @param {{label: string, hint?: string, blank?: string, value?: number | null, min?: number, max?: number,
 *   step?: string, onChange: (value: number | null) => void}} props
 */
export function Amount({ label, hint, blank, value = null, min = 1, max, step, onChange }) {
  const typed = useTyped(value, (text) => (text ? Number(text) : null), String(value ?? ""), onChange);
  const id = useId();
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <input
      id=${id}
      type="number"
      min=${min}
      max=${max}
      step=${step}
      required=${!blank}
      placeholder=${blank}
      aria-describedby=${hint && `${id}-hint`}
      ...${typed}
    />
    ${hint && html`<span id="${id}-hint" class="muted small">${hint}</span>`}
  </div>`;
}

/** @param {{team: import("./plan.js").Team, onColor: import("./roster.js").Recolor}} props */
export const ColorChoice = ({ team, onColor }) =>
  html`<select
    class="setup-color"
    aria-label="Colour of ${titleOf(team)}"
    value=${team.color}
    onChange=${(/** @type {{currentTarget: {value: any}}} */ e) => onColor(team, e.currentTarget.value)}
  >
    ${COLORS.map(
      (color) =>
        html`<option value=${color}>${titleOf({ color: /** @type {typeof team.color} */ (color) })}</option>`,
    )}
  </select>`;

/** A ref for a form of whole numbers, and what is wrong with the first that is out of its range. */
export function useFault() {
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const [fault, setFault] = useState("");
  useLayoutEffect(() => {
    const field = /** @type {HTMLInputElement | undefined} */ (form.current?.querySelector("input:invalid"));
    setFault(
      field
        ? `“${field.labels?.[0].textContent}” needs a whole number from ${field.min} to ${field.max}.`
        : "",
    );
  });
  return { form, fault };
}

/** Enter after a name must not create a campaign that is half typed. @param {KeyboardEvent} event */
export function keepEnter(event) {
  const field = event.target instanceof HTMLInputElement && event.target.type !== "file";
  if (event.key === "Enter" && field) event.preventDefault();
}

/** It stays in sight at the foot of the page. @param {{problem: string, summary: unknown, children?: unknown}} props */
export const Bar = ({ problem, summary, children }) =>
  html`<footer class="setup-go stack">
    <${Problem} text=${problem} />
    <div class="row">
      <p class="muted grow" role="status">${summary}</p>
      ${children}
    </div>
  </footer>`;
