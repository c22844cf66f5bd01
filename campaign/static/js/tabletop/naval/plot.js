// Plotting on the paper, for previews and warnings only: the server judges. Headings run clockwise from up.
import { ahead, distance, minus, plus, turned } from "../geometry.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** The server sends every field, even one that has a default.
 * @template T @typedef {T extends object ? {[K in keyof T]-?: Sent<T[K]>} : T} Sent */
/** @typedef {Sent<Shapes["naval.NavalView"]>} Paper */
/** @typedef {Paper["ships"][number]} Ship */
/** @typedef {import("../surface.js").Point} Point */
/**
 * What each task of a turn is given. `draft` is what has been entered and not yet sent.
 * @template D
 * @typedef {object} TaskContext
 * @property {Paper} board
 * @property {Shapes["naval.Orders"]} orders
 * @property {Ship[]} ready
 * @property {Ship} ship The one in hand.
 * @property {(ship: Ship) => void} pick
 * @property {Partial<D>} draft
 * @property {(changes: Partial<D>) => void} change
 * @property {(action: Shapes["naval.Action"]) => Promise<boolean>} act
 * @property {boolean} pending
 */
/**
 * What a task puts on the screen.
 * @typedef {object} TaskScreen
 * @property {string} hint
 * @property {boolean} [warning]
 * @property {unknown} [tools] Beside the name of the ship in hand.
 * @property {unknown} buttons
 * @property {unknown} [under] Drawn beneath the ships.
 * @property {unknown} [over]
 * @property {Ship[]} [ships] In place of the board's.
 * @property {(at: Point) => void} [onTap]
 * @property {number} [room] Inches to show around the fleets.
 * @property {boolean} [still] The player cannot zoom.
 * @property {Point} [blind] The eyes are shut, and the paper has slid this far.
 */

/** @param {Ship} ship */
export const bow = (ship) => ahead(ship.at, ship.heading, ship.kind.length / 2);
/** @param {Ship} ship @param {Point} point */
export const onShip = (ship, point) => plus(ship.at, turned(point, ship.heading));
/** @param {Paper} board @param {Ship} ship */
export const outline = (board, ship) => board.drawings[ship.kind.code].outline.map((p) => onShip(ship, p));
/** @param {Paper} board */
export const afloat = (board) => board.ships.filter((ship) => ship.fate === "afloat");
/** The enemy's ships, nearest first. @param {Paper} board @param {Ship} ship */
export const foes = (board, ship) =>
  afloat(board)
    .filter((other) => other.side !== ship.side)
    .sort((a, b) => distance(a.at, ship.at) - distance(b.at, ship.at));

/** How far a point lies off the sheet. @param {Paper} board @param {Point} at */
export const offSheet = ({ corner, measures: { sheet } }, at) =>
  Math.max(0, ...minus(at, corner).map((along, axis) => Math.max(-along, along - sheet[axis])));

/** Another ship whose hull this one's overlaps. @param {Paper} board @param {Ship} ship @param {Ship[]} ships */
export function fouled(board, ship, ships) {
  /** @param {Point[]} hull @param {Point[]} other */
  const clear = (hull, other) =>
    hull.some(([x0, y0], index) => {
      const [x1, y1] = hull[(index + 1) % hull.length];
      return other.every(([x, y]) => (y1 - y0) * (x - x0) > (x1 - x0) * (y - y0));
    });
  const own = outline(board, ship);
  return ships
    .filter(
      (other) => other.id !== ship.id && distance(other.at, ship.at) < other.kind.length + ship.kind.length,
    )
    .find((other) => !clear(own, outline(board, other)) && !clear(outline(board, other), own));
}

/** A player alone draws the second fleet in blue. @param {Paper} board @param {Ship} ship */
export const ink = (board, ship) => (ship.side && alone(board) ? "blue" : ship.captain);
/** @param {Paper} board */
export const alone = ({ sides }) => sides[0][0] === sides[1][0];
