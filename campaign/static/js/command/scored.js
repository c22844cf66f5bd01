// Scored games as a team sees them: where it plays and with whom, the stakes, and how a round came out.
import { resting } from "../season/next-meeting.js";
import { classes, html } from "../ui/preact.js";
import { TeamMark } from "../ui/team.js";
import { counted } from "../ui/words.js";
import { GameClock, lineup, named, teamOf } from "./parts.js";

/** @typedef {import("./post.js").Post} Post */
/** @typedef {import("./post.js").View} View */
/** @typedef {import("./post.js").Color} Color */
/** @typedef {import("../types.js").Shapes} Shapes */

/** The games that a team has still to play this round. @param {View} view @param {Color} team */
export const gamesOf = (view, team) =>
  view.calls.filter(({ game }) => game.teams.includes(team) && !game.scores && !game.dice);

/** Whether a game must wait for those of an earlier heat. @param {View} view @param {Shapes["ScoredGame"]} game */
const isLater = (view, { heat }) => view.calls.some(({ game }) => game.heat < heat && !game.scores);

/** As in "Field 2, against Owls". @param {View} view @param {Color} team @param {Shapes["ScoredGame"]} game */
export function fixture(view, team, game) {
  const rivals = game.teams.filter((color) => color !== team).map((color) => teamOf(view, color).name);
  const when = isLater(view, game)
    ? `Game ${game.heat} of this round`
    : view.planning
      ? "Next game"
      : "Your game";
  const where = view.calls.some((call) => call.game.field > 1) ? `, on field ${game.field}` : "";
  return html`<b>${when}${where}:</b> against <bdi>${rivals.join(", ")}</bdi>`;
}

/** Only the next game's line-up is unfolded, until its clock runs. @param {{view: View, team: Color}} props */
export const OwnGames = ({ view, team }) =>
  gamesOf(view, team).map(
    ({ game, sides, clock, lineup: places }, later) => html`<section class="post-game" aria-label="Your game">
      <div class="row">
        <p class="grow">${fixture(view, team, game)}</p>
        ${clock &&
          !view.planning &&
          !resting(view) &&
          !isLater(view, game) &&
          html`<${GameClock} clock=${clock} />`}
      </div>
      ${places.some((place) => place.team === team && place.name)
        ? html`<details open=${!later && clock?.since == null}>
            <summary>Your ${counted(sides[team], "player")}</summary>
            ${lineup(places, team)}
          </details>`
        : !resting(view) && html`<p class="muted">Send ${counted(sides[team], "player")}.</p>`}
    </section>`,
  );

/** @param {View} view @param {Color} own @param {Shapes["ScoredGame"]} game */
const scoreline = (view, own, { teams, scores }) =>
  html`<p class="post-scores">
    ${[...teams]
      .sort((a, b) => +(b === own) - +(a === own))
      .map(
        (color) => html`<span>
          ${color === own ? "You" : named(view, color)}
          <b>${scores?.[color]?.toLocaleString() ?? "Void"}</b>
        </span>`,
      )}
  </p>`;

/** @param {Color} team @returns {(battle: {forces: Shapes["Force"][]}) => boolean} */
const involving = (team) => (battle) => battle.forces.some((force) => force.team === team);

/** The sheet from the moment that the plans are carried out until the last scores are in. @param {Post} post */
export function playingGames({ view, team }) {
  const own = involving(team);
  const stakes = [...view.stakes].sort((a, b) => +own(b) - +own(a));
  const games = gamesOf(view, team);
  const now = games.some(({ game }) => !isLater(view, game));
  return {
    title: resting(view)
      ? "At the next meeting"
      : now
        ? "To the field"
        : games.length
          ? "You play later"
          : "Waiting for the scores",
    body: html`
      <${OwnGames} view=${view} team=${team} />
      ${view.calls.map(({ game }) => game.scores && scoreline(view, team, game))}
      <h3 class="eyebrow">At stake</h3>
      <ul class="plain post-stakes">
        ${stakes.map((stake) => html`<li class=${classes(own(stake) && "is-own")}>${stake.text}</li>`)}
        ${!stakes.length && html`<li>No battles this round.</li>`}
      </ul>
      ${!!view.rules.win_points &&
        html`<p class="small muted">Winning a game is worth ${counted(view.rules.win_points, "point")}.</p>`}
    `,
  };
}

/**
 * The last round's scores, the team's battles, and the points.
 * @param {{view: View, team: Color, last: Shapes["LastRound"], name: (id: string) => string}} props
 */
export function RoundResult({ view, team, last, name }) {
  /** @param {Shapes["ScoredBattle"]} battle */
  function outcome({ territory, forces, winner }) {
    const { left, strength } = forces.find((force) => force.team === team) ?? forces[0];
    return html`<li>
      <b class=${winner === team ? "is-won" : "error"}>${winner === team ? "Won" : "Lost"}</b>
      ${" "}<bdi>${name(territory)}</bdi>, with ${left} of ${strength} left.
    </li>`;
  }
  const returned = view.feed.filter((line) => line.kind === "returned" && line.team === team).length;
  const ranked = [...view.order].sort((a, b) => view.points[b] - view.points[a]);
  return html`
    <h2 class="eyebrow">Round ${last.round}</h2>
    ${last.games.filter((game) => game.teams.includes(team)).map((game) => scoreline(view, team, game))}
    <ul class="plain">
      ${last.battles.filter(involving(team)).map(outcome)}
      ${returned > 0 && html`<li>${counted(returned, "unit")} came back at home.</li>`}
    </ul>
    <p class="post-scores">
      <b>Points</b>
      ${ranked.map(
        (color) => html`<span>
          <${TeamMark} color=${color} />
          <bdi class=${classes(ranked.length > 2 && "visually-hidden")}>${teamOf(view, color).name}</bdi>
          <b>${view.points[color]}</b>
        </span>`,
      )}
    </p>
  `;
}
