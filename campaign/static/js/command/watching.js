// The sheet while a team has nothing to decide: the lobby, a rival's turn, a bout and the end.
import { page } from "../api.js";
import { resting } from "../season/next-meeting.js";
import { Die } from "../ui/controls.js";
import { html } from "../ui/preact.js";
import { TeamMark, Token } from "../ui/team.js";
import { counted } from "../ui/words.js";
import { sides } from "./decisions.js";
import { actions, button, GameClock, lineup, named, noRefuge, teamOf } from "./parts.js";
import { awaitingPlans } from "./plan.js";
import { playingGames } from "./scored.js";
import { Standings } from "./standings.js";

/** @typedef {import("./post.js").Post} Post */
/** @typedef {import("./post.js").Question} Question */
/** @typedef {import("../types.js").Shapes} Shapes */

/** @param {Post} post @param {boolean} mayRoll @returns {Question} */
export function watching(post, mayRoll) {
  const { view, team, name } = post;
  if (view.status === "setup") return lobby(post, mayRoll);
  if (view.status === "finished") return theEnd(post);
  if (resting(view) && !view.season?.from_home && !view.games.length) {
    return { title: "Until the next meeting", body: html`<${Standings} view=${view} />` };
  }
  if (view.bout) return bout(post, view.bout);
  if (view.planning && !teamOf(view, team).out) return awaitingPlans(post);
  if (view.games.length) return playingGames(post);
  const sent = view.battle?.sent[team];
  const latest = view.feed.at(-1);
  return {
    title: view.battle
      ? html`Battle for <bdi>${name(view.battle.territory)}</bdi>`
      : view.turn
        ? html`<span class="post-turn">
            <${TeamMark} color=${view.turn} /> <bdi>${teamOf(view, view.turn).name}</bdi> to move
          </span>`
        : "The teams are planning",
    body: html`
      <p role="status">
        <b>
          ${view.computers[team] && view.choices[team]
            ? "The computer is deciding for your team."
            : view.waiting_text}
        </b>
      </p>
      ${view.battle ? sides(view) : html`<p class="post-hint">${latest?.kind !== "turn" && latest?.text}</p>`}
      ${sent &&
        view.decisions.some((asked) => asked.for === "send") &&
        html`<p class="muted">Unit ${sent} is ready to go in.</p>`}
      ${teamOf(view, team).out &&
        html`<p class="banner">Your team is out. Its players now join the others' bouts.</p>`}
    `,
  };
}

/** @param {Post} post @param {boolean} mayRoll @returns {Question} */
function lobby({ view, team, pending, name, give }, mayRoll) {
  const { home } = teamOf(view, team);
  const players = view.players.filter((player) => player.team === team);
  return {
    title: mayRoll ? "Roll for first turn" : "Waiting for the start",
    body: html`
      <p>You have joined. Your home is <b><bdi>${name(home)}</bdi></b>.</p>
      <ol class="plain">
        ${view.teams.map(
          ({ color, rolls }, place) => html`<li class="post-roll row">
            ${view.order.length > 0 && html`<b>${place + 1}</b>`}
            <span class="grow">${named(view, color)}</span>
            ${rolls.map((value) => html`<${Die} value=${value} color=${color} />`)}
          </li>`,
        )}
      </ol>
      ${players.length > 0 &&
        html`<p class="small muted">
          <b>Your players:</b> ${players.map(({ label }, n) => html`${n > 0 && ", "}<bdi>${label}</bdi>`)}
        </p>`}
      ${mayRoll &&
        actions(button("Roll the die", null, () => give({ type: "roll" }), "primary", !pending.length))}
    `,
  };
}

/** @param {Post} post @returns {Question} */
function theEnd({ view, team }) {
  const link = (/** @type {string} */ to) => `/c/${page.campaign}/${page.seat}/${to}/`;
  const won = view.winners.includes(team);
  const verdict = view.feed.filter(({ kind }) => kind === "won" || kind === "shared").at(-1)?.text;
  if (!view.revealed) {
    return {
      title: "The campaign is over",
      body: html`
        <p role="status">
          The referee is checking${" "}
          ${view.final ? "the Final, and will then reveal the winner" : "the last result"}.
          ${" "}<b>Keep your secrets</b> until the fog lifts.
        </p>
        ${!view.final && html`<${Standings} view=${view} />`}
      `,
    };
  }
  return {
    title: won ? (view.winners.length > 1 ? "You share the win!" : "Victory!") : "The campaign is over",
    body: html`
      <p role="status">
        ${view.final?.why && !view.players.length && "Dice stood in for the Final. "}
        <b>${view.final?.why || verdict}</b> The fog has lifted.
      </p>
      <${Standings} view=${view} />
      ${actions(
        html`<a class="button" href=${link("report")}>Read the report</a>`,
        html`<a class="button primary" href=${link("replay")}>Watch the replay</a>`,
      )}
    `,
  };
}

/** @param {Post} post @param {Shapes["Bout"]} bout @returns {Question} */
function bout(post, { attacker, defender, territory, hold, game, game_name, ...left }) {
  const { view, team, name } = post;
  const own = [attacker, defender].find((side) => side.team === team);
  const byDice = game === "dice";
  const onField = game === "field";

  /** @param {Shapes["Side"]} side @param {number} strength */
  const corner = ({ team, unit }, strength) => html`<div class="post-corner">
    <${Token} unit=${{ team, number: unit, strength, defending: hold && team === defender.team }} />
    ${named(view, team)}
  </div>`;
  const holding = byDice ? "lasting three throws" : "lasting until the horn";
  const aim = byDice
    ? "The highest dice pair off, and the lower loses a player. The defender wins ties."
    : onField &&
      (view.rules.simple
        ? "Play until one side is wiped out."
        : !hold &&
          (own
            ? "Wipe them out, or have more players left at the horn."
            : "The side with more players left at the horn wins."));

  return {
    title: html`
      ${own && onField ? "To the field" : html`<bdi>${game_name}</bdi>`}: <bdi>${name(territory)}</bdi>
    `,
    body: html`
      <div class="post-bout">
        ${corner(attacker, left.attacker_left)}
        ${view.clocks.bout && onField
          ? html`<${GameClock} clock=${view.clocks.bout} />`
          : html`<i>against</i>`}
        ${corner(defender, left.defender_left)}
      </div>
      ${own &&
        noRefuge(
          post,
          onField
            ? "Withdrawing, or any other way of losing this battle, destroys"
            : "Losing this battle destroys",
          own.unit,
        )}
      ${view.lineup.length > 0 &&
        html`<div class="post-lineups">
          ${[attacker, defender].map((side) => lineup(view.lineup, side.team))}
        </div>`}
      <p class="small">${aim} ${hold && (byDice || onField) && `The Defending unit wins by ${holding}.`}</p>
      <p class="small muted" role="status">
        ${byDice ? "Waiting for the dice to be thrown." : view.waiting_text}
        ${!!view.battle?.next.length && ` Then ${counted(view.battle.next.length, "more battle")}.`}
      </p>
    `,
  };
}
