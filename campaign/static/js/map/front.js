// The front line: the borders at which two teams' land meets.
import { html, memo, useEffect, useState } from "../ui/preact.js";
import { distance } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Survey} Survey */
/** @typedef {import("./geometry.js").Territory} Territory */

/** How many numbers each step of a path takes. @type {Record<string, number>} */
const NUMBERS = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7 };
/** Two outlines are one border where they are closer than this part of a step. */
const TOUCHING = 1 / 60;
/** A side is cut into no more parts than this, however far it runs. */
const MOST_PARTS = 200;

/** The corners of each ring of an outline. A curve counts as its chord. @param {string} path */
function ringsOf(path) {
  /** @type {Point[][]} */
  const rings = [];
  let at = { x: 0, y: 0 };
  for (const [, letter, text] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    const [kind, numbers] = [letter.toLowerCase(), text.match(/-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi) ?? []];
    if (kind === "m") rings.push([]);
    const ring = rings[rings.length - 1];
    if (kind === "z") ring.push((at = ring[0]));
    for (let end = NUMBERS[kind]; end <= numbers.length; end += NUMBERS[kind]) {
      const from = letter === kind ? at : { x: 0, y: 0 };
      const x = kind === "v" ? at.x : from.x + Number(numbers[end - (kind === "h" ? 1 : 2)]);
      ring.push((at = { x, y: kind === "h" ? at.y : from.y + Number(numbers[end - 1]) }));
    }
  }
  return rings;
}

/** The same line, with its points about `gap` apart at most. @param {Point[]} ring @param {number} gap */
function dense(ring, gap) {
  const points = ring.slice(0, 1);
  for (let n = 1; n < ring.length; n++) {
    const [a, b] = [ring[n - 1], ring[n]];
    const parts = Math.min(MOST_PARTS, Math.ceil(distance(a, b) / gap));
    for (let part = 1; part <= parts; part++)
      points.push({ x: a.x + ((b.x - a.x) * part) / parts, y: a.y + ((b.y - a.y) * part) / parts });
  }
  return points;
}

/** @type {WeakMap<Territory, {rings: Point[][], touches: (point: Point) => boolean}>} */
const traced = new WeakMap();

/**
 * An outline's points, and a quick test of whether another point lies on it.
 * @param {Territory} place @param {number} gap
 */
function trace(place, gap) {
  const known = traced.get(place);
  if (known) return known;
  const rings = ringsOf(place.outline ?? "").map((ring) => dense(ring, gap));
  /** @param {number} x @param {number} y */
  const cell = (x, y) => Math.floor(x / gap) * 0x8000 + Math.floor(y / gap);
  const cells = new Set(rings.flat().map(({ x, y }) => cell(x, y)));
  /** @param {Point} point */
  function touches({ x, y }) {
    const corner = cell(x - gap / 2, y - gap / 2);
    return [0, 1, 0x8000, 0x8001].some((beside) => cells.has(corner + beside));
  }
  traced.set(place, { rings, touches });
  return { rings, touches };
}

/** @param {{from: Territory, to: Territory, gap: number}} props */
function drawBorder({ from, to, gap }) {
  const { touches } = trace(to, gap);
  const steps = trace(from, gap).rings.flatMap((ring) => {
    const shared = ring.map(touches);
    return ring.flatMap(({ x, y }, n) =>
      shared[n] && (shared[n - 1] || shared[n + 1])
        ? `${shared[n - 1] ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`
        : [],
    );
  });
  return html`<path d=${steps.join("")} /><path d=${steps.join("")} />`;
}
const Border = memo(drawBorder);

/**
 * It is first traced after the board's first frame, an outline at a time, so that no tap waits behind it.
 * @param {{survey: Survey, owners: Record<string, string>}} props
 */
export function Front({ survey: { borders, spacing }, owners }) {
  const [due, setDue] = useState(false);
  const owner = (/** @type {Territory} */ { id }) => Object.hasOwn(owners, id) && owners[id];
  const fronts = borders
    .filter(({ from, to }) => owner(from) && owner(to) && owner(from) !== owner(to))
    .filter(({ from, to }) => from.id < to.id || !to.neighbors.includes(from.id));
  useEffect(() => {
    const untraced = [...new Set(fronts.flatMap(({ from, to }) => [from, to]))];
    let timer = setTimeout(function next() {
      const place = untraced.pop();
      if (!place) return setDue(true);
      trace(place, spacing * TOUCHING);
      timer = setTimeout(next);
    });
    return () => clearTimeout(timer);
  }, []);
  return html`<g class="map-front">
    ${due &&
      fronts.map(
        ({ from, to }) =>
          html`<${Border} key="${from.id} ${to.id}" from=${from} to=${to} gap=${spacing * TOUCHING} />`,
      )}
  </g>`;
}
