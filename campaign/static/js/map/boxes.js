// Rectangles on the screen, and the room that text needs there.
import { clamp } from "./geometry.js";

/** A rectangle, by its centre. @typedef {{x: number, y: number, w: number, h: number}} Box */

/** Boxes that were set edge to edge must not collide by a rounding error. */
const HAIR = 0.01;
/** As in css/map.css. */
const FACES = { name: "600 100px system-ui, sans-serif", display: '800 100px "Big Shoulders", sans-serif' };

/** @param {Box} a @param {Box} b */
export const collide = (a, b, margin = -HAIR) =>
  Math.abs(a.x - b.x) < (a.w + b.w) / 2 + margin && Math.abs(a.y - b.y) < (a.h + b.h) / 2 + margin;

/** The area that two boxes share. @param {Box} a @param {Box} b */
export const overlap = (a, b) =>
  Math.max(0, Math.min(a.w, b.w, (a.w + b.w) / 2 - Math.abs(a.x - b.x))) *
  Math.max(0, Math.min(a.h, b.h, (a.h + b.h) / 2 - Math.abs(a.y - b.y)));

/** The nearest position that lies wholly inside a frame. @template {Box} T @param {T} box @param {Box} frame */
export function within(box, frame) {
  const x = clamp(box.x, frame.x - (frame.w - box.w) / 2, frame.x + (frame.w - box.w) / 2);
  const y = clamp(box.y, frame.y - (frame.h - box.h) / 2, frame.y + (frame.h - box.h) / 2);
  return x === box.x && y === box.y ? box : { ...box, x, y };
}

/**
 * The nearest position, within reach, at which a box touches no other. There it lies edge to edge with them.
 * @param {Box} box @param {Box[]} others @param {Box} frame @param {number} reach
 */
export function nearestFree(box, others, frame, reach) {
  const near = others.filter((other) => collide(box, other, reach));
  const isFree = (/** @type {Box} */ spot) => !near.some((other) => collide(spot, other));
  if (isFree(box)) return box;
  /** @param {"x" | "y"} axis @param {"w" | "h"} side */
  const shifts = (axis, side) =>
    [
      0,
      ...near.flatMap((o) => [-1, 1].map((sign) => o[axis] + (sign * (o[side] + box[side])) / 2 - box[axis])),
    ]
      .filter((by) => Math.abs(by) <= reach)
      .sort((a, b) => Math.abs(a) - Math.abs(b));
  const dys = shifts("y", "h");
  let [best, least] = [box, Infinity];
  for (const dx of shifts("x", "w")) {
    for (const dy of dys) {
      if (dx * dx + dy * dy >= least) break;
      const spot = within({ ...box, x: box.x + dx, y: box.y + dy }, frame);
      if (isFree(spot)) [best, least] = [spot, dx * dx + dy * dy];
    }
  }
  return best;
}

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** @type {Map<string, number>} */
const widths = new Map();
document.fonts.addEventListener("loadingdone", () => widths.clear());

/** The width of the longest line, in ems. @param {readonly string[]} lines @param {keyof FACES} face */
export function emsOf(lines, face = "name") {
  const key = `${face} ${lines.join("\n")}`;
  if (!widths.has(key)) {
    pen.font = FACES[face];
    widths.set(key, Math.max(0, ...lines.map((line) => pen.measureText(line).width / 100)));
  }
  return widths.get(key) ?? 0;
}

/** Breaks a long name at the space nearest its middle. @param {string} name */
export function linesOf(name) {
  const text = name.length > 30 ? `${[...name].slice(0, 28).join("")}…` : name;
  const offCentre = (/** @type {number} */ at) => Math.abs(at - text.length / 2);
  const [at] = [...text.matchAll(/ /g)]
    .map((match) => match.index)
    .sort((a, b) => offCentre(a) - offCentre(b));
  return text.length > 10 && at ? [text.slice(0, at), text.slice(at + 1)] : [text];
}
