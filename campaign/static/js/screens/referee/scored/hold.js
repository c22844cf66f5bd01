// A hold clock for each team. Only one runs at a time, and only while the game's own clock does.
import { teamOf } from "../../../command/parts.js";
import { send } from "../../../live.js";
import { heldSoFar, secondOf } from "../../../show/holds.js";
import { Icon } from "../../../ui/icons.js";
import { html } from "../../../ui/preact.js";
import { clears } from "../timing.js";
import { TeamCard } from "./team.js";

/** @typedef {import("./field.js").Call} Call */

/**
 * Who holds the point, and each team's seconds, with the taps that are still on their way. A tap names its
 * second of the game, so one that is in both lists changes nothing.
 * @param {Call} call @param {import("../../../types.js").Command[]} pending
 * @param {import("../clock.js").Reading} clock
 */
export function holding(call, pending, clock) {
  let taps = call.holds;
  for (const command of pending) {
    if (command.type === "hold" && command.game === call.game.id) taps = [...taps, command];
    if (clears(command, call.game.id)) taps = [];
  }
  return heldSoFar(call, clock, taps);
}

/** @param {import("./scoring.js").ToolProps} props */
export function HoldClocks({ view, call, clock, scoring: { players, tally, holder } }) {
  /** @param {import("../../../types.js").Color} team */
  function card(team) {
    const { name } = teamOf(view, team);
    const holds = team === holder;
    const tapped = () =>
      send({ type: "hold", game: call.game.id, team: holds ? null : team, second: secondOf(call, clock) });
    const score = html`<p class="tag-count">
      <output role="timer" aria-label="Seconds held: ${name}">${tally[team]}</output> s
    </p>`;
    return html`<${TeamCard} key=${team} view=${view} color=${team} players=${players[team]} score=${score}>
      <button
        class="button choice-button"
        aria-label="Holds it: ${name}"
        aria-pressed=${holds}
        disabled=${!clock.started || clock.over}
        onClick=${tapped}
      >
        <${Icon} name="flag" />
        ${holds ? "Holding" : "Stopped"}
        <small>${holds ? "Tap to stop their clock" : "Tap to run their clock"}</small>
      </button>
    <//>`;
  }
  const { teams } = call.game;
  return html`<div class="game-teams" data-teams=${teams.length}>${teams.map(card)}</div>`;
}
