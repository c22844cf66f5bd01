// Ships in pencil, and the handles by which they are picked up.
import { classes, html, useRef } from "../../ui/preact.js";
import { distance, shorterTurn } from "../geometry.js";
import { Grip, useSurface } from "../surface.js";
import { ink } from "./plot.js";

/** @typedef {import("./plot.js").Paper} Paper */
/** @typedef {import("./plot.js").Ship} Ship */
/** @typedef {import("./plot.js").Point} Point */

const CROSS = "M0 0-.06-.15h.12zl.15-.06v.12zl.06.15h-.12zl-.15.06v-.12z";

/** Short strokes scattered over a square inch: the tooth of the paper, which a pencil skips.
 * @param {number} count @param {number} length */
function specks(count, length) {
  const scatter = (/** @type {number} */ n) =>
    Math.abs((Math.sin(n * 12.9898 + count) * 43758.5) % 1).toFixed(3);
  return Array.from({ length: count }, (_, n) => `M${scatter(n)} ${scatter(n + 0.5)}h${length}`).join("");
}
const [TOOTH, FIBRES] = [specks(420, 0.02), specks(26, 0.07)];

/** Coloured pencil: one side's hulls are hatched and the other's cross-hatched, so colour is not the only clue. */
export const Hatching = () =>
  html`<defs>
    ${["M0 .03h.06", "M0 .03h.06M.03 0v.06"].map(
      (d, side) => html`<pattern
        id="naval-hatch-${side}"
        class="naval-hatch"
        width=".06"
        height=".06"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(38)"
      >
        <path d=${d} />
      </pattern>`,
    )}
    <pattern
      id="naval-grain"
      width="1"
      height="1"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(-24)"
    >
      <path class="naval-tooth" d=${TOOTH} />
      <path class="naval-fibre" d=${FIBRES} />
    </pattern>
  </defs>`;

/** @param {{board: Paper, ship: Ship, class?: string}} props */
export function Hull({ board, ship, ...rest }) {
  const { outline, turrets, radius: r, funnel } = board.drawings[ship.kind.code];
  // The angle is not wrapped at 360, so that a turn through north is animated the short way.
  const heading = useRef(ship.heading);
  heading.current += shorterTurn(heading.current, ship.heading);
  const transform = `translate(${ship.at[0]}px, ${ship.at[1]}px) rotate(${heading.current}deg)`;
  const points = outline.join(" ");
  const sinking = ship.damage.length === ship.kind.points;

  /** @param {Point} at @param {number} index */
  function turret([x, y], index) {
    const until = ship.silent[index];
    const state = until === null ? "is-lost" : until > 0 && until >= board.turn && "is-jammed";
    const guns = Array.from(
      { length: ship.kind.guns },
      (_, gun) => (gun - (ship.kind.guns - 1) / 2) * r * 0.6,
    );
    const barrels = guns.map((across) => `M${x + across} ${y}v${Math.sign(y) * r * 1.8}`).join("");
    return html`<g class=${classes("naval-turret", state)}>
      ${until !== null && html`<path d=${barrels} />`}
      <circle cx=${x} cy=${y} r=${r} />
    </g>`;
  }
  return html`<g
    class=${classes("naval-hull", `team-${ink(board, ship)}`, sinking && "is-sinking", rest.class)}
    style=${{ transform }}
    data-hull=${rest.class ? null : ship.id}
  >
    <polygon class="naval-wash" points=${points} />
    <polygon points=${points} fill="url(#naval-hatch-${ship.side})" />
    <polygon class="naval-retrace" points=${points} transform="rotate(${ship.id % 2 ? 2 : -2}) scale(1.02)" />
    <path d="M${-r * 1.5} 0H${r * 1.5}M0 0V${funnel[1]}" />
    <circle class="naval-funnel" cx=${funnel[0]} cy=${funnel[1]} r=${r * 0.45} />
    ${turrets.map(turret)}
    ${board.flagships.includes(ship.id) &&
      html`<path
        class="naval-flag"
        d="M0 ${ship.kind.length / 2}v.24l.17-.06L0 ${ship.kind.length / 2 + 0.11}"
      />`}
  </g>`;
}

/**
 * Handwriting that stays upright and legible at any zoom.
 * @param {{at: Point, drop?: number, class?: string, children?: unknown}} props
 */
export function Writing({ at, drop = 0, children, ...rest }) {
  const { pixel, turn } = useSurface();
  const scale = Math.max(pixel, 0.012);
  return html`<g
    class=${classes("naval-writing", rest.class)}
    style=${{ transform: `translate(${at[0]}px, ${at[1]}px)` }}
  >
    <text transform="rotate(${-turn}) translate(0 ${drop}) scale(${scale})" y="11">${children}</text>
  </g>`;
}

/** @param {{ship: Ship, flagship: boolean}} props */
export function Name({ ship, flagship }) {
  const upwards = Math.cos(((ship.heading + useSurface().turn) * Math.PI) / 180);
  const staff = flagship ? 0.22 * Math.max(upwards, 0) : 0;
  return html`<${Writing} at=${ship.at} drop=${ship.kind.length * (0.22 + 0.3 * Math.abs(upwards)) + staff}>
    ${ship.name}
    ${ship.damage &&
      html`<tspan class="naval-left">
        ${" "}${ship.kind.points - ship.damage.length}/${ship.kind.points}
      </tspan>`}
  <//>`;
}

/** @param {{board: Paper, ship: Ship}} props */
export const Wreck = ({ board, ship }) =>
  html`<g class="naval-wreck team-${ink(board, ship)}">
    <path d="${CROSS}M-.34 0h.12m.44 0h.12" transform="translate(${ship.at}) rotate(${ship.heading + 90})" />
    <${Writing} at=${ship.at} drop=${0.16}>${ship.name}<//>
  </g>`;

/** @param {{board: Paper, ship: Ship}} props */
export const Wake = ({ board, ship }) =>
  ship.wake.length > 0 &&
  html`<g class="naval-wake team-${ink(board, ship)}">
    <circle cx=${ship.wake[0][0]} cy=${ship.wake[0][1]} r=".03" />
    <polyline points=${[...ship.wake, ship.at].join(" ")} />
  </g>`;

/** The loop that a pencil draws round a ship. @param {{ship: Ship, class?: string}} props */
export const Loop = ({ ship, ...rest }) =>
  html`<path
    class=${classes("naval-loop", rest.class)}
    d="M.3-.95C-1-1.2-1.3.6-.3.95S1.3.2.85-.6Q.5-1.1-.3-1.08"
    transform="translate(${ship.at}) scale(${ship.kind.length / 2 + 0.14})"
  />`;

/**
 * A handle on each ship, none of which reaches over its neighbour.
 * @param {{ships: Ship[], picked?: Ship, verb: string, onTap: (ship: Ship) => void,
 *   onDrag?: (ship: Ship, to: Point) => void}} props
 */
export function Handles({ ships, picked, verb, onTap, onDrag }) {
  const { pixel } = useSurface();
  const room = (/** @type {Ship} */ ship) =>
    Math.max(
      12,
      Math.min(...ships.filter((s) => s !== ship).map((s) => distance(s.at, ship.at) / pixel / 2)),
    );
  return ships.map(
    (ship) => html`<${Grip}
      key=${ship.id}
      id=${ship.id}
      at=${ship.at}
      radius=${Math.min(22, room(ship))}
      label="${verb} ${ship.name}"
      pressed=${ship.id === picked?.id}
      onTap=${() => onTap(ship)}
      onDrag=${onDrag && ((/** @type {Point} */ to) => onDrag(ship, to))}
    />`,
  );
}

/** A small round handle, for a heading. @param {{at: Point, label: string, onDrag: (to: Point) => void}} props */
export function Knob(props) {
  const { pixel } = useSurface();
  return html`<${Grip} id="knob" ...${props}>
    <circle class="naval-knob" cx=${props.at[0]} cy=${props.at[1]} r=${7 * pixel} />
  <//>`;
}
