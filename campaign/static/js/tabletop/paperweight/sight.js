// Shapes for showing reach and range, cut by the obstacles that the server lists. The server judges.
import { ahead, distance, turned } from "../geometry.js";

/** @import {Figure, Obstacle, Point, View} from "./types.js" */

const CLEARANCE = 0.003; // So that rounding never leaves a figure inside what it was slid against.

/** @param {Point} point @returns {Point} */
export const rounded = ([x, y]) => [Number(x.toFixed(3)), Number(y.toFixed(3))];

/** @param {Figure} figure */
export const standing = (figure) => !figure.fate && figure.aboard == null;
/** @param {View} board @param {number} [id] */
export const figureOf = (board, id) => board.figures.find((figure) => figure.id === id);
/** @param {View} board @param {Figure} figure @param {"move" | "range"} trait */
export const lengthOf = (board, figure, trait) => board.measures.levels[figure.design[trait]].length;

/**
 * How far a base goes before it meets an obstacle.
 * @param {Point} from
 * @param {number} heading
 * @param {number} radius
 * @param {Obstacle} obstacle
 */
function runTo(from, heading, radius, { start, end, radius: thick }) {
  const room = radius + thick + CLEARANCE;
  /** Seen with the ray going up from the origin. @param {Point} point */
  const seen = ([x, y]) => turned([x - from[0], y - from[1]], -heading);
  const [[x0, y0], [x1, y1]] = [seen(start), seen(end)];
  /** @param {number} x @param {number} y */
  const toEnd = (x, y) => (y < 0 && Math.abs(x) < room ? -y - Math.sqrt(room ** 2 - x ** 2) : Infinity);
  const length = distance(start, end);
  const [dx, dy] = [(x1 - x0) / length, (y1 - y0) / length];
  const aside = x0 * dy - y0 * dx;
  const toSide = Math.max(0, (Math.abs(aside) - room) / Math.abs(dx));
  const along = -x0 * dx + (-toSide - y0) * dy;
  const meetsSide = aside * dx > 0 && along >= 0 && along <= length;
  return Math.max(0, Math.min(toEnd(x0, y0), toEnd(x1, y1), meetsSide ? toSide : Infinity));
}

/**
 * How far a base can go along a heading, and what stops it there, if not its own reach.
 * @param {View} board @param {Obstacle[]} obstacles @param {Point} from @param {number} heading @param {number} reach
 */
export function run({ measures: { width, height } }, obstacles, from, heading, reach, radius = 0) {
  const way = ahead([0, 0], heading, 1);
  const edges = [width, height].map((size, axis) => {
    const room = (way[axis] > 0 ? size - from[axis] : from[axis]) - radius - CLEARANCE;
    return {
      length: Math.abs(way[axis]) < 1e-9 ? Infinity : Math.max(0, room) / Math.abs(way[axis]),
      by: "edge",
    };
  });
  const stops = obstacles.map((obstacle) => ({
    length: runTo(from, heading, radius, obstacle),
    by: obstacle.name,
  }));
  return [...edges, ...stops].reduce((best, stop) => (stop.length < best.length ? stop : best), {
    length: reach - CLEARANCE,
    by: "",
  });
}

/**
 * The outline of all that can be reached between two headings, as a polygon's points.
 * @param {View} board @param {Obstacle[]} obstacles @param {Point} from @param {number} reach
 */
export function spread(board, obstacles, from, reach, { radius = 0, first = 0, sweep = 360 } = {}) {
  const near = obstacles.filter(
    ({ start, end, radius: thick }) => distance(from, start) - distance(start, end) < reach + radius + thick,
  );
  const rim = Array.from({ length: sweep + 1 }, (_, degree) =>
    rounded(ahead(from, first + degree, run(board, near, from, first + degree, reach, radius).length)),
  );
  return (sweep < 360 ? [from, ...rim] : rim).join(" ");
}
