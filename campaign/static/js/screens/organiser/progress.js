// How the campaign stands, during play and after it.
import { teamOf } from "../../command/parts.js";
import { send } from "../../live.js";
import { GameMap, homesOf } from "../../map/map.js";
import { EndNow } from "../../officials/end-now.js";
import { ShowChances } from "../../officials/fields.js";
import { Readiness } from "../../officials/readiness.js";
import { awaitsReveal, Reveal } from "../../officials/reveal.js";
import { resting } from "../../season/next-meeting.js";
import { useClock } from "../../ui/clock.js";
import { Icon } from "../../ui/icons.js";
import { classes, html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";

/** @typedef {{view: import("../../types.js").View, chart: import("../../types.js").Chart}} Props */

/** Anybody may look over the organiser's shoulder, so no strength is drawn. @param {Props} props */
export function Board({ view, chart }) {
  const units = view.units.map(({ team, number, territory, defending }) => ({
    team,
    number,
    territory,
    defending,
  }));
  return html`<div class="lobby-map">
    <${GameMap}
      chart=${chart}
      owners=${view.owners}
      homes=${homesOf(view.teams)}
      units=${units}
      battle=${view.battle?.territory}
    />
  </div>`;
}

/** @param {Props} props */
export function Progress({ view, chart }) {
  const finished = view.status === "finished";
  const standings = view.places.map(({ team, place }) => ({ ...teamOf(view, team), place }));
  const byPoints = Boolean(view.rules.win_points);
  return html`<section class="lobby-split" aria-label="How it stands">
    <div class="panel stack">
      ${!finished && html`<${Now} view=${view} />`}
      ${finished && (view.revealed ? html`<${Winners} view=${view} />` : html`<h2>The campaign is over</h2>`)}
      ${awaitsReveal(view) &&
        html`<${Reveal}><a class="button" href="referee/">Check the last result</a><//>`}
      <table class="table lobby-standings">
        <thead>
          <tr>
            <th>Team</th>
            <th>${byPoints ? "Land" : "Territories"}</th>
            ${byPoints && html`<th>Wins</th><th>Points</th>`}
          </tr>
        </thead>
        <tbody>
          ${standings.map(
            (team) =>
              html`<tr key=${team.color}>
                <td><div class="row"><b class="numeric">${team.place}</b><${TeamName} ...${team} /></div></td>
                <td>${team.out ? "Out" : team.territories}</td>
                ${byPoints && html`<td>${team.wins}</td><td><strong>${view.points[team.color]}</strong></td>`}
              </tr>`,
          )}
        </tbody>
      </table>
      <div class="choices lobby-links">
        <a class=${classes("button", !finished && !view.rules.phones && "primary")} href="referee/">
          <${Icon} name="clock" /> Referee here
        </a>
        <a class="button" href="replay/"><${Icon} name="play" /> Replay</a>
        <a class="button" href="report/"><${Icon} name="flag" /> Report</a>
        ${finished &&
          view.players.length > 0 &&
          html`<a class="button" href="certificates/"><${Icon} name="crown" /> Certificates</a>`}
      </div>
      ${!view.revealed &&
        html`<p class="muted small">
          The replay and the report lift the fog, so keep them from the players until the reveal.
        </p>`}
    </div>
    <${Board} view=${view} chart=${chart} />
  </section>`;
}

/** @param {Pick<Props, "view">} props */
const Winners = ({ view }) =>
  html`
    <p class="eyebrow">
      <${Icon} name="crown" /> ${view.winners.length > 1 ? "The win is shared" : "Winner"}
    </p>
    ${view.teams.map(
      (team) => view.winners.includes(team.color) && html`<h2><${TeamName} ...${team} /></h2>`,
    )}
    ${view.final?.why && html`<p>${view.final.why}</p>`}
  `;

/** @param {Pick<Props, "view">} props */
function Now({ view }) {
  const { round, rules, clocks, waiting_text } = view;
  const { text, left } = useClock(clocks.campaign);
  return html`
    <h2 class="row spread">
      <span>${view.final ? "The Final" : html`Round ${round}${rules.rounds && ` of ${rules.rounds}`}`}</span>
      ${!resting(view) && html`<span>${text} ${left === null ? "played" : "left"}</span>`}
    </h2>
    <p role="status">${clocks.paused ? "Paused: every clock stands still." : waiting_text}</p>
    ${view.final && html`<p><strong>${view.final.target}</strong></p>`}
    ${view.planning && html`<${Readiness} view=${view} />`}
    ${!resting(view) &&
      view.calls.map((call) => html`<${GameState} key=${call.game.id} view=${view} call=${call} />`)}
    <div class="choices">
      ${!resting(view) &&
        html`<button class="button" onClick=${() => send({ type: clocks.paused ? "resume" : "pause" })}>
          <${Icon} name=${clocks.paused ? "play" : "pause"} /> ${clocks.paused ? "Resume" : "Break"}
        </button>`}
      <${EndNow} view=${view} label=${view.season ? "End the season" : "End now"} />
    </div>
    <${ShowChances}
      value=${rules.show_chances}
      onChange=${(/** @type {boolean} */ show_chances) => send({ type: "change_rules", show_chances })}
    />
  `;
}

/** One of the round's scored games. @param {Pick<Props, "view"> & {call: Props["view"]["calls"][number]}} props */
function GameState({ view, call: { game, clock } }) {
  const { started, over, text } = useClock(clock);
  const sides = game.teams.map((color) => {
    const { name } = teamOf(view, color);
    return html`<bdi>${name}</bdi> ${game.scores?.[color]?.toLocaleString()}`;
  });
  const playing = over ? "Awaits its scores" : started ? text : "Called";
  const ended = game.scores && (Object.keys(game.scores).length ? "Over" : "Void");
  return html`<p class="row spread" data-game=${game.id}>
    <span class="grow">
      <strong>${game.dice ? "Dice" : `Field ${game.field}`}:</strong>
      ${sides.map((side, n) => [n ? " v " : " ", side])}
    </span>
    <span class="chip numeric">${ended ?? playing}</span>
  </p>`;
}
