// After a round's games: who won and why, and then each battle added up. The styles are in css/play-out.css.
import { Icon } from "../ui/icons.js";
import { classes, html, memo } from "../ui/preact.js";
import { TeamMark } from "../ui/team.js";
import { useFittedType } from "./fit.js";
import { BattleSum } from "./sum.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Shapes} Shapes */

/** With a team's name longer than this, the sums have room for the teams' marks alone. */
const SHORT_NAME = 9;

/** @param {Pick<View, "teams">} view */
export const hasLongNames = ({ teams }) => teams.some(({ name }) => name.length > SHORT_NAME);

/**
 * Who won a game and why, with the bonus that it earned them.
 * @param {{game: Shapes["GameResult"], view: View}} props
 */
export function GameVerdict({ game: { winners, why, dice }, view }) {
  const bonuses = view.last_round?.battles.length ? view.last_round.bonus : {};
  return html`<p class="game-verdict">
    ${dice && html`<small><${Icon} name="dice" /> Dice stood in for the game.</small>${" "}`}
    <span>${why}</span>
    ${winners
      .filter((team) => bonuses[team])
      .map(
        (team) =>
          html`
            ${" "}<b class="team-fill team-${team}"><${TeamMark} color=${team} /> +${bonuses[team]} bonus</b>
          `,
      )}
  </p>`;
}

/** @param {{battle: Shapes["BattleSum"], view: View, chart: import("../types.js").Chart}} props */
const drawCard = ({ battle, view, chart }) =>
  html`<li class="team-${battle.winner}" data-fit>
    <${BattleSum}
      battle=${battle}
      view=${view}
      chart=${chart}
      credit=${view.parts.credits[battle.territory]}
    />
  </li>`;
const Card = memo(drawCard);

/**
 * Every card has its place from the start, so that none moves as the next one is turned over.
 * @param {{view: View, chart: import("../types.js").Chart, shown: number}} props
 */
export function Reckoning({ view, chart, shown }) {
  const { games = [], battles = [] } = view.last_round ?? {};
  const rows = Math.ceil(battles.length / Math.max(3, Math.ceil(Math.sqrt(battles.length * 1.3))));
  const columns = Math.max(2, Math.ceil(battles.length / (rows || 1)));
  // A side takes two lines of a card, and in a narrow one so does the verdict.
  const lines = 2 * Math.max(2, ...battles.map(({ forces }) => forces.length)) + (columns > 2 ? 5 : 3.6);
  useFittedType();
  return html`<section
    class=${classes("reckoning", (columns > 3 || hasLongNames(view)) && "is-terse")}
    style=${{ "--columns": columns, "--rows": rows, "--lines": lines }}
    aria-label="The round’s results"
  >
    <header style=${{ "--games": games.length }}>
      ${games.map((game) => html`<${GameVerdict} game=${game} view=${view} />`)}
    </header>
    <ol class="plain">
      ${battles.map((battle, at) =>
        at < shown
          ? html`<${Card} battle=${battle} view=${view} chart=${chart} />`
          : html`<li class="is-face-down"><${Icon} name="swords" /></li>`,
      )}
    </ol>
  </section>`;
}
