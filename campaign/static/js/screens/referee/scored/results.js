// Games that are over, and correcting their scores.
import { named } from "../../../command/parts.js";
import { dismissLate } from "../../../live.js";
import { Dialog } from "../../../ui/controls.js";
import { html, useState } from "../../../ui/preact.js";
import { Verdict } from "../verdict.js";
import { Outcome } from "./outcome.js";
import { asTyped, Fielded, ScoreEntry, scoresOf } from "./pad.js";
import { WinnerChoice } from "./winner.js";

/** @typedef {import("./field.js").ScoredGame} ScoredGame */
/** @typedef {import("../../../ui/screen.js").ScreenProps} Props */

/**
 * Each game that is over, as it now stands, by its id.
 * @param {import("../../../types.js").Shapes["LogEntry"][]} log
 */
export function playedGames(log) {
  const lines = log.flatMap(({ undone, lines }) => (undone ? [] : lines));
  return new Map(lines.flatMap(({ game }) => (game ? [[game.id, game]] : [])));
}

/** The games that ended last: this round's, or while teams plan, the round's before. @param {Props["view"]} view */
export function latestGames({ last_round, calls }) {
  if (!last_round) return calls.map(({ game }) => game).filter(({ scores }) => scores);
  const { round, games } = last_round;
  return games.map((game) => ({ ...game, round, teams: Object.keys(game.teams), players: game.teams }));
}

/** @param {ScoredGame} game */
const isVoid = ({ scores }) => !Object.keys(scores ?? {}).length;

/** @param {{view: Props["view"], games: ScoredGame[], onCorrect: (game: ScoredGame) => void}} props */
export function Results({ view, games, onCorrect }) {
  if (!games.length) return null;
  const ahead = (view.final ?? view.last_final)?.head_start ?? {};
  return html`
    <ul class="plain game-results" aria-label="The last scores">
      ${games.map(
        (game) => html`<li key=${game.id} data-game=${game.id}>
          <div class="grow">
            <p class="eyebrow">
              ${game.final ? "The Final" : `Round ${game.round}`}
              ${games.some(({ field }) => field !== 1) && ` · field ${game.field}`}
              ${game.mission && html`${" · "}<bdi>${game.mission}</bdi>`}
              ${isVoid(game) ? " · void" : game.dice && " · by dice"}
            </p>
            <p class="game-scores">
              ${game.teams.map(
                (team) =>
                  html`<span>
                    ${named(view, team)} <b>${game.scores?.[team]?.toLocaleString()}</b>
                    ${game.final && ahead[team] > 0 && ` + ${ahead[team]}% head start`}
                  </span>`,
              )}
            </p>
          </div>
          <button class="button" aria-label="Correct game ${game.id}" onClick=${() => onCorrect(game)}>
            Correct
          </button>
        </li>`,
      )}
    </ul>
  `;
}

/**
 * @param {Props & {game: ScoredGame, more?: import("./pad.js").Counts, onClose: () => void}} props `more` is what
 *   this tablet counted too late, which is offered on top of the scores.
 */
export function GameCorrection({ view, chart, pending, game, more, onClose }) {
  const offered = Object.entries(game.scores ?? {}).map(([team, score]) => [
    team,
    score + (more?.[team] ?? 0),
  ]);
  const [typed, setTyped] = useState(asTyped(Object.fromEntries(offered)));
  const [players, setPlayers] = useState(game.players ?? {});
  const [voiding, setVoiding] = useState(false);
  const tool = view.deck[game.mission ?? ""];
  const scores = scoresOf(game.teams, typed);
  const same = game.teams.every(
    (team) => scores?.[team] === game.scores?.[team] && players[team] === game.players?.[team],
  );
  const correction = scores && !same ? { type: "correct_game", game: game.id, scores, players } : null;
  const command = voiding ? { type: "void", game: game.id } : correction;
  return html`<${Dialog} wide title="Correct game ${game.id}, of round ${game.round}" onClose=${onClose}>
    ${tool === "hold" && html`<p>Each score is the seconds on that team's clock.</p>`}
    <${tool === "winner" ? WinnerChoice : ScoreEntry}
      view=${view}
      teams=${game.teams}
      players=${players}
      typed=${typed}
      onType=${(/** @type {import("./pad.js").Typed} */ next) => (setTyped(next), setVoiding(false))}
      below=${(/** @type {import("../../../types.js").Color} */ color) =>
        !game.dice &&
        html`<div class="row spread fielded">
          Players<${Fielded} view=${view} color=${color} players=${players} onChange=${setPlayers} />
        </div>`}
    />
    <div class="row game-correction">
      ${!isVoid(game) &&
        html`<button class="button large" aria-pressed=${voiding} onClick=${() => setVoiding(!voiding)}>
          Void it
        </button>`}
      <${Verdict}
        command=${command}
        sent=${pending.some((sent) => JSON.stringify(sent) === JSON.stringify(command))}
        hint=${html`<p class="muted">
          ${scores && "This is what was entered. "}
          ${tool === "winner"
            ? "Tap the team that won."
            : scores
              ? "Tap the wrong score, and type the right one."
              : "Type a score for every team."}
        </p>`}
        verb=${voiding ? "Void the game" : "Correct the scores"}
        Story=${Outcome}
        about=${{ view, chart, game, scores: !voiding && scores }}
        version=${view.version}
        onDone=${() => (dismissLate(game.id), onClose())}
      />
    </div>
  <//>`;
}
