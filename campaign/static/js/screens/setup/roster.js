// One list, pasted or uploaded, shown as teams before it goes into the form.
import { call } from "../../api.js";
import { recall, remember } from "../../memory.js";
import { counted } from "../../ui/words.js";
import { FileButton, Problem } from "../../officials/host.js";
import { Dialog, Stepper } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { COLORS, TeamName } from "../../ui/team.js";
import { useQuery } from "../../query.js";
import { Check } from "./fields.js";
import { resized, titleOf } from "./plan.js";

/** @typedef {import("./plan.js").Team} Team */
/** @typedef {import("../../types.js").Shapes["RosterView"]} Read */

const DRAFT = "pasted";

/** @param {{teams: Team[], onTake: (teams: Team[]) => void, onClose: () => void}} props */
export function Roster({ teams, onTake, onClose }) {
  const [text, setText] = useState(() => recall(DRAFT, ""));
  const [file, setFile] = useState(/** @type {FormData | null} */ (null));
  useEffect(() => remember(DRAFT, text), [text]);
  /** @returns {Promise<Read> | null} */
  const read = () =>
    file ? call("POST", "/rosters/", file) : text.trim() ? call("POST", "/rosters/pasted/", { text }) : null;
  const { answer, problem, stale } = useQuery(read, [text, file], { pause: 250 });
  /** @param {{currentTarget: HTMLTextAreaElement}} event */
  function type({ currentTarget }) {
    setText(currentTarget.value);
    setFile(null);
  }
  /** @param {Team[]} teams */
  function take(teams) {
    remember(DRAFT, null);
    onTake(teams);
  }
  return html`<${Dialog} title="Players from a list" onClose=${onClose}>
    <label class="field">
      <span>Paste names, or cells from a spreadsheet</span>
      <textarea rows="4" dir="auto" value=${file ? "" : text} onInput=${type} autofocus></textarea>
    </label>
    <div class="row">
      <${FileButton} accept=".csv,.tsv,.txt,.xlsx" onFile=${setFile}>
        <${Icon} name="upload" /> Upload CSV or xlsx
      <//>
      <span class="muted small grow">
        ${/** @type {File | null} */ (file?.get("file"))?.name ?? "Only names and teams are kept."}
      </span>
    </div>
    <${Problem} text=${problem} />
    ${answer?.notes.map((note) => html`<p class="muted small">${note}</p>`)}
    ${answer?.players.length === 0 && html`<p role="status">No names found yet.</p>`}
    ${!!answer?.players.length &&
      html`<${Preview} players=${answer.players} teams=${teams} unread=${stale} onTake=${take} />`}
  <//>`;
}

/** @param {{players: Read["players"], teams: Team[], unread: boolean, onTake: (teams: Team[]) => void}} props */
function Preview({ players, teams, unread, onTake }) {
  const [count, setCount] = useState(teams.length);
  const [keep, setKeep] = useState(true);
  const [shuffles, setShuffles] = useState(0);
  const teamed = players.some(({ team }) => team);
  const dealing = !(teamed && keep);
  /** @returns {Promise<Team[]>} */
  const deal = () =>
    call("POST", "/rosters/teams/", {
      players: dealing ? players.map(({ name }) => ({ name })) : players,
      teams: resized(teams, count).map((team) => ({ ...team, players: [] })),
    });
  const { answer, problem, stale } = useQuery(deal, [players, count, keep, shuffles]);
  return html`
    <div class="row wrap spread">
      ${teamed && html`<${Check} label="Keep the list’s teams" value=${keep} onChange=${setKeep} />`}
      ${dealing &&
        html`
          <div class="row">
            <strong>Teams</strong>
            <${Stepper} label="teams" value=${count} min=${2} max=${COLORS.length} onChange=${setCount} />
          </div>
          <button type="button" class="button" onClick=${() => setShuffles(shuffles + 1)}>
            <${Icon} name="dice" /> Shuffle
          </button>
        `}
    </div>
    <${Problem} text=${problem} />
    ${answer &&
      html`
        <div class="grid roster-preview">
          ${answer.map((team) => html`<${Dealt} key=${team.color} team=${team} />`)}
        </div>
        ${teams.some((team) => team.players?.length) &&
          html`<p class="muted small">These replace the names now in the form.</p>`}
        <button
          type="button"
          class="button primary"
          disabled=${stale || unread}
          onClick=${() => onTake(answer)}
        >
          Use ${counted(players.length, "player")}
        </button>
      `}
  `;
}

/** @param {{team: Team}} props */
const Dealt = ({ team, team: { color, players = [] } }) =>
  html`<section class="card team-${color}" aria-label=${titleOf(team)}>
    <h3 class="row spread">
      <${TeamName} color=${color} name=${titleOf(team)} />
      <span>${players.length}</span>
    </h3>
    <ul class="plain">${players.map((name) => html`<li class="truncate"><bdi>${name}</bdi></li>`)}</ul>
  </section>`;
