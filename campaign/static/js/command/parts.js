// Small things that the command post's questions share.
import { useClock } from "../ui/clock.js";
import { Icon } from "../ui/icons.js";
import { classes, html } from "../ui/preact.js";
import { TeamName, Token } from "../ui/team.js";
import { counted } from "../ui/words.js";

/** @typedef {import("./post.js").View} View */
/** @typedef {import("./post.js").Post} Post */

/** @param {View} view @param {string} color */
export const teamOf = (view, color) => view.teams.find((team) => team.color === color) ?? view.teams[0];

/** @param {View} view @param {string} color */
export const named = (view, color) => html`<${TeamName} color=${color} name=${teamOf(view, color).name} />`;

/**
 * These territories and their neighbours, but for any that lie across the map.
 * @param {Post["places"]} places
 * @param {number} width
 * @param {string[]} ids
 */
export function around(places, width, ids) {
  const x = (/** @type {string} */ id) => places.get(id)?.x ?? 0;
  const near = (/** @type {string} */ id) =>
    (places.get(id)?.neighbors ?? []).filter((other) => Math.abs(x(other) - x(id)) < width / 2);
  return [...new Set([...ids, ...ids.flatMap(near)])];
}

/** The view for a screen that rivals may be looking at. @param {View} view @returns {View} */
export const masked = (view) =>
  view.rules.fog ? { ...view, units: view.units.map((unit) => ({ ...unit, strength: null })) } : view;

/**
 * @param {unknown} label @param {import("../ui/icons.js").IconName | null} icon @param {() => void} onClick
 * @param {string} [look] @param {boolean} [open]
 */
export const button = (label, icon, onClick, look = "", open = true) =>
  html`<button type="button" class="button ${look}" disabled=${!open} onClick=${onClick}>
    ${icon && html`<${Icon} name=${icon} />`}
    <span>${label}</span>
  </button>`;

/** A cross, named for those who cannot see it. @param {string} label @param {() => void} onClick */
export const closer = (label, onClick, look = "quiet") =>
  html`<button type="button" class="button icon-only ${look}" aria-label=${label} onClick=${onClick}>
    <${Icon} name="close" />
  </button>`;

/** The row under the thumb. @param {...unknown} buttons */
export const actions = (...buttons) => html`<div class="post-actions">${buttons}</div>`;

/**
 * What cannot be undone goes above the way back, so that it never appears under the finger that asked for it.
 * @param {unknown} final
 * @param {unknown} back
 */
export const finalActions = (final, back) =>
  html`<div class="post-actions">${final}${back && html`<div class="post-back">${back}</div>`}</div>`;

/** @param {unknown} text */
export const warning = (text) =>
  html`<p class="banner danger"><${Icon} name="warning" /><span>${text}</span></p>`;

/** @param {View} view @param {View["units"]} units */
export const tokens = (view, units) =>
  html`<span class="post-tokens">
    ${units.map((unit) => html`<${Token} unit=${unit} />`)}
  </span>`;

/**
 * Units to choose from, within reach of the thumb wherever they stand on the map.
 * @param {Post} post
 * @param {View["units"]} units
 * @param {number | undefined} chosen
 * @param {(unit: number) => void} choose
 * @param {boolean} [steps] Whether to show the steps that each has left.
 */
export const tray = ({ name }, units, chosen, choose, steps) =>
  html`<div class="post-tray" role="group" aria-label="Your units">
    ${units.map(
      (unit) => html`<button
        key=${unit.number}
        type="button"
        class=${classes(steps && !unit.steps && "is-spent")}
        data-tray=${unit.number}
        aria-pressed=${unit.number === chosen}
        onClick=${() => choose(unit.number)}
      >
        <${Token} unit=${unit} />
        <span class="visually-hidden">
          in ${name(unit.territory)}
          ${steps && `, ${counted(unit.steps, "step")} left`}
        </span>
        ${steps && html`<span class="post-steps" aria-hidden="true">${"›".repeat(unit.steps) || "✓"}</span>`}
      </button>`,
    )}
  </div>`;

/**
 * Warns of units that losing this battle would destroy.
 * @param {Post} post
 * @param {string} risk
 * @param {number} [only]
 */
export function noRefuge({ view, team }, risk, only) {
  const trapped = (view.battle?.units ?? [])
    .filter((unit) => unit.team === team && unit.trapped && unit.unit === (only ?? unit.unit))
    .map(({ unit }) => unit);
  const which = `${trapped.length > 1 ? "units" : "unit"}\u00a0${trapped.join(", ")}`;
  return trapped.length > 0 && !view.rules.simple && warning(html`<b>No refuge.</b> ${risk} ${which}.`);
}

/** @param {{clock: import("../types.js").Shapes["ClockView"]}} props */
export function GameClock({ clock }) {
  const { text, countdown, started, running, over } = useClock(clock);
  const state = countdown
    ? "Get ready"
    : over
      ? "Time!"
      : running
        ? "Playing"
        : started
          ? "Paused"
          : "Not started";
  return html`<p class=${classes("post-bout-clock", over && "error")} role="timer">
    <b>${countdown || text}</b>
    ${state}
  </p>`;
}

/** One team's players in a bout or a game. @param {View["lineup"]} places @param {string} team */
export const lineup = (places, team) =>
  html`<ul class="plain post-lineup">
    ${places
      .filter((place) => place.team === team)
      .map(
        ({ name, mark, life, guest }) => html`<li class=${classes(mark !== "in" && "is-out")}>
          <bdi>${name ?? "Anyone"}</bdi>
          <small>${mark !== "in" ? mark : life > 1 ? `life ${life}` : guest && "guest"}</small>
        </li>`,
      )}
  </ul>`;
