// A team's planned moves as numbered arrows, for a child of GameMap. It needs css/command/plan.css.
import { html } from "../ui/preact.js";

/** @typedef {import("./geometry.js").Chart} Chart */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{from: string, to: string, numbers: number[]}} Step */

/** How far an arrow bows to one side, so that it clears one that runs the other way. */
const BOW = 0.22;
/** An arrow's number and head stand short of half-way, since its far end lies under the units. */
const NUMBER_AT = 0.35;

/** Each border that is crossed, with the moves that begin by it. @param {string[][]} routes @returns {Step[]} */
function stepsOf(routes) {
  /** @type {Map<string, Step>} */
  const steps = new Map();
  routes.forEach((route, index) =>
    route.slice(1).forEach((to, leg) => {
      const from = route[leg];
      const numbers = steps.get(`${from} ${to}`)?.numbers ?? [];
      steps.set(`${from} ${to}`, { from, to, numbers: leg ? numbers : [...numbers, index + 1] });
    }),
  );
  return [...steps.values()];
}

/**
 * A step round the back of the world leaves by one edge and enters by the other.
 * @param {Chart} chart @param {Point} from @param {Point} to
 */
function stretches({ width }, from, to) {
  if (Math.abs(to.x - from.x) <= width / 2) return [[from, to]];
  const [exit, y] = [from.x < to.x ? 0 : width, (from.y + to.y) / 2];
  return [
    [from, { x: exit, y }],
    [{ x: width - exit, y }, to],
  ];
}

/** A bowed line, and the place and heading at any share `t` of the way along it. @param {Point[]} ends */
function curve([a, b]) {
  const bend = { x: (a.x + b.x) / 2 + (b.y - a.y) * BOW, y: (a.y + b.y) / 2 - (b.x - a.x) * BOW };
  /** @param {Point} p @param {Point} q @param {number} t */
  const between = (p, q, t) => ({ x: p.x + (q.x - p.x) * t, y: p.y + (q.y - p.y) * t });
  /** @param {number} t */
  function at(t) {
    const [p, q] = [between(a, bend, t), between(bend, b, t)];
    return { ...between(p, q, t), heading: Math.atan2(q.y - p.y, q.x - p.x) };
  }
  return { path: `M${a.x} ${a.y}Q${bend.x} ${bend.y} ${b.x} ${b.y}`, at };
}

/**
 * The sheet says the same in words, so screen readers skip it.
 * @param {{chart: Chart, routes: string[][]}} props Each route is a move's start, then its path.
 */
export function PlanArrows({ chart, routes }) {
  const place = (/** @type {string} */ id) =>
    chart.territories.find((one) => one.id === id) ?? { x: 0, y: 0 };
  const arrows = stepsOf(routes).flatMap(({ from, to, numbers }) =>
    stretches(chart, place(from), place(to)).map((ends) => ({ ...curve(ends), numbers })),
  );
  /** @param {ReturnType<ReturnType<typeof curve>["at"]>} spot */
  const style = ({ x, y, heading }) => ({
    left: `${(100 * x) / chart.width}%`,
    top: `${(100 * y) / chart.height}%`,
    "--heading": `${heading}rad`,
  });
  const lines = arrows.map(({ path }) => path).join("");
  return html`<div class="plan-arrows" aria-hidden="true">
    <svg viewBox="0 0 ${chart.width} ${chart.height}" preserveAspectRatio="none">
      <path d=${lines} />
      <path d=${lines} />
    </svg>
    ${arrows.map(
      ({ at, numbers }) => html`
        <i class="plan-head" style=${style(at(NUMBER_AT))}></i>
        ${numbers.length > 0 &&
          html`<b class="plan-number" style=${style(at(NUMBER_AT))}>${numbers.join("·")}</b>`}
      `,
    )}
  </div>`;
}
