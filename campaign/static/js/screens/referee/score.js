// The controls for a score, shared by the bout in hand and the correction of an old one.
import { teamOf } from "../../command/parts.js";
import { html } from "../../ui/preact.js";
import { TeamMark } from "../../ui/team.js";

/** @typedef {import("./entry.js").Ending} Ending */

const MOST_KEYS = 8;

/**
 * How many are left: one tap.
 * @param {{name: string, most: number, value: number | null, onChange: (left: number | null) => void}} props
 */
export function Count({ name, most, value, onChange }) {
  /** @param {number} left */
  const key = (left) =>
    html`<button type="button" class="button" aria-pressed=${value === left} onClick=${() => onChange(left)}>
      ${left}
    </button>`;
  /** @param {{currentTarget: HTMLInputElement}} event */
  const typed = ({ currentTarget: input }) => onChange(input.validity.valid ? input.valueAsNumber : null);
  return html`<div class="count" role="group" aria-label="Survivors: ${name}">
    <span class="eyebrow" aria-hidden="true">Survivors</span>
    ${most <= MOST_KEYS
      ? Array.from({ length: most + 1 }, (_, left) => key(left))
      : html`
          ${key(0)}
          <input
            type="number"
            inputmode="numeric"
            min="0"
            max=${most}
            required
            value=${value ?? undefined}
            aria-label="Survivors, of ${most}"
            aria-invalid=${value === null}
            onInput=${typed}
          />
          <span>of ${most}</span>
        `}
  </div>`;
}

/**
 * @param {{view: import("../../types.js").View, bout: import("./entry.js").Bout, score: import("./entry.js").Score,
 *   onChange: (ending: Ending) => void}} props
 */
export function Endings({ view, bout, score, onChange }) {
  if (view.rules.simple) return null;
  const needed = score.attacker !== 0 && score.defender !== 0;
  /** @param {Ending} ending @param {unknown} words */
  const choice = (ending, words) =>
    html`<button
      type="button"
      class="button"
      data-ending=${ending}
      disabled=${!needed}
      aria-pressed=${needed && score.ending === ending}
      onClick=${() => onChange(ending)}
    >
      ${words}
    </button>`;
  /** @param {import("./entry.js").Role} role */
  const withdrew = (role) => {
    const { color, name } = teamOf(view, bout[role].team);
    return choice(`${role}_withdrew`, html`<${TeamMark} color=${color} /><bdi>${name}</bdi> withdrew`);
  };
  return html`<div class="endings" role="group" aria-label="How it ended">
    ${withdrew("attacker")}
    ${choice("time", "Time ran out")}
    ${choice("draw", "A draw")}
    ${withdrew("defender")}
  </div>`;
}

/** What a score still lacks. @param {import("../../types.js").View} view @param {import("./entry.js").Score} score */
export function lacking(view, { attacker, defender }) {
  if (attacker === null || defender === null) return "Say how many survivors each side has.";
  if (view.rules.simple) return "Tap each player who is tagged, until one side has nobody left.";
  return "Tap each player who is tagged. If both sides have survivors, tap how it ended.";
}

/**
 * A preview's story. The next bout's strengths stay unsaid until it is called.
 * @param {{preview: import("../../types.js").Shapes["Preview"]}} props
 */
export function Story({ preview: { lines } }) {
  const [first, ...rest] = lines.map(({ kind, text }) => (kind === "bout" ? "Another bout follows." : text));
  return html`<p><strong>${first}</strong> ${rest.join(" ")}</p>`;
}
