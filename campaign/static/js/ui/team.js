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

/** What a token shows, in words. @param {Piece} unit */
function describeUnit({ team, number, strength, seen, defending }) {
  const sighting = seen ? `${players(seen.strength)} when seen in round ${seen.round}` : "strength secret";
  return `${team} unit ${number}, ${strength == null ? sighting : players(strength)}${defending ? ", Defending" : ""}`;
}

/**
 * What one unit's token shows, or a team's pile: their strength, their strength when last seen, or neither.
 * @param {readonly Piece[]} units
 * @param {boolean} [tagged] A single unit then wears its own number on a tag.
 */
export function faceOf(units, tagged) {
  const [{ team, number }, depth] = [units[0], units.length];
  const figures = units.map(({ strength, seen }) => strength ?? seen?.strength);
  return {
    team,
    depth,
    figure: figures.includes(undefined)
      ? null
      : figures.reduce((/** @type {number} */ sum, n = 0) => sum + n, 0),
    sure: units.every(({ strength }) => strength != null),
    defending: units.some(({ defending }) => defending),
    tag: tagged && depth === 1 ? number : null,
    said: depth > 1 ? `${depth} ${team} units` : describeUnit(units[0]),
  };
}

/**
 * A piece's one figure. A pile whose strength is secret tells how many units it has.
 * @param {ReturnType<typeof faceOf>} face
 */
function figureOf({ figure, sure, depth }) {
  if (figure == null) return html`<span class="token-secret">${depth > 1 ? `×${depth}` : "?"}</span>`;
  return html`<span class=${classes("token-strength", !sure && "is-sighting")}>
    ${figure || html`<${Icon} name="ghost" />`}
    ${!sure && html`<small>?</small>`}
  </span>`;
}

/** A playing piece, sized by font-size. */
export const Face = memo((/** @type {ReturnType<typeof faceOf>} */ face) => {
  const { team, depth, figure, sure, defending, tag, said } = face;
  const look = classes(
    "token",
    `team-${team}`,
    sure && figure === 0 && "is-ghost",
    depth > 1 && "pile",
    tag && "has-tag",
  );
  return html`<span class=${look} role="img" aria-label=${said}>
    <svg viewBox="-3 -3 46 46" aria-hidden="true">
      ${(depth > 1 ? [7, 2.5, -2] : [2.5, 0]).map(
        (y) => html`<path d=${SHAPES[team]} transform="translate(0 ${y})" />`,
      )}
    </svg>
    ${figureOf(face)}
    ${tag && html`<span class="token-number">#${tag}</span>`}
    ${defending && html`<${Icon} name="shield" />`}
  </span>`;
});

/** A unit off the map, where it is known by its number. @param {{unit: Piece}} props */
export const Token = ({ unit }) => html`<${Face} ...${faceOf([unit], true)} />`;
