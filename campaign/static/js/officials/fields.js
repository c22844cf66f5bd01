// Small parts of the officials' forms.
import { html } from "../ui/preact.js";

/** @typedef {import("../types.js").View} View */

/**
 * A labelled drop-down that the form reads, or that reports each change.
 * @param {{label: unknown, options: (string | number)[][], name?: string, value?: string | number,
 *   onChange?: (value: string) => void}} props Options are [value, text].
 */
export const Select = ({ label, options, name, value, onChange }) =>
  html`<label class="field">
    <span>${label}</span>
    <select
      name=${name}
      value=${value}
      onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ e) => onChange?.(e.currentTarget.value)}
    >
      ${options.map(([id, text]) => html`<option key=${id} value=${id}>${text}</option>`)}
    </select>
  </label>`;

// A browser counts spaces alone as filling a required field, and the server does not.
const NOT_BLANK = { pattern: ".*\\S.*", title: "This cannot be blank." };

/** @param {{label: string} & Record<string, unknown>} props The rest go to the input. */
export const Input = ({ label, ...rest }) =>
  html`<label class="field">
    <span>${label}</span>
    <input autocomplete="off" ...${rest.required ? NOT_BLANK : {}} ...${rest} />
  </label>`;

/** @param {{label: string, hint?: string, value?: boolean, onChange: (on: boolean) => void}} props */
export const Check = ({ label, hint, value, onChange }) =>
  html`<label class="check">
    <input
      type="checkbox"
      checked=${value}
      onChange=${(/** @type {{currentTarget: HTMLInputElement}} */ event) =>
        onChange(event.currentTarget.checked)}
    />
    <span><strong>${label}</strong> <span class="muted small">${hint}</span></span>
  </label>`;

/** @param {{value?: boolean, onChange: (on: boolean) => void}} props */
export const ShowChances = (props) =>
  html`<${Check}
    label="Show the chances"
    hint="Everybody sees each team’s chance of winning."
    ...${props}
  />`;

/**
 * A submit handler that is given the form's fields, trimmed.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} then
 */
export const submitted = (then) => (/** @type {SubmitEvent} */ event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.currentTarget);
  then(Object.fromEntries([...new FormData(form)].map(([name, text]) => [name, String(text).trim()])), form);
};

/** @param {View["teams"]} teams */
export const teamOptions = (teams) => teams.map((team) => [team.color, team.name]);

export const LEADERS = [
  ["", "A person"],
  ["random", "The computer, at random"],
  ["easy", "The computer, easy"],
  ["strong", "The computer, strong"],
];
