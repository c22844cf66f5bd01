// The teams in their places, as a team's screen lists them.
import { html } from "../ui/preact.js";
import { named, teamOf } from "./parts.js";

/** @param {{view: import("./post.js").View}} props */
export function Standings({ view }) {
  const points = !!view.rules.win_points;
  /** @param {(typeof view.places)[0]} placing */
  function row({ team, place }) {
    const { out, territories, wins, banked } = teamOf(view, team);
    const units = view.units.filter((unit) => unit.team === team).length;
    return html`<tr>
      <td>${place}</td>
      <th scope="row">${named(view, team)}</th>
      <td>${territories}</td>
      <td>${out ? "Out" : points ? wins - banked : units}</td>
      ${points && html`<td><b>${view.points[team]}</b></td>`}
    </tr>`;
  }
  // The last meeting's winner is the season's, which waits for Reveal.
  const meetings = view.finals.filter(({ meeting }) => view.revealed || meeting !== view.final?.meeting);
  return html`
    <table class="table post-standings">
      <thead>
        <tr>
          <th><span class="visually-hidden">Place</span></th>
          <th>Team</th>
          <th>Land</th>
          <th>${points ? "Wins" : "Units"}</th>
          ${points && html`<th>Points</th>`}
        </tr>
      </thead>
      <tbody>${view.places.map(row)}</tbody>
    </table>
    ${meetings.map(
      ({ meeting, winners }) => html`<p class="row wrap small">
        <b>Meeting ${meeting}</b> ${winners.map((color) => named(view, color))}
      </p>`,
    )}
  `;
}
