// Counting tags by hand, for gear that keeps no score. The counts live on the server.
import { teamOf } from "../../../command/parts.js";
import { send } from "../../../live.js";
import { html } from "../../../ui/preact.js";
import { useAnswered } from "../entry.js";
import { clears } from "../timing.js";
import { Lineup, TeamCard } from "./team.js";

/** @typedef {import("./field.js").Call} Call */
/** @typedef {import("./pad.js").Counts} Counts */

/**
 * Each team's tags, with those that are still on their way.
 * @param {Call} call
 * @param {import("../../../types.js").Command[]} pending
 * @returns {Counts}
 */
export function useTags({ game, tags }, pending) {
  const unsent = pending.filter(
    (command) => (command.type === "count_tag" && command.game === game.id) || clears(command, game.id),
  );
  const known = useAnswered(tags, unsent.length);
  const counts = Object.fromEntries(game.teams.map((team) => [team, known[team] ?? 0]));
  for (const command of unsent) {
    if (command.type !== "count_tag") game.teams.forEach((team) => (counts[team] = 0));
    else counts[command.team] = Math.max(0, counts[command.team] + (command.by ?? 1));
  }
  return counts;
}

/** What one +1 stands for. @param {Call} call */
export const pointOf = ({ briefing }) => briefing?.point ?? "tag";

/** Once the game is under way, the buttons take the line-ups' room. @param {import("./scoring.js").ToolProps} props */
export function TagCounter({ view, call, clock, scoring }) {
  const { players, tally: tags, tallied, sent } = scoring;
  /** @param {import("../../../types.js").Color} team */
  function card(team) {
    const { name } = teamOf(view, team);
    // A disabled button still hears a finger.
    const count = (/** @type {1 | -1} */ by) =>
      !sent && send({ type: "count_tag", game: call.game.id, team, by });
    const score = html`<div class="row tag-count">
      <output aria-label="Tags: ${name}">${tags[team]}</output>
      <button
        class="button"
        data-repeat
        aria-label="Undo a tag: ${name}"
        disabled=${!tags[team]}
        onClick=${() => count(-1)}
      >
        −1
      </button>
    </div>`;
    // Two fingers that are down at once make no click, so clicks count only from a key or a screen reader.
    return html`<${TeamCard} key=${team} view=${view} color=${team} players=${players[team]} score=${score}>
      <button
        class="button tag-button"
        data-repeat
        aria-label="+1: ${name}"
        onPointerUp=${(/** @type {PointerEvent} */ event) => event.button === 0 && count(1)}
        onClick=${(/** @type {PointerEvent} */ event) => !event.detail && !event.pointerType && count(1)}
      >
        +1 ${call.briefing && html`<small>${pointOf(call)}</small>`}
      </button>
      ${!clock.started && !tallied && html`<${Lineup} view=${view} call=${call} color=${team} />`}
    <//>`;
  }
  const { teams } = call.game;
  return html`<div class="game-teams" data-teams=${teams.length}>${teams.map(card)}</div>`;
}
