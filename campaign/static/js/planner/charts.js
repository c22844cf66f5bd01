// The forecast's small charts. Each repeats what the words beside it say.
import { classes, html } from "../ui/preact.js";
import { TeamName } from "../ui/team.js";
import { percent, percentages } from "./words.js";

/** @typedef {import("../types.js").Shapes} Shapes */

/**
 * The bars within the likely range are bright.
 * @param {{bars: Shapes["Bars"], likely: Shapes["Spread"], mark?: number | null, say?: (value: number) =>
 *   string}} props
 */
export function Histogram({ bars: { start, step, counts }, likely, mark, say = String }) {
  const end = start + step * counts.length;
  const from = Math.min(start, mark ?? start);
  const to = Math.max(end, from + 6 * step, mark ? mark + step : end);
  const x = (/** @type {number} */ value) => (100 * (value - from)) / (to - from);
  const bars = counts.map((count, place) => {
    const low = start + place * step;
    const height = count && Math.max(3, (100 * count) / Math.max(...counts));
    return html`<rect
      class=${classes(low + step > likely.p10 && low <= likely.p90 && "is-likely")}
      x="${x(low) + 0.5}%"
      width="${x(from + step) - 1}%"
      y="${100 - height}%"
      height="${height}%"
      rx="1.5"
    />`;
  });
  return html`<div class="histogram" aria-hidden="true">
    <svg>${bars}${mark && html`<line x1="${x(mark)}%" x2="${x(mark)}%" y1="0" y2="100%" />`}</svg>
    <span>${say(from)}</span>
    <span>${say(step === 1 ? to - 1 : to)}</span>
  </div>`;
}

/** @param {{share: number, color?: string, mark?: number}} props */
export const Gauge = ({ share, color, mark }) =>
  html`<span class=${classes("gauge", color && `team-${color}`)} aria-hidden="true">
    <span style=${{ width: percent(share) }} />
    ${!!mark && html`<i style=${{ left: percent(mark) }} />`}
  </span>`;

/** @param {{teams: {color: string, name: string}[], wins: Record<string, number>}} props */
export const Wins = ({ teams, wins }) =>
  html`<ul class="wins plain">
    ${teams.map(
      ({ color, name }) => html`<li key=${color}>
        <${TeamName} color=${color} name=${name} />
        <${Gauge} share=${wins[color] ?? 0} color=${color} />
        <b class="numeric">${color in wins ? `${percentages(wins)[color]}%` : ""}</b>
      </li>`,
    )}
  </ul>`;
