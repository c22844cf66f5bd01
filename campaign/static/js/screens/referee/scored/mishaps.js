// For a game that does not go to plan. Each is a dialog of the game's screen.
import { named } from "../../../command/parts.js";
import { send } from "../../../live.js";
import { Confirm } from "../../../officials/confirm.js";
import { Dialog } from "../../../ui/controls.js";
import { html } from "../../../ui/preact.js";
import { Equipment } from "../limits.js";
import { Verdict } from "../verdict.js";
import { isEnding } from "./field.js";
import { Outcome } from "./outcome.js";
import { Fielded } from "./pad.js";
import { Lineup, TeamCard } from "./team.js";

/**
 * @typedef {import("./game.js").GameProps & {players: import("./pad.js").Counts,
 *   onPlayers: (players: import("./pad.js").Counts) => void, onOpen: (Form: unknown) => void,
 *   onClose: () => void}} Props
 */

/** @param {Props} props */
export function Mishaps({ onOpen, onClose }) {
  /** @param {unknown} Form @param {string} title @param {string} about */
  const choice = (Form, title, about) =>
    html`<button class="button game" onClick=${() => onOpen(Form)}>
      <strong>${title}</strong> <small>${about}</small>
    </button>`;
  return html`<${Dialog} title="What has happened?" onClose=${onClose}>
    <div class="games">
      ${choice(Swapping, "Somebody has to stop", "Swap them for another player")}
      ${choice(HeadCounts, "Others played than were called", "Say how many each team fielded")}
      ${choice(Equipment, "Taggers and fields", "A tagger died, or a field closed")}
      ${choice(Voiding, "Void the game", "It counts for nobody")}
      ${choice(Throwing, "Settle it by dice", "There is no time to play it")}
    </div>
    <p class="muted small">Late arrivals and injuries are under People, and earlier scores under Timeline.</p>
  <//>`;
}

/** The counting tools take the line-ups' room on the screen. @param {Props} props */
const Swapping = ({ view, call, players, onClose }) =>
  html`<${Dialog} wide title="Tap a name to swap" onClose=${onClose}>
    <div class="game-teams" data-teams=${call.game.teams.length}>
      ${call.game.teams.map(
        (color) => html`<${TeamCard} key=${color} view=${view} color=${color} players=${players[color]}>
          <${Lineup} view=${view} call=${call} color=${color} />
        <//>`,
      )}
    </div>
  <//>`;

/** @param {Props} props */
const HeadCounts = ({ view, call, players, onPlayers, onClose }) =>
  html`<${Dialog} title="How many played?" onClose=${onClose}>
    <p>Teams are compared by their score for each player. To put a name right, tap it in the line-up.</p>
    ${call.game.teams.map(
      (color) => html`<div class="row spread">
        ${named(view, color)}
        <${Fielded} view=${view} color=${color} players=${players} onChange=${onPlayers} />
      </div>`,
    )}
    <button class="button primary large" onClick=${onClose}>Done</button>
  <//>`;

/** @param {Props} props */
const Voiding = ({ view, chart, pending, call: { game }, onClose }) =>
  html`<${Dialog} title="Void this game?" onClose=${onClose}>
    <p>It will not be played again. To play it again, use “Abort or restart” instead.</p>
    <${Verdict}
      command=${{ type: "void", game: game.id }}
      sent=${isEnding(pending, game.id)}
      verb="Void the game"
      Story=${Outcome}
      about=${{ view, chart, game }}
      onDone=${onClose}
    />
  <//>`;

/** @param {Props} props */
export const Throwing = ({ call: { game }, onClose }) =>
  html`<${Confirm}
    title="Settle this game by dice?"
    actions=${{ "Throw the dice": () => void send({ type: "throw_scores", game: game.id }) }}
    onClose=${onClose}
  >
    <p>Dice throw a score for each team. It counts on the map and for points, but in no player's record.</p>
  <//>`;
