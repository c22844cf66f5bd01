// One list, pasted or uploaded, shown as teams before it goes into the form.
import { Check } from "../../officials/fields.js";
import { call } from "../../api.js";
import { remember, useRemembered } from "../../memory.js";
import { counted } from "../../ui/words.js";
import { Problem } from "../../officials/host.js";
import { RosterReader } from "../../officials/roster-reader.js";
import { Dialog, Stepper } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useState } from "../../ui/preact.js";
import { COLORS, TeamName } from "../../ui/team.js";
import { useQuery } from "../../query.js";
import { resized, titleOf } from "./plan.js";

/** @typedef {import("./plan.js").Team} Team */
/** @typedef {import("../../types.js").Shapes["RosterView"]} Read */

const DRAFT = "pasted";
/** Where the deal's seed is kept, so that a reload does not change the teams on show. */
export const SEED = "deal-seed";
const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** @param {{teams: Team[], onTake: (teams: Team[]) => void, onClose: () => void}} props */
export function Roster({ teams, onTake, onClose }) {
  /** @param {Team[]} teams */
  function take(teams) {
    remember(DRAFT, null);
    onTake(teams);
  }
  /** @param {Read} read @param {boolean} stale */
  const preview = ({ players }, stale) =>
    html`<${Preview} players=${players} teams=${teams} unread=${stale} onTake=${take} />`;
  return html`<${Dialog} title="Players from a list" wide onClose=${onClose}>
    <${RosterReader} draft=${DRAFT} result=${preview} />
  <//>`;
}

/**
 * The players in teams: the list's own, or else dealt evenly.
 * @param {Read["players"]} players @param {(dealing: boolean) => Team[]} into
 */
export function useDeal(players, into) {
  const [keep, setKeep] = useState(true);
  const [seed, setSeed] = useRemembered(SEED, newSeed());
  const teamed = players.some(({ team }) => team);
  const dealing = !(teamed && keep);
  const body = {
    players: dealing ? players.map(({ name }) => ({ name })) : players,
    teams: into(dealing).map((team) => ({ ...team, players: [] })),
    seed,
  };
  /** @returns {Promise<Team[]>} */
  const deal = () => call("POST", "/rosters/teams/", body);
  const dealt = useQuery(deal, [JSON.stringify(body)]);
  return { ...dealt, teamed, dealing, setKeep, shuffle: () => setSeed(newSeed()) };
}

/** @param {{deal: ReturnType<typeof useDeal>, count: number, onCount: (count: number) => void}} props */
export const DealControls = ({ deal: { teamed, dealing, setKeep, shuffle }, count, onCount }) =>
  html`<div class="row wrap spread">
    ${teamed && html`<${Check} label="Keep the list’s teams" value=${!dealing} onChange=${setKeep} />`}
    ${dealing &&
      html`
        <div class="row">
          <strong>How many teams</strong>
          <${Stepper} label="teams" value=${count} min=${2} max=${COLORS.length} onChange=${onCount} />
        </div>
        <button type="button" class="button" onClick=${shuffle}><${Icon} name="dice" /> Shuffle</button>
      `}
  </div>`;

/** @param {{players: Read["players"], teams: Team[], unread: boolean, onTake: (teams: Team[]) => void}} props */
function Preview({ players, teams, unread, onTake }) {
  const [count, setCount] = useState(teams.length);
  const deal = useDeal(players, () => resized(teams, count));
  const { answer, problem, stale } = deal;
  return html`
    <${DealControls} deal=${deal} count=${count} onCount=${setCount} />
    <${Problem} text=${problem} />
    ${answer &&
      html`
        <${DealtTeams} teams=${answer} />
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

/** @param {{teams: Team[]}} props */
export const DealtTeams = ({ teams }) =>
  html`<div class="grid roster-preview">
    ${teams.map((team) => html`<${Dealt} key=${team.color} team=${team} />`)}
  </div>`;

/** @param {{team: Team}} props */
const Dealt = ({ team, team: { color, players = [] } }) =>
  html`<section class="card team-${color}" aria-label=${titleOf(team)}>
    <h3 class="row spread">
      <${TeamName} color=${color} name=${titleOf(team)} />
      <span>${players.length}</span>
    </h3>
    <ul class="plain">${players.map((name) => html`<li><bdi>${name}</bdi></li>`)}</ul>
  </section>`;
