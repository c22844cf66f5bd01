// The sheet of squared paper on the desk, and all on it that does not move.
import { classes, html } from "../../ui/preact.js";
import { useSurface } from "../surface.js";

/** @import {Measures, Point, Terrain, View} from "./types.js" */

/** A wad of paper, of radius 1. @param {{at: Point, radius: number, heading?: number, class?: string}} props */
const Wad = ({ at, radius, heading = 0, ...rest }) =>
  html`<g class=${classes("pw-wad", rest.class)} transform="translate(${at}) scale(${radius})">
    <circle class="pw-shadow" cx=".14" cy=".14" r="1" />
    <g transform="rotate(${heading + at[0] * 97 + at[1] * 41})">
      <path
        class="pw-wad-paper"
        d="M0-1.02.45-.84.82-.62.9-.2 1.02.22.72.62.5.92.02.94-.42.95-.7.6-1 .3-.92-.2-.8-.64-.38-.84z"
      />
      <path
        class="pw-wad-fold"
        d="M.45-.84.2-.25.9-.2zM.2-.25.35.35-.2.15zM.35.35.72.62.02.94zM-.2.15-.7.6-1 .3zM-.35-.35-.38-.84-.8-.64z"
      />
      <path class="pw-wad-crease" d="M0-1 .2-.25-.35-.35-.92-.2M-.35-.35-.2.15-.42.95M.35.35 1.02.22" />
    </g>
  </g>`;

/** @param {{piece: Terrain, measures: Measures}} props */
export function Ground({ piece: { kind, at, heading = 0 }, measures }) {
  const [half, radius] = [measures.lengths[kind] / 2, measures.radii[kind]];
  if (kind === "boulder") return html`<${Wad} at=${at} radius=${radius} heading=${heading} />`;
  const placed = `translate(${at}) rotate(${heading})`;
  if (kind === "road") {
    return html`<g class="pw-road" transform=${placed}>
      <rect x=${-radius} y=${-half} width=${2 * radius} height=${2 * half} />
      <path
        d="M${-radius} ${-half}q.06 ${half} 0 ${2 * half}M${radius} ${-half}q-.05 ${half} 0 ${2 * half}"
      />
      <path d="M0 ${0.2 - half}V${half}" stroke-dasharray=".35 .4" />
    </g>`;
  }
  const gap = measures.slit / 2;
  const stretches = kind === "slit" ? [-half, gap].map((from) => [from, half - gap]) : [[-half, 2 * half]];
  return html`<g class="pw-wall" transform=${placed}>
    <rect class="pw-shadow" x="-.22" y=${-half - 0.04} width=".5" height=${2 * half + 0.14} rx=".1" />
    <rect class="pw-wall-sill" x="-.1" y=${-half} width=".2" height=${2 * half} />
    ${stretches.map(
      ([from, length]) => html`
        <path class="pw-wall-lit" d="M0 ${from}l-.19.05v${length - 0.1}l.19.05z" />
        <path class="pw-wall-shaded" d="M0 ${from}l.19.05v${length - 0.1}l-.19.05z" />
      `,
    )}
  </g>`;
}

/** The author measures with a paper clip, an eraser and a pen. @param {{y: number}} props */
const Stationery = ({ y }) =>
  html`<g class="pw-stationery" transform="translate(5.5 ${y})">
    <path class="pw-clip" d="M.25.03H.8a.05.05 0 0 0 0-.1H.12a.1.1 0 0 0 0 .2h.73a.13.13 0 0 0 0-.26H.3" />
    <rect x="1.5" y="-.17" width="2" height=".34" rx=".08" fill="#e99a9a" />
    <path d="M2.9-.17h.52q.08 0 .08.08v.18q0 .08-.08.08H2.8z" fill="#7fa3cc" />
    <path d="M4 0l.35-.1H7v.2H4.35z" fill="#f1ead8" />
    <path d="M4 0l.14-.04v.08zM6.2-.12H7v.24h-.8z" fill="#23408e" />
  </g>`;

/**
 * @param {{measures: Measures, terrain: Terrain[], children?: unknown}} props The children are pencilled under
 *   the terrain.
 */
export function Sheet({ measures, terrain, children }) {
  const { width, height } = measures;
  const lines = (/** @type {number} */ count, /** @type {(at: number) => string} */ line) =>
    Array.from({ length: 2 * count - 1 }, (_, index) => line((index + 1) / 2)).join("");
  const roadsFirst = [...terrain].sort((a, b) => Number(b.kind === "road") - Number(a.kind === "road"));
  return html`<g aria-hidden="true">
    <rect class="pw-shadow" x=".06" y=".06" width=${width + 0.06} height=${height + 0.06} />
    <rect class="pw-paper" width=${width} height=${height} />
    <path
      class="pw-squares"
      d=${lines(width, (x) => `M${x} 0V${height}`) + lines(height, (y) => `M0 ${y}H${width}`)}
    />
    <circle class="pw-stain" cx=${width - 3.3} cy="1.9" r="1.25" />
    ${[0, 1, 2, 3].map(
      (corner) => html`<rect
        class="pw-tape"
        x="-.55"
        y="-.19"
        width="1.1"
        height=".38"
        transform="translate(${corner % 2 ? width - 0.1 : 0.1} ${corner > 1
          ? height - 0.1
          : 0.1}) rotate(${corner % 3 ? 42 : -47})"
      />`,
    )}
    <${Stationery} y=${height + 0.33} />
    ${children}
    ${roadsFirst.map((piece) => html`<${Ground} piece=${piece} measures=${measures} />`)}
  </g>`;
}

/** @param {{at: Point, team?: string | null, radius: number}} props */
function Flag({ at, team, radius }) {
  const { turn } = useSurface();
  return html`<g
    class=${classes("pw-flag", team && `team-${team}`)}
    transform="translate(${at}) rotate(${-turn})"
  >
    <circle class="pw-flag-ground" r=${radius} />
    <path class="pw-flag-pole" d="M0 0V-1.15" />
    <path class="pw-flag-cloth" d="M0-1.15.75-.9 0-.62z" />
    <circle r=".07" />
  </g>`;
}

/** @param {{board: View}} props */
export function Desk({ board: { measures, terrain, flags, holders, sides, turn, terms, figures } }) {
  const { width, height, zone } = measures;
  const depth = turn ? 0.16 : zone;
  return html`
    <${Sheet} measures=${measures} terrain=${terrain}>
      ${sides.map(
        (team, side) =>
          html`<rect
            class=${classes("pw-zone", `team-${team}`, turn && "is-edge")}
            x=${side * (width - depth)}
            width=${depth}
            height=${height}
          />`,
      )}
    <//>
    ${flags.map(
      (flag, index) =>
        html`<${Flag}
          at=${flag.at}
          team=${holders[index]}
          radius=${terms.goal === "hold" ? measures.holding : 0.5}
        />`,
    )}
    ${figures.map(({ fate, at, radius, team, aboard }) =>
      fate === "wreck"
        ? html`<${Wad} at=${at} radius=${radius} class="is-wreck team-${team}" />`
        : fate === "destroyed" &&
          aboard == null &&
          html`<path
            class="pw-cross team-${team}"
            transform="translate(${at})"
            d="M-.22-.2.2.24M.23-.24-.2.2"
          />`,
    )}
  `;
}

/**
 * A small picture of a table.
 * @param {Pick<View, "measures" | "terrain"> & {flags?: View["flags"], children?: unknown}} props
 */
export const Preview = ({ measures, terrain, flags = [], children }) =>
  html`<div class="pw-preview" aria-hidden="true">
    <svg viewBox="-.7 -.7 ${measures.width + 1.4} ${measures.height + 1.4}">
      <${Sheet} measures=${measures} terrain=${terrain} />
      ${flags.map((flag) => html`<${Flag} at=${flag.at} team=${flag.keeper} radius=${0.7} />`)}
    </svg>
    ${children}
  </div>`;
