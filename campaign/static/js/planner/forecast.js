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

/** @param {{meetings: NonNullable<Result["meetings"]>, games: string}} props */
const Meetings = ({ meetings, games }) =>
  html`<table class="table small" aria-label="Each meeting">
    <thead>
      <tr><th>Meeting</th><th>Rounds</th><th>${games}</th></tr>
    </thead>
    <tbody>
      ${meetings.map(
        ({ rounds, bouts, held }, at) => html`<tr>
          <th scope="row">${at + 1}${held < 1 && `, reached in ${percent(held)}`}</th>
          <td>${range(rounds)}</td>
          <td>${range(bouts)}</td>
        </tr>`,
      )}
    </tbody>
  </table>`;

/**
 * @param {{forecast: Result, limit?: number | null, format: {games: string},
 *   teams: {color: string, name: string}[]}} props
 */
export function Forecast({ forecast, limit, format, teams }) {
  const { bouts, minutes, first_bout, charts, on_time, cut_short, meetings = [] } = forecast;
  const games = format.games[0].toUpperCase() + format.games.slice(1);
  return html`
    <${Figure}
      label="On the field"
      value=${percent(forecast.on_field)}
      note="${percent(forecast.deathmatch)} with no campaign"
    >
      <${Gauge} share=${forecast.on_field} mark=${forecast.deathmatch} />
    <//>
    <${Figure}
      label="Longest wait"
      value=${duration(forecast.longest_wait)}
      note="${duration(forecast.deathmatch_wait)} with no campaign"
    />
    <${Figure}
      label=${meetings.length ? "The whole season" : "Finishes after"}
      value=${range(minutes, duration)}
      note=${limit && on_time !== null
        ? `${percent(on_time)} end close to ${duration(limit)}`
        : "There is no time limit"}
    >
      <${Histogram} bars=${charts.minutes} likely=${minutes} mark=${limit} say=${duration} />
    <//>
    <${Figure} label=${games} value=${range(bouts)} note="over ${range(forecast.rounds)} rounds">
      ${bouts.p10 < bouts.p90 && html`<${Histogram} bars=${charts.bouts} likely=${bouts} />`}
    <//>
    ${meetings.length > 0 && html`<${Meetings} meetings=${meetings} games=${games} />`}
    <${Figure}
      label="Battles"
      value=${first_bout ? `From round ${first_bout.p50}` : "None"}
      note="${percent(forecast.with_battle)} of rounds have one"
    >
      <${Gauge} share=${forecast.with_battle} />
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
