// The list of a season's meetings, as a part of a form. Its styles are in css/season.css.
import { Input } from "../officials/fields.js";
import { Icon } from "../ui/icons.js";
import { html } from "../ui/preact.js";
import { daysAfter, daysBetween, fromField, toField, when } from "./dates.js";

/** @typedef {import("../types.js").Shapes} Shapes */
/** @typedef {Pick<Shapes["MeetingPlan"], "starts"> & Partial<Shapes["MeetingPlan"]>} Meeting */
/** @typedef {Partial<Shapes["Rules"]>} Rules */
/** @typedef {import("../types.js").View["format"]} Format */
/** @typedef {{currentTarget: HTMLInputElement}} Typed */

const USUAL_GAP = 28; // Days, so that the weekday stays.

/** The next is like the last, and as long after it as that was after the one before. */
export function nextMeeting(/** @type {Meeting[]} */ meetings, /** @type {Rules} */ rules) {
  const [last, before] = [...meetings].reverse();
  if (!last) {
    const starts = daysAfter(new Date(new Date().setHours(14, 0, 0, 0)).toISOString(), 7);
    return {
      starts,
      minutes: rules.minutes ?? 180,
      taggers: rules.taggers ?? null,
      fields: rules.fields ?? 1,
    };
  }
  const gap = Math.max(0, before ? daysBetween(before.starts, last.starts) : 0) || USUAL_GAP;
  const orders_until = last.orders_until && daysAfter(last.orders_until, gap);
  return { ...last, starts: daysAfter(last.starts, gap), orders_until };
}

/**
 * The first `closed` meetings are over, and the first `held` cannot be cancelled.
 * @param {{meetings: Meeting[], rules: Rules, format: Format, closed?: number, held?: number,
 *   onChange: (meetings: Meeting[]) => void}} props
 */
export const Schedule = ({ meetings, rules, format, closed = 0, held = 0, onChange }) =>
  html`<div class="schedule stack">
    ${meetings.map((meeting, at) =>
      at < closed
        ? html`<p class="muted">Meeting ${at + 1} was held: ${when(meeting.starts)}</p>`
        : html`<${Row}
            number=${at + 1}
            meeting=${meeting}
            rules=${rules}
            format=${format}
            onChange=${(/** @type {Meeting} */ changed) =>
              onChange(meetings.map((m, n) => (n === at ? changed : m)))}
            onCancel=${at >= held && (() => onChange(meetings.filter((_, n) => n !== at)))}
          />`,
    )}
    <div class="row wrap">
      <button
        type="button"
        class="button"
        onClick=${() => onChange([...meetings, nextMeeting(meetings, rules)])}
      >
        <${Icon} name="plus" /> Add a meeting
      </button>
      <p class="muted small grow">
        Times are those of this device (${Intl.DateTimeFormat().resolvedOptions().timeZone}).
        ${rules.together &&
          ` Leaders plan each meeting’s first round from home. Leave
          “Orders close” empty to let them plan until it opens.`}
      </p>
    </div>
  </div>`;

/**
 * @param {{number: number, meeting: Meeting, rules: Rules, format: Format, onChange: (meeting: Meeting) => void,
 *   onCancel: false | (() => void)}} props
 */
function Row({ number, meeting, rules, format, onChange, onCancel }) {
  /** @param {string} label @param {"minutes" | "taggers" | "fields"} name @param {object} limits */
  const count = (label, name, limits) =>
    html`<${Input}
      label=${label}
      type="number"
      value=${(meeting[name] === undefined ? rules[name] : meeting[name]) ?? ""}
      onInput=${(/** @type {Typed} */ { currentTarget: { value } }) =>
        onChange({ ...meeting, [name]: value ? Number(value) : null })}
      ...${limits}
    />`;
  /** The deadline moves with its meeting. @param {Typed} event */
  function move({ currentTarget: { value } }) {
    const starts = fromField(value);
    // A year that is half typed is no date to move to.
    if (!starts || starts < "2") return;
    const days = daysBetween(meeting.starts, starts);
    onChange({
      ...meeting,
      starts,
      orders_until: meeting.orders_until && daysAfter(meeting.orders_until, days),
    });
  }
  return html`<fieldset class="schedule-row" aria-label="Meeting ${number}">
    <strong class="display" aria-hidden="true">${number}</strong>
    <div class="schedule-fields">
      <${Input}
        label="Starts"
        type="datetime-local"
        required
        value=${toField(meeting.starts)}
        onChange=${move}
      />
      ${count("Minutes", "minutes", { min: 1, max: 100_000, step: "any", required: true })}
      ${!format.head_counts && count("Taggers", "taggers", { min: 2, max: 10_000, placeholder: "All" })}
      ${!format.head_counts && count("Fields", "fields", { min: 1, max: 4, required: true })}
      ${rules.together &&
        html`<${Input}
          label="Orders close"
          type="datetime-local"
          max=${toField(meeting.starts)}
          value=${toField(meeting.orders_until)}
          onChange=${(/** @type {Typed} */ { currentTarget: { value, validity } }) =>
            validity.badInput || onChange({ ...meeting, orders_until: fromField(value) })}
        />`}
    </div>
    ${onCancel &&
      html`<button
        type="button"
        class="button quiet icon-only"
        aria-label="Cancel meeting ${number}"
        onClick=${onCancel}
      >
        <${Icon} name="close" />
      </button>`}
  </fieldset>`;
}
