// The table's ground: fields, woods, buildings and the objective.
import { html } from "../../ui/preact.js";

/** @import {Catalogue, Cover, Point} from "./types.js" */

/** @param {{at: Point}[]} things @returns {Point} */
export const middleOf = (things) =>
  /** @type {Point} */ (
    [0, 1].map((axis) => things.reduce((sum, { at }) => sum + at[axis], 0) / things.length)
  );

/** @param {{cover: Cover}} props */
function Wood({ cover: { corners } }) {
  const [cx, cy] = middleOf(corners.map((at) => ({ at })));
  const ring = (/** @type {number} */ share, /** @type {Point[]} */ points) =>
    points.map(([x, y]) => [cx + (x - cx) * share, cy + (y - cy) * share]);
  const trees = [
    ...ring(0.72, corners),
    ...ring(
      0.27,
      corners.filter((_, i) => i % 3 === 0),
    ),
  ];
  return html`
    <polygon class="tg-wood" points=${corners.join(" ")} />
    ${trees.map(
      ([x, y], i) => html`<g transform="translate(${x} ${y}) scale(${1 + ((i * 7) % 4) / 10})">
        <circle class="tg-shade" cx=".2" cy=".25" r="1" />
        <circle class="tg-tree" r="1" />
        <circle class="tg-crown" cx="-.25" cy="-.25" r=".5" />
      </g>`,
    )}
  `;
}

/** @param {{cover: Cover}} props */
function Building({ cover: { corners } }) {
  const [[left, top], , [right, bottom]] = corners;
  const [ridge, hip] = [(top + bottom) / 2, (bottom - top) / 3];
  return html`
    <polygon class="tg-shade" transform="translate(.35 .4)" points=${corners.join(" ")} />
    <polygon class="tg-roof" points=${corners.join(" ")} />
    <path
      class="tg-roof-lee"
      d="M${left} ${bottom}L${left + hip} ${ridge}H${right - hip}L${right} ${top}V${bottom}z"
    />
    <path
      class="tg-ridge"
      d="M${left} ${top}L${left + hip} ${ridge}M${right} ${bottom}L${right - hip} ${ridge}"
    />
  `;
}

/** @param {{measures: Catalogue["measures"], cover: Cover[], objective?: Point | null}} props */
export function Ground({ measures: { width = 0, depth = 0, objective: near }, cover, objective }) {
  const [x, y] = objective ?? [width / 2, depth / 2 + 3.2];
  const feet = (/** @type {number} */ side) => Array.from({ length: side / 6 - 1 }, (_, i) => 6 * (i + 1));
  return html`<g aria-hidden="true">
    <rect class="tg-grass" width=${width} height=${depth} rx=".5" />
    <path
      class="tg-crop"
      d="M0 3l15-3h4l1 7-20 2zM${width} ${depth - 3}l-15 3h-4l-1-7 20-2zM30 0h18v6l-17 1zM0 30l16-1 1 7H0z"
    />
    <path
      class="tg-grid"
      d=${[
        ...feet(width).map((at) => `M${at} 0V${depth}`),
        ...feet(depth).map((at) => `M0 ${at}H${width}`),
      ].join("")}
    />
    <path
      class="tg-road"
      d="M0 ${y + 2}Q${x / 2} ${y + 3} ${x} ${y}T${width} ${y - 1}M${x + 3} 0Q${x + 4} ${y /
        2} ${x} ${y}T${x - 1} ${depth - 0.3}"
    />
    ${cover.map((one) => html`<${one.kind === "wood" ? Wood : Building} cover=${one} />`)}
    ${objective &&
      html`<g transform="translate(${objective})">
        <circle class="tg-objective" r=${near} />
        <path class="tg-flag" d="M0 .8V-1.8l2.2.7L0-.4" />
      </g>`}
  </g>`;
}
