// How a team and its units look, on the map and off it.
import { Icon } from "./icons.js";
import { classes, html, memo } from "./preact.js";

/**
 * A unit as a viewer knows it. Strength is null where it is secret, and 0 for a ghost.
 * @typedef {object} Unit
 * @property {string} team
 * @property {number} number
 * @property {string} territory
 * @property {boolean} [defending]
 * @property {number | null} [strength]
 * @property {{strength: number, round: number} | null} [seen]
 * @property {number} [steps]
 */
/** @typedef {Omit<Unit, "territory">} Piece */

/** Each team has a shape, so that colour is never the only clue. @type {Record<string, string>} */
const SHAPES = {
  red: "M20 2a18 18 0 1 0 0 36 18 18 0 0 0 0-36z",
  blue: "M7 3h26l4 4v26l-4 4H7l-4-4V7z",
  green: "M10 3h20l10 17-10 17H10L0 20z",
  yellow: "M20-1 41 20 20 41-1 20z",
  orange: "M17 0h6l18 32-3 4H2l-3-4z",
  sky: "M11 1h18v10h10v18H29v10H11V29H1V11h10z",
};

export const COLORS = Object.keys(SHAPES);

export const TeamMark = memo(
  (/** @type {{color: string}} */ { color }) =>
    html`<svg class="team-mark team-${color}" viewBox="-3 -3 46 46" aria-hidden="true">
      <path d=${SHAPES[color]} />
    </svg>`,
);

/** @param {{color: string, name: string}} props */
export const TeamName = ({ color, name }) =>
  html`<span class="team-name">
    <${TeamMark} color=${color} />
    <bdi class="truncate" title=${name}>${name}</bdi>
  </span>`;

/** @param {number} strength */
const players = (strength) => (strength === 0 ? "a ghost" : `${strength} player${strength === 1 ? "" : "s"}`);

/** How many rounds old a sighting is. @param {{round: number}} seen @param {number} [round] */
const ageOf = (seen, round = seen.round) => round - seen.round;

/** What a token shows, in words. @param {Piece} unit */
function describeUnit({ team, number, strength, seen, defending }) {
  const sighting = seen ? `${players(seen.strength)} when seen in round ${seen.round}` : "strength secret";
  return `${team} unit ${number}, ${strength == null ? sighting : players(strength)}${defending ? ", Defending" : ""}`;
}

/**
 * The figure on a piece's face: its strength, its strength when last seen, or a question mark.
 * @param {{strength?: number | null, age?: number}} props An age makes it a sighting.
 */
export function Strength({ strength, age }) {
  if (strength == null) return html`<span class="token-secret">?</span>`;
  const figure = strength === 0 ? html`<${Icon} name="ghost" />` : strength;
  if (age == null) {
    return html`<span class="token-strength">
      ${strength > 0 && html`<${Icon} name="person" />`}
      ${figure}
    </span>`;
  }
  return html`
    <span class="token-strength is-sighting">${figure}${strength > 0 && "?"}</span>
    <span class="token-seen"><${Icon} name="eye" />${age > 0 && html`<small>${age}r</small>`}</span>
  `;
}

/** A unit's playing piece, sized by font-size. */
export const Token = memo((/** @type {{unit: Piece, round?: number}} */ { unit, round }) => {
  const { team, number, strength, seen, defending } = unit;
  const look = classes("token", `team-${team}`, strength === 0 && "is-ghost");
  const known =
    strength == null && seen ? { strength: seen.strength, age: ageOf(seen, round) } : { strength };
  return html`<span class=${look} role="img" aria-label=${describeUnit(unit)}>
    <${TeamMark} color=${team} />
    <${Strength} ...${known} />
    <span class="token-number">#${number}</span>
    ${defending && html`<${Icon} name="shield" />`}
  </span>`;
});
