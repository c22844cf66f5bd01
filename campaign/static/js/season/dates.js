// A meeting's dates, in the time zone of the device that shows them.

/** @param {string | number} instant As the API writes it, or in Unix seconds. */
const dateOf = (instant) => new Date(typeof instant === "number" ? instant * 1000 : instant);

/** As in "Sat 6 Feb, 14:00". The year is named only if it is another. @param {string | number} instant */
export function when(instant) {
  const date = dateOf(instant);
  return date.toLocaleString([], {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** The value of a datetime-local field. @param {string | null | undefined} instant */
export function toField(instant) {
  if (!instant) return "";
  const date = dateOf(instant);
  return new Date(+date - 60_000 * date.getTimezoneOffset()).toISOString().slice(0, 16);
}

/** @param {string} value Of a datetime-local field. */
export const fromField = (value) => (isNaN(+new Date(value)) ? null : new Date(value).toISOString());

/** The same time on the wall so many days on, even across a change to summer time. @param {string} instant */
export function daysAfter(instant, /** @type {number} */ days) {
  const date = dateOf(instant);
  date.setDate(date.getDate() + days);
  return date.toISOString();
}

/** @param {string} from @param {string} to */
export const daysBetween = (from, to) => Math.round((+dateOf(to) - +dateOf(from)) / 86_400_000);

/**
 * A campaign's time limit, which for a season is the length of all its meetings.
 * @param {{minutes?: number | null}[] | undefined} meetings @param {{minutes?: number | null}} rules
 */
export const minutesIn = (meetings, rules) =>
  meetings?.reduce((sum, { minutes }) => sum + (minutes ?? 0), 0) || rules.minutes;
