// Measuring on a table, as campaign/tabletop/geometry.py does, for previews only: the server judges.
// x runs right and y down, and headings are degrees clockwise from up.

/** @typedef {[number, number]} Point */

/** @param {Point} a @param {Point} b @returns {Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @param {Point} a @param {Point} b @returns {Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(...minus(a, b));

/** From 0 up to 360. @param {number} degrees */
const wrapped = (degrees) => ((degrees % 360) + 360) % 360;

/** The point, rotated clockwise about the origin. @param {Point} point @param {number} degrees @returns {Point} */
export function turned([x, y], degrees) {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/** @param {Point} start @param {number} heading @param {number} length */
export const ahead = (start, heading, length) => plus(start, turned([0, -length], heading));
/** @param {Point} from @param {Point} to */
export const bearing = (from, to) => wrapped((Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI);
/** The shorter turn between two headings: -180 to 180, positive clockwise. @param {number} from @param {number} to */
export const shorterTurn = (from, to) => wrapped(to - from + 180) - 180;
