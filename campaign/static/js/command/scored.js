// Scored games as a team sees them: where it plays and with whom, the stakes, and how a round came out.
import { resting } from "../season/next-meeting.js";
import { BattleSum } from "../show/sum.js";
import { finalTarget } from "../show/target.js";
import { Icon } from "../ui/icons.js";
import { playersNamed } from "../ui/players.js";
import { classes, html } from "../ui/preact.js";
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
  const next = game.final ? "The Final" : view.planning ? "Next game" : "Your game";
  const when = isLater(view, game) ? `Game ${game.heat} of this round` : next;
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

const DICE = "Nobody is on a field, so dice stand in for the game.";

/** @param {Color} team @returns {(battle: Shapes["BattleSum"]) => boolean} */
const involving = (team) => (battle) => battle.forces.some((force) => force.team === team);

/**
 * Each battle's sum, with the team's own first.
 * @param {View} view @param {Post["chart"]} chart @param {Color} team @param {Shapes["BattleSum"][]} battles
 */
function sums(view, chart, team, battles) {
  const own = involving(team);
  return html`<ul class="plain post-stakes">
    ${[...battles.filter(own), ...battles.filter((battle) => !own(battle))].map(
      (battle) => html`<li class=${classes(own(battle) && "is-own")}>
        <${BattleSum}
          battle=${battle}
          view=${view}
          chart=${chart}
          credit=${battle.winner && view.parts.credits[battle.territory]}
        />
      </li>`,
    )}
  </ul>`;
}

/**
 * The head starts, and the score to beat as the tags are counted.
 * @param {View} view @param {Shapes["FinalView"]} final
 */
function theFinal(view, final) {
  /** @type {Record<string, number>} */
  const tags = {};
  for (const call of view.calls.filter(({ game }) => game.final && !game.scores))
    for (const [team, count] of Object.entries(call.tags)) tags[team] = (tags[team] ?? 0) + count;
  return html`<section class="post-final" aria-label="The Final">
    <p class="display" role="status"><${Icon} name="crown" /> ${finalTarget(view, tags)}</p>
    ${Object.entries(final.head_start).map(
      ([color, percent]) => html`<p class="row spread">
        ${named(view, color)}
        <span>${counted(view.points[color], "point")}${percent > 0 && html`: <b>${percent}% ahead</b>`}</span>
      </p>`,
    )}
    <p class="small muted">${final.grounds}</p>
  </section>`;
}

/** The mission of each game that the team is about to play. @param {View} view @param {Color} team */
const briefings = (view, team) =>
  gamesOf(view, team).map(
    ({ briefing }) =>
      briefing &&
      html`<section class="post-mission" aria-label="The mission">
        <h3 class="display"><bdi>${briefing.mission}</bdi></h3>
        <p>${briefing.text}</p>
        ${briefing.advantage && html`<p><b>${briefing.advantage}</b></p>`}
        ${briefing.roles
          .filter((role) => role.team === team)
          .map(
            ({ name, duty, players = [] }) =>
              html`<p>
                <b><bdi>${name}</bdi>:${players.length > 0 && html`${" "}${playersNamed(view, players)}.`}</b>${" "}
                ${duty}
              </p>`,
          )}
      </section>`,
  );

/** @param {View} view @param {Color} team */
function titleDuringGames(view, team) {
  const games = gamesOf(view, team);
  if (resting(view)) return "At the next meeting";
  if (view.final && team in view.final.head_start) return "The Final";
  if (view.games.some(({ dice }) => dice)) return "Throwing the dice";
  if (!games.length) return "Waiting for the scores";
  return games.some(({ game }) => !isLater(view, game)) ? "To the field" : "You play later";
}

/** The sheet from the moment that the plans are carried out until the last scores are in. @param {Post} post */
export function playingGames({ view, chart, team }) {
  const own = view.games.filter((game) => team in game.teams && !game.scores);
  const headlines = new Set(own.map(({ headline }) => headline));
  return {
    title: titleDuringGames(view, team),
    body: html`
      ${[...headlines].map((headline) => html`<p class="post-headline">${headline}</p>`)}
      ${own.some(({ dice }) => dice) && html`<p>${DICE}</p>`}
      ${view.final && theFinal(view, view.final)}
      <${OwnGames} view=${view} team=${team} />
      ${briefings(view, team)}
      ${view.games.map(({ why }) => why && html`<p>${why}</p>`)}
      ${view.stakes.length > 0 &&
        html`<h3 class="eyebrow">At stake</h3>${sums(view, chart, team, view.stakes)}`}
    `,
  };
}

/**
 * Who won the team's games and why, and each battle's sum.
 * @param {{view: View, chart: Post["chart"], team: Color, last: Shapes["LastRound"]}} props
 */
export function RoundResult({ view, chart, team, last }) {
  const games = last.games.filter((game) => team in game.teams);
  const [battles, bonus] = [last.battles.filter(involving(team)), last.bonus[team]];
  const won = battles.filter(({ winner }) => winner === team).length;
  const returned = view.feed.filter((line) => line.kind === "returned" && line.team === team).length;
  return html`
    <h2 class="eyebrow">
      Round ${last.round}
      ${battles.length > 1 && `: you won ${won} of ${battles.length} battles`}
    </h2>
    ${games.map(({ dice, why }) => html`<p>${dice && "Dice stood in for the game. "}<b>${why}</b></p>`)}
    ${bonus > 0 && battles.some(({ game }) => !game) && html`<p>Your bonus was +${bonus}.</p>`}
    ${sums(view, chart, team, last.battles)}
    ${returned > 0 && html`<p>${counted(returned, "lost unit")} came back at home, at full strength.</p>`}
  `;
}
