// A scrap of paper, folded to stand up, with a biro drawing on it.
import { classes, html } from "../../ui/preact.js";
import { TeamMark } from "../../ui/team.js";
import { useSurface } from "../surface.js";

/** @import {Design, Figure, Measures} from "./types.js" */

/** @param {number} x @param {number} y @param {number} r */
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** On a grid of 24. @type {Record<string, string>} */
export const DOODLES = {
  infantry: `${ring(11, 5.5, 3)}M6.5 4.5h9M11 8.5v7.5l-4 7m4-7 4 7M11 11l3 3M5 15.5 22 10`,
  scout: `${ring(15, 4.5, 2.8)}M14 7.5 11 15l5 2.5-1 5.5m-4-8-2.5 4.5H3M13 10l4 3 4-2m-8-1L8 9.5l-2 3M1 6h5`,
  sniper: `${ring(12, 12, 7.5)}M12 1v7m0 8v7M1 12h7m8 0h7M12 12h.1`,
  howitzer: `${ring(10, 17, 5)}M10 17h.1M6 13 19 2.5l3 3.5L13 13M6 20l-4.5 2.5`,
  tank:
    `M5 15h14a3.5 3.5 0 0 1 0 7H5a3.5 3.5 0 0 1 0-7M5 15l2-7h7l2 7m-1.5-5L23 7.5` +
    `M6 18.5h.1m4 0h.1m4 0h.1m4 0h.1M9 8V3`,
  truck: `${ring(6.5, 19, 2.5)}${ring(17.5, 19, 2.5)}M4 18H1.5V7H14v11H9m5-8h5l3.5 4v4H20`,
  mech: `M7 3h10v9H7zM10 7h4M9 12l-3 5 2 5H4m11-10 3 5-2 5h4M7 6H2v6m15-6h6M12 3V1`,
  eye: `M12 2 1.5 21h21zM6.5 16c3-5 8-5 11 0-3 4-8 4-11 0M12 15.5v1`,
  carrot: `M7 8c2-2 8-2 10 0l-5 15zM12 6V1m0 5L8 2m4 4 4-4m-6 9h.1m4 0h.1M11 15h3M8 12l-5 3m13-3 5-3`,
};

/** The card, in a box from -16 to 16 across and -22 to 14 down. @param {{design: Design, team: string}} props */
const Card = ({ design, team }) =>
  html`<g class="pw-card team-${team}">
    <path class="pw-shadow" d="M-13 13 15 13 22 4 14-6z" />
    <path class="pw-card-back" d="M11-21 17 7 11 11z" />
    <path class="pw-card-face" d="M-13-21H11L12 8H-14z" />
    <path class="pw-card-foot" d="M-14 8H12L13.5 14H-15.5z" />
    <path class="pw-card-foot" d="M-13-21H11L11.1-17.5H-13.1z" />
    <path
      class="pw-doodle"
      transform="translate(-12 -15.5) scale(.92)"
      d=${DOODLES[design.picture ?? "infantry"]}
    />
    ${Array.from(
      { length: design.defense },
      (_, pip) => html`<circle cx=${6 * pip - 3 * design.defense + 2} cy="11" r="1.8" />`,
    )}
  </g>`;

/** For lists and panels. @param {{design: Design, team: string}} props */
export const Portrait = (props) =>
  html`<svg class="pw-portrait" viewBox="-17 -23 38 39" aria-hidden="true"><${Card} ...${props} /></svg>`;

/** A flat piece of paper, with room on its back. */
const Flatbed = () =>
  html`<g>
    <rect class="pw-shadow" x="-15" y="-22" width="34" height="48" rx="2" />
    <path class="pw-card-face" d="M-16 23V-18l5-6h22l5 6v41z" />
    <path class="pw-card-foot" d="M-16-10v-8l5-6h22l5 6v8z" />
    <path class="pw-doodle" d="M-9-15l2-5h14l2 5zM-12-6h24v25h-24zM-17.5 10v9m35 0v-9M-17.5-16v7m35 0v-7" />
  </g>`;

/** @param {{figure: Figure, riders?: Figure[], steps?: number | null, class?: string}} props */
export function Standee({ figure: { at, facing, radius, design, team }, riders = [], steps, ...rest }) {
  const { turn } = useSurface();
  const flat = design.size === "transport";
  const size = 0.02 + radius * 0.04;
  const nose = flat ? 0.9 : size * 26;
  return html`<g
    class=${classes("pw-figure", `team-${team}`, rest.class)}
    style=${{ transform: `translate(${at[0]}px, ${at[1]}px)` }}
  >
    <circle class="pw-base" r=${radius} />
    <g transform="rotate(${facing})">
      <path class="pw-nose" transform="translate(0 ${-nose})" d="M-.24.04 0-.24.24.04 0-.03z" />
      ${flat && html`<g transform="scale(.034)"><${Flatbed} /></g>`}
    </g>
    <g transform="rotate(${-turn}) scale(${size})">
      ${!flat && html`<${Card} design=${design} team=${team} />`}
      ${riders.map(
        (rider, place) => html`<g
          transform="translate(${riders.length > 1 ? (place % 2) * 14 - 7 : 0} ${place > 1
            ? 9
            : -1}) scale(.5)"
        >
          <${Card} design=${rider.design} team=${team} />
        </g>`,
      )}
      ${steps != null &&
        [0, 1].map(
          (step) =>
            html`<circle
              class=${classes("pw-step", step >= steps && "is-taken")}
              cx=${step * 9 - 5.5}
              cy="19.5"
              r="3.2"
            />`,
        )}
      <svg x="-18" y="-26" width="12" height="12" class="pw-badge"><${TeamMark} color=${team} /></svg>
    </g>
  </g>`;
}

export const TRAITS = /** @type {const} */ (["move", "range", "defense"]);

/** @param {{design: Design, measures: Measures}} props */
export const Ratings = ({ design, measures }) =>
  html`<span class="pw-ratings small">
    ${TRAITS.map(
      (trait) =>
        html`<span><span class="muted">${trait}</span> ${measures.levels[design[trait]].name}${" "}</span>`,
    )}
  </span>`;
