// An arena's file, matched to a bout's two sides, and filled in to confirm.
import { teamOf } from "../../command/parts.js";
import { html, useMemo, useRef, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { ArenaDialog, FillIn, matching, TeamChoice, useEarlierUse } from "./arena.js";
import { PlayerMatch, usePlayerMatch } from "./arena-players.js";
import { ROLES } from "./entry.js";
import { useCall } from "./queries.js";

/** @typedef {import("../../types.js").Shapes["Reading"]} Reading */

/** @param {import("./arena.js").ArenaTeam} team */
const detail = ({ left }) => (left === null ? "" : `, ${left} left`);

/**
 * @param {{view: import("../../types.js").View, bout: import("./entry.js").Bout, file: File,
 *   onRead: (draft: import("./entry.js").Draft) => void, onClose: () => void}} props
 */
export function ArenaSurvivors({ view, bout, file, onRead, onClose }) {
  const [match, setMatch] = useState(/** @type {import("./arena.js").Match} */ ({}));
  const form = useMemo(() => {
    const body = new FormData();
    body.set("file", file);
    for (const [role, index] of Object.entries(match)) body.set(role, String(index));
    return body;
  }, [match]);
  /** @type {{answer?: Reading, problem?: string}} */
  const { answer, problem } = useCall(["POST", `bouts/${bout.id}/scores/`, form], form);
  const { earlier, markUsed } = useEarlierUse(file, bout.id);
  const known = useRef(answer);
  const { teams = [], notes = [] } = (known.current = answer ?? known.current) ?? {};
  const matched = teams.length === 1 || ROLES.every((role) => role in match);
  /** @type {{answer?: import("../../types.js").Shapes["Scores"]}} */
  const { answer: scored } = useCall(["POST", "scores/", form], file);
  const players = usePlayerMatch(scored?.teams ?? [], view.lineup, (index) =>
    ROLES.filter((role) => teams.length === 1 || match[role] === index).map((role) => bout[role].team),
  );
  /** @param {Reading} reading */
  function fill({ attacker_left, defender_left, questions }) {
    markUsed();
    players.keep(bout.id);
    onRead({ attacker: attacker_left, defender: defender_left, questions, ending: undefined });
    onClose();
  }
  /** @param {import("./entry.js").Role} role */
  const side = (role) => html`<${TeamChoice}
    side=${role}
    teams=${teams}
    chosen=${match[role]}
    detail=${detail}
    onChoose=${(/** @type {number} */ index) => setMatch(matching(match, ROLES, teams.length, role, index))}
  >
    Which team was <${TeamName} ...${teamOf(view, bout[role].team)} />, of strength ${bout[role].strength}?
  <//>`;
  const unsure = answer && matched && (answer.attacker_left === null || answer.defender_left === null);
  return html`<${ArenaDialog}
    file=${file}
    read=${teams.length > 0}
    problem=${problem}
    warnings=${[
      earlier && `This file has already been used, for bout ${earlier}.`,
      ...notes,
      ...((matched && answer?.questions) || []),
    ]}
    choices=${teams.length > 1 && ROLES.map(side)}
    onClose=${onClose}
  >
    <${PlayerMatch} ...${players} />
    <${FillIn} again=${!!earlier} disabled=${!answer || !matched} onClick=${() => answer && fill(answer)}>
      ${unsure ? "Enter the counts" : "Fill in the result"}
    <//>
  <//>`;
}
