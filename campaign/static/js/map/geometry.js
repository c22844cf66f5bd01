// What can be worked out from a chart alone, once.

/** @typedef {{x: number, y: number}} Point */
/**
 * @typedef {object} Territory
 * @property {string} id
 * @property {string} name
 * @property {string} continent
 * @property {string[]} neighbors
 * @property {number} x
 * @property {number} y
 * @property {string} [outline]
 * @property {Point & {lines: string[]} | null} [label]
 */
/** @typedef {{id: string, name: string, bonus: number, color?: string, x?: number, y?: number}} Continent */
/**
 * @typedef {object} Chart
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {Territory[]} territories
 * @property {Continent[]} continents
 * @property {{ends: string[], path: string}[]} [routes]
 * @property {string} [scenery]
 * @property {string} [picture] The address of a background.
 */
/** @typedef {ReturnType<typeof survey>} Survey */

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Chart} chart */
export function survey(chart) {
  const places = new Map(chart.territories.map((place) => [place.id, place]));
  const borders = chart.territories.flatMap((from) =>
    from.neighbors.flatMap((id) => places.get(id) ?? []).map((to) => ({ from, to })),
  );
  const lengths = borders.map(({ from, to }) => distance(from, to)).sort((a, b) => a - b);
  return {
    chart,
    places,
    borders,
    /** The length of a shortish step, which sets the scale of everything drawn on the map. */
    spacing: lengths[Math.floor(lengths.length / 3)] || chart.width / 8,
    oneWays: borders.filter(({ from, to }) => !to.neighbors.includes(from.id)),
    continents: chart.continents.map((continent, index) => ({
      ...continent,
      color: continent.color || `hsl(${(index * 137) % 360} 45% 62%)`,
      members: chart.territories.filter((place) => place.continent === continent.id),
    })),
  };
}

/** A territory's outline, or a disc if it has none. @param {Territory} place @param {number} spacing */
export function outlineOf({ outline, x, y }, spacing) {
  const r = spacing / 3;
  return outline || `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/**
 * Path data for a short arrow half-way between two points.
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 */
export function arrowBetween(from, to, length) {
  const reach = Math.min(0.25, length / 2 / (distance(from, to) || 1));
  const at = (/** @type {number} */ t) => `${from.x + (to.x - from.x) * t} ${from.y + (to.y - from.y) * t}`;
  return `M${at(0.5 - reach)}L${at(0.5 + reach)}`;
}

/** @param {Chart} chart */
export function graticule({ width, height }) {
  const step = Math.max(width, height) / 18;
  const marks = (/** @type {number} */ span) =>
    Array.from({ length: Math.ceil(span / step) + 41 }, (_, i) => (i - 20) * step);
  const [xs, ys] = [marks(width), marks(height)];
  return [
    ...xs.map((x) => `M${x} ${ys[0]}V${ys.at(-1)}`),
    ...ys.map((y) => `M${xs[0]} ${y}H${xs.at(-1)}`),
  ].join("");
}

/**
 * The style that centres an element on a spot, tied to a point of the chart so that it follows the camera.
 * @param {Chart} chart @param {number} k The pixels to a chart unit. @param {Point} point @param {Point} spot
 */
export const anchored = ({ width, height }, k, { x, y }, spot) => ({
  left: `${(100 * x) / width}%`,
  top: `${(100 * y) / height}%`,
  transform: `translate(${Math.round(spot.x - x * k)}px, ${Math.round(spot.y - y * k)}px) translate(-50%, -50%)`,
});
