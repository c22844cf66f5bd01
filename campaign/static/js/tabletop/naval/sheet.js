// The paper and all that has been drawn on it.
import { classes, html } from "../../ui/preact.js";
import { ahead, minus, plus } from "../geometry.js";
import { Surface } from "../surface.js";
import { afloat, alone, ink } from "./plot.js";
import { Hatching, Hull, Loop, Name, Wake, Wreck } from "./ships.js";

/** @typedef {import("./plot.js").Paper} Paper */
/** @typedef {import("./plot.js").Ship} Ship */
/** @typedef {import("./plot.js").Point} Point */
/** @typedef {import("./plot.js").Shapes["naval.Salvo"]} Salvo */

const MARGIN = 0.12;
const ROOM = 1;
const BURST =
  "M0-.11v.06m.078-.028-.043.043M.11 0H.05m.028.078L.035.035" +
  "M0 .11V.05m-.078.028.043-.043M-.11 " +
  "0h.06m-.028-.078.043.043";

/** A player's own fleet starts at the foot of a tall screen, and on the left of a wide one.
 * @param {Paper} board @param {string | null} seat */
export const facing = (board, seat, tall = innerHeight > innerWidth) =>
  (!alone(board) && board.sides[1].some((color) => color === seat) ? 180 : 0) + (tall ? 0 : 90);

/** @param {{board: Paper, seat: string | null, work: import("./plot.js").TaskScreen | null, ship?: Ship}} props */
export function Sheet({ board, seat, work, ship }) {
  const [width, height] = board.measures.sheet;
  const origin = minus(work?.blind ?? [0, 0], board.corner);
  const slid = { transform: `translate(${origin[0]}px, ${origin[1]}px)` };

  return html`<${Surface}
    class=${classes("naval-sheet", work?.blind && "is-blind")}
    width=${width}
    height=${height}
    margin=${MARGIN}
    label="The sheet of paper"
    turn=${(/** @type {boolean} */ tall) => facing(board, seat, tall)}
    still=${work?.still}
    focus=${action(board, work)}
    aim=${work?.blind && "Pencil"}
    onTap=${(/** @type {Point} */ at) => work?.onTap?.(minus(at, origin))}
  >
    <${Hatching} />
    ${work?.blind
      ? html`<g style=${slid}><${Hull} board=${board} ship=${ship} /></g>`
      : html`<g key="open">
          <rect class="naval-page" width=${width} height=${height} />
          <clipPath id="naval-page"><rect width=${width} height=${height} /></clipPath>
          <g clip-path="url(#naval-page)">
            <g class="naval-slide" style=${slid}><${Traces} board=${board} /></g>
          </g>
          <g class="naval-slide" style=${slid}>
            ${work?.under}
            ${work && ship && html`<${Loop} ship=${work.ships?.find(({ id }) => id === ship.id) ?? ship} />`}
            <${Fleets} board=${board} ships=${work?.ships ?? board.ships} />
            <g class="naval-fall">${board.salvos.map((salvo) => shown(board, salvo))}</g>
          </g>
          <rect class="naval-grain" width=${width} height=${height} fill="url(#naval-grain)" />
          <g class="naval-slide" style=${slid}>${work?.over}</g>
        </g>`}
  <//>`;
}

/**
 * What the camera shows: the fleets with room around them, so that a close fight is drawn large.
 * It is the same for every broadside of a turn, whatever the player had zoomed to before.
 * @param {Paper} board @param {import("./plot.js").TaskScreen | null} work @returns {Point[]}
 */
function action(board, work) {
  const { sheet } = board.measures;
  if (!board.turn || !board.stage) return [[0, 0], sheet];
  const room = work?.room ?? ROOM;
  const places = afloat(board).map((ship) => minus(ship.at, board.corner));
  const ends = (/** @type {number} */ axis) => places.map((at) => at[axis]);
  return [
    [Math.min(...ends(0)) - room, Math.min(...ends(1)) - room],
    [Math.max(...ends(0)) + room, Math.max(...ends(1)) + room],
  ];
}

/** @param {{board: Paper, ships: Ship[]}} props */
function Fleets({ board, ships }) {
  const drawn = ships.filter((ship) => ship.fate === "afloat");
  return html`
    <g>${drawn.map((ship) => html`<${Hull} key=${ship.id} board=${board} ship=${ship} />`)}</g>
    <g>
      ${drawn.map(
        (ship) => html`<${Name} key=${ship.id} ship=${ship} flagship=${board.flagships.includes(ship.id)} />`,
      )}
    </g>
  `;
}

/** @param {{board: Paper}} props */
const Traces = ({ board }) => html`
  ${board.ships.map((ship) => html`<${Wake} key=${ship.id} board=${board} ship=${ship} />`)}
  ${board.ships.map(
    (ship) => ship.fate === "sunk" && html`<${Wreck} key=${ship.id} board=${board} ship=${ship} />`,
  )}
  ${board.torpedoes.map(
    ({ ship, start, at, heading, runs, end }) => html`<g class=${classes("naval-torpedo", end && "is-over")}>
      ${runs > 0 && html`<path class="naval-track" d="M${start}L${at}" />`}
      ${!end && html`<${Torpedo} at=${at} heading=${heading} color=${ink(board, board.ships[ship])} />`}
      ${end === "hit" &&
        html`<path class="naval-burst" d=${BURST} transform="translate(${at}) scale(1.8)" />`}
    </g>`,
  )}
`;

/** The author's short heavy line, with a barb to show which way it runs.
 * @param {{at: Point, heading: number, color: string}} props */
export const Torpedo = ({ at, heading, color }) =>
  html`<g class="naval-fish team-${color}">
    <path d="M${at}L${ahead(at, heading, 0.28)}" />
    <path d="m0-.42.06.15h-.12z" transform="translate(${at}) rotate(${heading})" />
  </g>`;

/** Dots fade once the firing is over. @param {Paper} board @param {Salvo} salvo */
const shown = (board, salvo) =>
  html`<${Fall}
    key="${salvo.turn} ${salvo.ship}"
    board=${board}
    salvo=${salvo}
    old=${salvo.turn < board.turn || board.stage?.task !== "fire"}
  />`;

/** @param {{board: Paper, salvo: Salvo, old?: boolean}} props */
function Fall({ board, salvo, old }) {
  const latest = !old && salvo === board.salvos.at(-1);
  return html`<g
    class=${classes(
      "naval-salvo",
      `team-${ink(board, board.ships[salvo.ship])}`,
      old && "is-old",
      latest && "is-latest",
    )}
  >
    ${latest && html`<path class="naval-flight" pathLength="1" d="M${salvo.gun}L${middle(salvo)}" />`}
    ${salvo.dots.map(
      ({ at, fall, shells }, index) => html`<g transform="translate(${at})">
        <g class="naval-dot is-${fall}" style=${{ animationDelay: `${0.2 + index * 0.06}s` }}>
          ${fall === "splash" || fall === "near"
            ? html`<circle class="naval-ripple" r=".07" />`
            : html`<path class="naval-burst" d=${BURST} />`}
          <circle r=${0.02 + 0.006 * shells} />
        </g>
      </g>`,
    )}
  </g>`;
}

/** @param {Salvo} salvo @returns {Point} */
function middle({ dots }) {
  const [x, y] = dots.map((dot) => dot.at).reduce(plus);
  return [x / dots.length, y / dots.length];
}

/** The last broadside through a magnifying glass, turned as the sheet is.
 * @param {{board: Paper, salvo: Salvo, turn: number}} props */
export function Glass({ board, salvo, turn }) {
  const [x, y] = middle(salvo);
  return html`<svg class="naval-glass" viewBox="-.7 -.7 1.4 1.4" aria-hidden="true">
    <g key=${salvo.ship} transform="rotate(${turn}) translate(${-x} ${-y})">
      ${board.ships.map(
        (ship) => ship.fate === "afloat" && html`<${Hull} board=${board} ship=${ship} class="is-near" />`,
      )}
      <${Fall} board=${board} salvo=${salvo} />
    </g>
  </svg>`;
}
