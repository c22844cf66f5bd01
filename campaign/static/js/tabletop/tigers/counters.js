// The paper counters, and the lines drawn between them.
import { classes, html } from "../../ui/preact.js";
import { useSurface } from "../surface.js";
import { Fan } from "./cards.js";
import { middleOf } from "./ground.js";

/** @import {Card, Formation, Piece, Point} from "./types.js" */

const SYMBOLS = {
  squad: "M-.62-.45h1.24v.9h-1.24zl1.24.9m0-.9l-1.24.9",
  vehicle: "M-.95.2h1.9l-.25.45h-1.4zM-.45.15v-.45h.8v.45zM.35-.1h.85",
  leader: "M-.45.3 0-.1l.45.4M-.45-.05 0-.45l.45.4",
  commander: "M0-.65.17-.2h.48l-.38.3.15.48L0 .3l-.42.28.15-.48-.38-.3h.48z",
};
export const signed = (/** @type {number} */ value) => (value < 0 ? `−${-value}` : `+${value}`);

/** @param {Formation} formation */
export function centreOf({ pieces }) {
  const squads = pieces.filter((piece) => piece.kind === "squad");
  return middleOf(squads.length ? squads : pieces);
}

/** @param {{piece: Piece}} props */
export function Counter({ piece: { kind, at, damaged } }) {
  const { turn } = useSurface();
  const half = kind === "vehicle" ? 1.4 : 1.05;
  return html`<g
    class=${classes("tg-counter", `is-${kind}`, damaged && "is-damaged")}
    style=${{ transform: `translate(${at[0]}px, ${at[1]}px) rotate(${-turn}deg)` }}
  >
    <rect
      x=${-half}
      y="-1.05"
      width=${2 * half}
      height="2.1"
      rx=${kind === "squad" ? 0.2 : kind === "vehicle" ? 0.5 : 1.05}
    />
    <path d=${SYMBOLS[kind]} />
    ${damaged &&
      html`<path
        class="tg-damage"
        transform="translate(${half - 0.15} -.9)"
        d="M0-.75.2-.3l.5-.15L.4 0l.35.4-.5-.05L0 .8l-.2-.45-.55.1L-.4 0l-.3-.45.5.15z"
      />`}
  </g>`;
}

/**
 * They are only for show: a leader behind each platoon, and the commander behind the rearmost unit.
 * @param {{team: string, formations: Formation[]}} props
 */
export function EnemyOfficers({ team, formations }) {
  const units = formations.filter(({ enemy }) => enemy);
  const [rearmost] = [...units].sort((a, b) => centreOf(a)[1] - centreOf(b)[1]);
  /** @param {string} kind @param {Formation} unit @param {number} aside */
  function officer(kind, unit, aside) {
    const [x, y] = centreOf(unit);
    const transform = `translate(${x + aside}px, ${y > 2.7 ? y - 2 : y + 2}px) scale(0.65)`;
    return html`<g key="${kind} ${unit.id}" class="tg-for-show" style=${{ transform }}>
      <${Counter} piece=${{ kind, at: [0, 0] }} />
    </g>`;
  }
  return html`<g class="team-${team}" aria-hidden="true">
    ${units.filter(({ kind }) => kind === "platoon").map((unit) => officer("leader", unit, -3))}
    ${rearmost && officer("commander", rearmost, 3)}
  </g>`;
}

/**
 * Its children are in pixels, and upright however the table is turned.
 * @param {{at: Point, children?: unknown}} props
 */
function Pin({ at, children }) {
  const { pixel, turn } = useSurface();
  return html`<g
    class="tg-pin"
    transform="translate(${at}) rotate(${-turn}) scale(${Math.max(pixel, 0.075)})"
  >
    ${children}
  </g>`;
}

/**
 * A formation's name and its cards, towards the far edge where there is room.
 * @param {{formation: Formation, cards: (Card | null)[]}} props
 */
export function Tag({ formation, cards }) {
  const { turn } = useSurface();
  const [x, y] = centreOf(formation);
  const gap = turn ? 4.2 : 2.7;
  const ahead = y > 2 * gap ? -gap : gap;
  if (formation.kind === "commander") return null;
  return html`
    <${Pin} at=${[x, y + ahead]}>
      <text class="tg-name" y=${cards.length ? -15 : 4}>${formation.name}</text>
      <${Fan} cards=${cards} />
    <//>
    ${formation.pieces.map(
      ({ id, kind, at, damaged }) =>
        damaged &&
        kind === "squad" &&
        html`<${Pin} at=${at}><text class="tg-name" x="-15" y="4">${(id % 10) + 1}</text><//>`,
    )}
  `;
}

/** @param {{start: Point | null, end: Point, hit?: boolean, label?: string}} props */
export const Tracer = ({ start, end, hit, label }) =>
  html`<g class=${classes("tg-tracer", hit && "is-hit")}>
    ${start && html`<path d="M${start}L${end}" />`}
    <circle cx=${end[0]} cy=${end[1]} r="1.8" />
    ${start &&
      label &&
      html`<${Pin} at=${middleOf([{ at: start }, { at: end }])}>
        <text class="tg-name" y="4">${label}</text>
      <//>`}
  </g>`;
