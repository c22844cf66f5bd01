// For a mission that ends in a winner and no count. The winner scores 1, and in a draw nobody does.
import { teamOf } from "../../../command/parts.js";
import { Icon } from "../../../ui/icons.js";
import { html } from "../../../ui/preact.js";
import { TeamCard } from "./team.js";

/** @typedef {import("../../../types.js").Color} Color */
/** @typedef {import("./pad.js").Typed} Typed */

/** @param {import("./scoring.js").ToolProps} props */
export const WhoWon = ({ view, call, scoring: { players, typed, type } }) =>
  html`<${WinnerChoice}
    view=${view}
    teams=${call.game.teams}
    players=${players}
    typed=${typed}
    onType=${type}
  />`;

/**
 * @param {{view: import("../../../types.js").View, teams: Color[], players: import("./pad.js").Counts,
 *   typed: Typed, onType: (typed: Typed) => void}} props
 */
export function WinnerChoice({ view, teams, players, typed, onType }) {
  /** @param {Color | null} winner */
  function choice(winner) {
    const scores = Object.fromEntries(teams.map((team) => [team, team === winner ? "1" : "0"]));
    const chosen = teams.every((team) => typed[team] === scores[team]);
    return { "aria-pressed": chosen, onClick: () => onType(scores) };
  }
  return html`<div class="who-won">
    <div class="game-teams" data-teams=${teams.length}>
      ${teams.map(
        (team) => html`<${TeamCard} key=${team} view=${view} color=${team} players=${players[team]}>
          <button
            class="button choice-button"
            aria-label="Won: ${teamOf(view, team).name}"
            ...${choice(team)}
          >
            <${Icon} name="crown" />Won
          </button>
        <//>`,
      )}
    </div>
    <button class="button large" ...${choice(null)}>A draw</button>
  </div>`;
}
