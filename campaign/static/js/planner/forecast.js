// What the plan will be like on the day.
import { html } from "../ui/preact.js";
import { Gauge, Histogram, Wins } from "./charts.js";
import { duration, percent, range } from "./words.js";

/** @typedef {import("../types.js").Shapes["Forecast"]} Result */

/** @param {{label: string, value: string, note: string, children?: unknown}} props */
const Figure = ({ label, value, note, children }) =>
  html`<div class="figure" role="group" aria-label=${label}>
    <p>
      <span class="eyebrow">${label}</span> <strong class="display">${value}</strong>${" "}
      <span class="muted small">${note}</span>
    </p>
    ${children}
  </div>`;

/** @param {{forecast: Result, limit?: number | null, teams: {color: string, name: string}[]}} props */
export function Forecast({ forecast, limit, teams }) {
  const { bouts, minutes, first_bout, charts, on_time, cut_short } = forecast;
  return html`
    <${Figure}
      label="Finishes after"
      value=${range(minutes, duration)}
      note=${limit && on_time !== null
        ? `${percent(on_time)} end close to ${duration(limit)}`
        : "There is no time limit"}
    >
      <${Histogram} bars=${charts.minutes} likely=${minutes} mark=${limit} say=${duration} />
    <//>
    <${Figure}
      label="Bouts"
      value="About ${bouts.p50}"
      note="${range(bouts)}, over about ${forecast.rounds.p50} rounds"
    >
      <${Histogram} bars=${charts.bouts} likely=${bouts} />
    <//>
    <${Figure}
      label="First bout"
      value=${first_bout ? `Round ${first_bout.p50}` : "None"}
      note="${percent(forecast.early_contact)} fight by round 2"
    >
      ${first_bout && html`<${Histogram} bars=${charts.first_bout} likely=${first_bout} />`}
    <//>
    <${Figure} label="On the field" value=${percent(forecast.on_field)} note="of each player’s time">
      <${Gauge} share=${forecast.on_field} />
    <//>
    <div role="group" aria-label="Chance of winning">
      <p class="eyebrow">Chance of winning</p>
      <${Wins} teams=${teams} wins=${forecast.wins} />
    </div>
    ${cut_short > 0 &&
      html`<p class="banner">
        ${percent(cut_short)} had not ended after hundreds of turns. Set a limit of rounds or minutes.
      </p>`}
  `;
}
