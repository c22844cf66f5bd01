// Each edit gives a new chart. The server then fits land and routes to it.
import { clamp, distance } from "../../map/geometry.js";

/** @typedef {import("../../types.js").Chart} Chart */
/** @typedef {Chart["territories"][number]} Territory */
/** @typedef {Chart["continents"][number]} Continent */
/** @typedef {import("../../map/geometry.js").Point} Point */
/** Which way a border may be crossed, seen from one side. @typedef {"both" | "out" | "in" | "none"} Way */

/** @type {Chart} */
export const BLANK = {
  name: "Our field",
  width: 1600,
  height: 900,
  territories: [],
  continents: [{ id: "continent-1", name: "Continent 1", bonus: 2 }],
  grown: true,
};
/** A new territory borders those that lie within this multiple of the distance to the nearest. */
const NEIGHBOR_RANGE = 1.3;

/** @param {string} noun @param {{id: string, name: string}[]} taken */
function unusedName(noun, taken) {
  for (let number = taken.length + 1; ; number++) {
    const [id, name] = [`${noun.toLowerCase()}-${number}`, `${noun} ${number}`];
    if (!taken.some((other) => other.id === id || other.name === name)) return { id, name };
  }
}

/** @param {Chart} chart @param {Point} point */
const clamped = ({ width, height }, { x, y }) => ({
  x: Math.round(clamp(x, 0, width)),
  y: Math.round(clamp(y, 0, height)),
});

/** @param {Chart} chart @param {string} id @param {Partial<Territory>} changes @returns {Chart} */
const territoryChanged = (chart, id, changes) => ({
  ...chart,
  territories: chart.territories.map((t) => (t.id === id ? { ...t, ...changes } : t)),
});

/** @param {Chart} chart @param {string} id @param {string} name */
export const renamed = (chart, id, name) => territoryChanged(chart, id, { name, label: null });

/**
 * The new territory comes last, joined to those nearest it.
 * @param {Chart} chart
 * @param {Point} point
 * @returns {Chart}
 */
export function withTerritory(chart, point) {
  const near = [...chart.territories].sort((a, b) => distance(a, point) - distance(b, point)).slice(0, 3);
  const continent = near[0]?.continent ?? chart.continents[0].id;
  const fresh = {
    ...unusedName("Territory", chart.territories),
    ...clamped(chart, point),
    continent,
    neighbors: [],
  };
  return near
    .filter((t) => distance(t, point) <= NEIGHBOR_RANGE * distance(near[0], point))
    .reduce((grown, t) => withBorder(grown, fresh.id, t.id, "both"), {
      ...chart,
      territories: [...chart.territories, fresh],
    });
}

/**
 * The server finds new spots for the names of both continents.
 * @param {Chart} chart @param {string} id @param {string} continent
 */
export function repainted(chart, id, continent) {
  const was = chart.territories.find((t) => t.id === id)?.continent ?? continent;
  const painted = territoryChanged(chart, id, { continent });
  if (was === continent) return painted;
  return [was, continent].reduce((next, each) => continentChanged(next, each, { x: 0, y: 0 }), painted);
}

/** A test of whether a point lies within any of these outlines. @param {string[]} outlines */
function landOf(outlines) {
  const canvas = document.createElement("canvas").getContext("2d");
  const shapes = outlines.map((outline) => new Path2D(outline));
  return (/** @type {Point} */ { x, y }) => shapes.some((shape) => canvas?.isPointInPath(shape, x, y));
}

/**
 * A territory keeps its outline for as long as its point stays inside it.
 * @param {Chart} chart
 * @param {Territory} territory
 * @param {Point} point
 */
export function moved(chart, { id, outline = "" }, point) {
  const at = clamped(chart, point);
  return territoryChanged(chart, id, { ...at, label: null, outline: landOf([outline])(at) ? outline : "" });
}

/** @param {Chart} chart @param {string} id @returns {Chart} */
export const withoutTerritory = (chart, id) => ({
  ...chart,
  territories: chart.territories
    .filter((t) => t.id !== id)
    .map((t) => ({ ...t, neighbors: t.neighbors.filter((other) => other !== id) })),
  routes: chart.routes?.filter(({ ends }) => !ends.includes(id)),
});

/** @param {Territory} from @param {Territory} to @returns {Way} */
export function wayBetween(from, to) {
  const [out, back] = [from.neighbors.includes(to.id), to.neighbors.includes(from.id)];
  return out ? (back ? "both" : "out") : back ? "in" : "none";
}

/** @param {Chart} chart @param {string} from @param {string} to @param {Way} way @returns {Chart} */
export function withBorder(chart, from, to, way) {
  /** @param {Territory} t @param {string} other @param {boolean} open */
  const side = (t, other, open) => ({
    ...t,
    neighbors: [...t.neighbors.filter((id) => id !== other), ...(open ? [other] : [])],
  });
  return {
    ...chart,
    territories: chart.territories.map((t) => {
      if (t.id === from) return side(t, to, way === "both" || way === "out");
      return t.id === to ? side(t, from, way === "both" || way === "in") : t;
    }),
    routes: chart.routes?.filter(({ ends }) => way !== "none" || !(ends.includes(from) && ends.includes(to))),
  };
}

/** @param {Chart} chart @returns {Chart} */
export const withContinent = (chart) => ({
  ...chart,
  continents: [...chart.continents, { ...unusedName("Continent", chart.continents), bonus: 2 }],
});

/** @param {Chart} chart @param {string} id @param {Partial<Continent>} changes @returns {Chart} */
export const continentChanged = (chart, id, changes) => ({
  ...chart,
  continents: chart.continents.map((c) => (c.id === id ? { ...c, ...changes } : c)),
});

/** Its territories go to the first continent left. @param {Chart} chart @param {string} id @returns {Chart} */
export function withoutContinent(chart, id) {
  const continents = chart.continents.filter((c) => c.id !== id);
  const territories = chart.territories.map((t) =>
    t.continent === id ? { ...t, continent: continents[0].id } : t,
  );
  return { ...chart, continents, territories };
}

/** The spot of water on a coarse grid that has the most room, if there is any. @param {Chart} chart */
export function openWater({ width, height, territories, scenery = "" }) {
  const spots = Array.from({ length: 19 * 11 }, (_, i) => ({
    x: (width * (1 + (i % 19))) / 20,
    y: (height * (1 + Math.floor(i / 19))) / 12,
  }));
  const isLand = landOf([scenery, ...territories.map(({ outline = "" }) => outline)]);
  const land = new Set(spots.filter(isLand));
  const taken = [...territories, ...land];
  const middle = { x: width / 2, y: height / 2 };
  const room = (/** @type {Point} */ spot) =>
    Math.min(width / 7, ...taken.map((other) => distance(other, spot))) - distance(middle, spot) / 20;
  const water = spots.filter((spot) => !land.has(spot)).map((spot) => ({ spot, room: room(spot) }));
  return water.sort((a, b) => b.room - a.room).at(0)?.spot;
}
