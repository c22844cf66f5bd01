// Typing the teams' scores: a box for each team, and a number pad that fills the chosen one.
import { teamOf } from "../../../command/parts.js";
import { Stepper } from "../../../ui/controls.js";
import { Icon } from "../../../ui/icons.js";
import { classes, html, useState } from "../../../ui/preact.js";
import { TeamName } from "../../../ui/team.js";
import { Lineup, TeamCard } from "./team.js";

/** @typedef {import("../../../types.js").View} View */
/** @typedef {import("../../../types.js").Color} Color */
/** Each team's score as typed, which may be empty or a lone minus. @typedef {Record<string, string>} Typed */
/** @typedef {Record<string, number>} Counts */

const SCORE = /^-?\d{0,9}$/;

/** The scores, once every team has one. @param {Color[]} teams @param {Typed} typed @returns {Counts | null} */
export const scoresOf = (teams, typed) =>
  teams.every((team) => /\d/.test(typed[team] ?? ""))
    ? Object.fromEntries(teams.map((team) => [team, Number(typed[team])]))
    : null;

/** @param {Counts} scores @returns {Typed} */
export const asTyped = (scores) =>
  Object.fromEntries(Object.entries(scores).map(([team, score]) => [team, String(score)]));

/** @param {import("./scoring.js").ToolProps} props */
export const Typing = ({ view, call, scoring }) =>
  html`<${ScoreEntry}
    view=${view}
    teams=${call.game.teams}
    players=${scoring.players}
    typed=${scoring.typed}
    onType=${scoring.type}
    below=${(/** @type {Color} */ color) => html`<${Lineup} view=${view} call=${call} color=${color} />`}
  />`;

/**
 * @param {{view: View, teams: Color[], players: Counts, typed: Typed, onType: (typed: Typed) => void,
 *   below: (color: Color) => unknown}} props `below` is what a team's card holds under its score.
 */
export function ScoreEntry({ view, teams, players, typed, onType, below }) {
  const [chosen, setChosen] = useState(() => teams.find((team) => !typed[team]) ?? teams[0]);
  // The first digit in a box replaces a score that stood there, or 6 and 95 would make 695.
  const [replacing, setReplacing] = useState(true);
  /** @param {Color} team */
  function choose(team) {
    setReplacing(true);
    setChosen(team);
  }
  /** @param {Color} team @param {string} text */
  function type(team, text) {
    setReplacing(false);
    onType({ ...typed, [team]: SCORE.test(text) ? text.replace(/^(-?)0+(?=\d)/, "$1") : typed[team] });
  }
  /** The tablet's own keyboard would cover the screen, and has no minus. @param {Color} team */
  const box = (team) => html`<input
    class=${classes("score-box", team === chosen && "is-chosen", typed[team]?.length > 6 && "is-long")}
    inputmode="none"
    autocomplete="off"
    placeholder="Score"
    aria-label="Score: ${teamOf(view, team).name}"
    value=${typed[team] ?? ""}
    onFocus=${() => choose(team)}
    onClick=${() => choose(team)}
    onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ e) => type(team, e.currentTarget.value)}
  />`;
  return html`<div class="score-entry">
    <div class="game-teams" data-teams=${teams.length}>
      ${teams.map(
        (team) => html`<${TeamCard}
          key=${team}
          view=${view}
          color=${team}
          players=${players[team]}
          score=${box(team)}
        >
          ${below(team)}
        <//>`,
      )}
    </div>
    <${Pad}
      team=${teamOf(view, chosen)}
      text=${typed[chosen] ?? ""}
      replacing=${replacing}
      onType=${(/** @type {string} */ text) => type(chosen, text)}
      onNext=${() => choose(teams[(teams.indexOf(chosen) + 1) % teams.length])}
    />
  </div>`;
}

/**
 * @param {{team: View["teams"][number], text: string, replacing: boolean, onType: (text: string) => void,
 *   onNext: () => void}} props
 */
function Pad({ team, text, replacing, onType, onNext }) {
  /** @param {unknown} face @param {string} result @param {string} [label] */
  const key = (face, result, label) =>
    html`<button class="button" data-repeat aria-label=${label} onClick=${() => onType(result)}>
      ${face}
    </button>`;
  const digit = (/** @type {string} */ face) => key(face, replacing ? face : text + face);
  return html`<div class="pad team-${team.color}" role="group" aria-label="Number pad">
    <p class="pad-team"><${TeamName} ...${team} /><span class="numeric">${text}</span></p>
    ${[..."123456789"].map(digit)}
    ${key("+/−", text.startsWith("-") ? text.slice(1) : `-${text}`, "Minus")}
    ${digit("0")}
    ${key(html`<${Icon} name="back" />`, text.slice(0, -1), "Delete")}
    ${key(html`<small>Clear</small>`, "")}
    <button class="button pad-next" data-repeat onClick=${onNext}><small>Next team</small></button>
  </div>`;
}

/**
 * How many a team really fielded, since its score is shared among them.
 * @param {{view: View, color: Color, players: Counts, onChange: (players: Counts) => void}} props
 */
export const Fielded = ({ view, color, players, onChange }) =>
  html`<${Stepper}
    label="Players of ${teamOf(view, color).name}"
    value=${players[color]}
    min=${1}
    onChange=${(/** @type {number} */ count) => onChange({ ...players, [color]: count })}
  />`;
