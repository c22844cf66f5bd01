// An arena's file, matched to a scored game's teams, and filled in to confirm.
import { named, teamOf } from "../../../command/parts.js";
import { Check } from "../../../officials/fields.js";
import { html, useMemo, useState } from "../../../ui/preact.js";
import { counted } from "../../../ui/words.js";
import { ArenaDialog, completed, FillIn, matching, TeamChoice, useEarlierUse } from "../arena.js";
import { PlayerMatch, usePlayerMatch } from "../arena-players.js";
import { useCall } from "../queries.js";

/** @typedef {import("../arena.js").ArenaTeam} ArenaTeam */
/** @typedef {import("../../../types.js").Shapes["TeamWithPlayers"]} FileTeam */
/** @typedef {import("../arena.js").Match} Match */
/** @typedef {import("../../../types.js").View} View */

/** @param {ArenaTeam} team */
const detail = ({ score }) => (score == null ? "" : `, scored ${score.toLocaleString()}`);

/**
 * Matches by the players who are known, then by name, then by colour, wherever just one of the file's teams fits.
 * @param {View["teams"]} ours @param {FileTeam[]} theirs @param {View["lineup"]} lineup
 */
function guess(ours, theirs, lineup) {
  /** @param {FileTeam} team @param {string} color */
  const mostlyOf = ({ players = [] }, color) =>
    2 *
      players.filter(({ player }) => lineup.some((life) => life.player === player && life.team === color))
        .length >
    players.length;
  /** @type {((team: FileTeam, own: View["teams"][number]) => boolean)[]} */
  const likenesses = [
    (team, own) => mostlyOf(team, own.color),
    (team, own) => team.name.toLowerCase() === own.name.toLowerCase(),
    (team, own) => team.color === own.color,
  ];
  /** @type {Match} */
  const match = {};
  for (const alike of likenesses) {
    for (const team of ours.filter(({ color }) => !(color in match))) {
      const fits = [...theirs.keys()].filter((n) => alike(theirs[n], team));
      if (fits.length === 1 && !Object.values(match).includes(fits[0])) match[team.color] = fits[0];
    }
  }
  const sides = ours.map(({ color }) => color);
  return completed(match, sides, theirs.length);
}

/**
 * @param {{view: View, call: import("./field.js").Call, file: File,
 *   onRead: (draft: import("./scoring.js").Draft) => void, onClose: () => void}} props
 */
export function ArenaScores({ view, call: { game, sides, lineup }, file, onRead, onClose }) {
  const form = useMemo(() => {
    const body = new FormData();
    body.set("file", file);
    return body;
  }, []);
  /** @type {{answer?: import("../../../types.js").Shapes["Scores"], problem?: string}} */
  const { answer, problem } = useCall(["POST", "scores/", form], form);
  const { teams = [], notes = [], repeats, came_and_went } = answer ?? {};
  const { earlier, markUsed } = useEarlierUse(file, game.id);
  const [picked, setPicked] = useState(/** @type {Match | null} */ (null));
  const [ticked, setTicked] = useState(/** @type {boolean | null} */ (null));
  const countsToo = ticked ?? !came_and_went;
  const ours = game.teams.map((color) => teamOf(view, color));
  const match = picked ?? guess(ours, teams, lineup);
  const found = Object.entries(match).map(([color, index]) => ({ ...teams[index], team: color }));
  const players = usePlayerMatch(teams, lineup, (index) =>
    game.teams.filter((color) => match[color] === index),
  );
  const differing = found.filter(({ team, entered }) => entered && entered !== sides[team]);
  const warnings = [
    earlier && !repeats && `This file has already been used, for game ${earlier}.`,
    ...notes,
    teams.length !== ours.length &&
      `The file has ${counted(teams.length, "team")}, and this game has ${ours.length}.`,
    ...found.map(({ name, score }) => score == null && `The file has no score for ${name}, so type it.`),
    ...differing.map(
      ({ team, entered }) =>
        `${teamOf(view, team).name}: ${entered} played, and ${counted(sides[team], "was", "were")} called.`,
    ),
  ];
  function fill() {
    markUsed();
    players.keep(game.id);
    onRead({
      counting: false,
      typed: Object.fromEntries(found.map(({ team, score }) => [team, String(score ?? "")])),
      players: Object.fromEntries(countsToo ? differing.map(({ team, entered }) => [team, entered]) : []),
    });
    onClose();
  }
  /** @param {string} color */
  const side = (color) => html`<${TeamChoice}
    side=${color}
    teams=${teams}
    chosen=${match[color]}
    detail=${detail}
    onChoose=${(/** @type {number} */ index) =>
      setPicked(matching(match, game.teams, teams.length, color, index))}
  >
    Which team was ${named(view, color)}?
  <//>`;
  return html`<${ArenaDialog}
    file=${file}
    read=${Boolean(answer)}
    problem=${problem}
    warnings=${warnings}
    choices=${answer && game.teams.map(side)}
    onClose=${onClose}
  >
    ${differing.length > 0 &&
      html`<${Check} label="Count the players as the file does" value=${countsToo} onChange=${setTicked} />`}
    <${PlayerMatch} ...${players} />
    <${FillIn}
      again=${!!(earlier || repeats)}
      disabled=${found.length < Math.min(teams.length, ours.length)}
      onClick=${fill}
    >
      Fill in the scores
    <//>
  <//>`;
}
