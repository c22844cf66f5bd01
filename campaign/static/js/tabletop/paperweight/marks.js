// Pencil marks on the table: reach, arc and range, footsteps and lines of fire.
import { classes, html, useMemo } from "../../ui/preact.js";
import { ahead, bearing } from "../geometry.js";
import { Grip, useSurface } from "../surface.js";
import { figureOf, lengthOf, spread, standing } from "./sight.js";

/** @import {Figure, Point, View} from "./types.js" */

/** All that it can step straight to, with the part that takes one step drawn darker.
 * @param {{board: View, figure: Figure, reach: number}} props */
export function Reach({ board, figure, reach }) {
  const step = lengthOf(board, figure, "move");
  const outlines = useMemo(
    () =>
      (standing(figure) && step < reach ? [reach, step] : [reach]).map((length) =>
        spread(board, board.stops_steps, figure.at, length, { radius: figure.radius }),
      ),
    [board, figure, reach],
  );
  return reach > 0 && outlines.map((points) => html`<polygon class="pw-reach" points=${points} />`);
}

/** The front half circle, as far as its Range. @param {{board: View, figure: Figure}} props */
export function Arc({ board, figure }) {
  const range = lengthOf(board, figure, "range");
  const half = { first: figure.facing - 90, sweep: 180 };
  return (
    range > 0 &&
    html`<polygon
      class="pw-arc"
      points=${spread(board, board.stops_shots, figure.at, range + figure.radius, half)}
    />`
  );
}

/** @param {{board: View}} props */
export const Trails = ({ board }) =>
  [...new Set(board.trails.map((trail) => trail.figure))].map((id) => {
    const way = board.trails.filter((trail) => trail.figure === id).map((trail) => trail.start);
    return html`<polyline class="pw-trail" points=${[...way, figureOf(board, id)?.at].join(" ")} />`;
  });

/** @param {{from?: Figure, to?: Figure, firm?: boolean}} props */
export const Shot = ({ from, to, firm }) =>
  from &&
  to &&
  html`<g class=${classes("pw-shot", firm && "is-firm")}>
    <path d="M${from.at}L${to.at}" />
    <circle cx=${to.at[0]} cy=${to.at[1]} r=${to.radius + 0.5} />
  </g>`;

/** A knob that is dragged round a point to turn something.
 * @param {{about: Point, facing: number, clear: number, label: string, onTap?: () => void,
 *   onTurn: (facing: number, dropped: boolean, byKey?: boolean) => void}} props */
export function Knob({ about, facing, clear, label, onTurn, onTap }) {
  const { pixel } = useSurface();
  const at = ahead(about, facing, clear + 40 * pixel);
  /** @param {Point} to @param {boolean} dropped @param {boolean} [byKey] */
  const drag = (to, dropped, byKey) => onTurn(Math.round(bearing(about, to)), dropped, byKey);
  return html`<${Grip} id="knob" class="pw-knob" at=${at} label=${label} onDrag=${drag} onTap=${onTap}>
    <g transform="translate(${at}) rotate(${facing}) scale(${pixel})">
      <circle r="13" />
      <path d="M-7 2Q0-6 7 2M-7-3v5h5M7-3v5H2" />
    </g>
  <//>`;
}
