// A duel or a knockout, where the referee records who won each game.
import { send } from "../../live.js";
import { Confirm } from "../../officials/confirm.js";
import { Icon } from "../../ui/icons.js";
import { html, useState } from "../../ui/preact.js";
import { useAnswered } from "./entry.js";
import { usePreview } from "./queries.js";
import { Warnings } from "./verdict.js";

/** @typedef {import("./entry.js").Bout} Bout */
/** @typedef {import("./entry.js").Role} Role */

/** @param {Bout} bout @param {Role} winner @returns {Bout} */
function afterWin(bout, winner) {
  const loser = winner === "attacker" ? "defender_left" : "attacker_left";
  return { ...bout, [loser]: bout.game === "duel" ? Math.max(0, bout[loser] - 1) : 0 };
}

/**
 * The bout, with the wins that are still on their way.
 * @param {Bout} bout @param {import("../../types.js").Command[]} pending
 */
export function useDuelWins(bout, pending) {
  const wins = pending.flatMap((sent) => (sent.type === "duel" && sent.bout === bout.id ? sent.winner : []));
  const roles = wins.map((team) => (team === bout.attacker.team ? "attacker" : "defender"));
  return roles.reduce(afterWin, useAnswered(bout, wins.length));
}

/**
 * The deciding win ends the bout, so it asks first if that cannot be undone.
 * @param {{bout: Bout, role: Role}} props
 */
export function WinButton({ bout, role }) {
  const [asking, setAsking] = useState(false);
  const { attacker_left, defender_left } = afterWin(bout, role);
  const open = bout.attacker_left > 0 && bout.defender_left > 0;
  const decides = open && !(attacker_left && defender_left);
  const { answer } = usePreview(
    decides ? { type: "result", bout: bout.id, attacker_left, defender_left } : null,
  );
  const record = () => void send({ type: "duel", bout: bout.id, winner: bout[role].team }, { exact: true });
  return html`
    <button
      class="button side-won"
      disabled=${!open}
      onClick=${answer?.warnings?.length ? () => setAsking(true) : record}
    >
      <${Icon} name="crown" />
      ${bout.game === "duel" ? "Won a game" : "Won the knockout"}
    </button>
    ${asking &&
      html`<${Confirm}
        title="This ends the bout"
        actions=${{ "Record the win": record }}
        onClose=${() => setAsking(false)}
      >
        <${Warnings} preview=${answer} />
      <//>`}
  `;
}
