// One list, pasted or uploaded, shown as teams before it goes into the form.
import { Check } from "../../officials/fields.js";
import { call } from "../../api.js";
import { recall, remember } from "../../memory.js";
import { counted } from "../../ui/words.js";
import { Problem } from "../../officials/host.js";
import { listedIn, RosterReader } from "../../officials/roster-reader.js";
import { Dialog, Stepper } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useState } from "../../ui/preact.js";
import { COLORS, TeamName } from "../../ui/team.js";
import { useQuery } from "../../query.js";
import { newSeed, storableList } from "./draft.js";
import { evenly, EvenTeams } from "./evening.js";
import { ColorChoice } from "./fields.js";
import { resized, titleOf } from "./plan.js";

/** @typedef {import("./plan.js").Team} Team */
/** @typedef {import("../../types.js").Shapes["RosterView"]} Read */
/** @typedef {import("../../officials/roster-reader.js").Listed} Listed */
/** @typedef {import("./evening.js").Evening} Evening */

const PASTED = "pasted";

/** @param {{teams: Team[], onTake: (teams: Team[]) => void, onClose: () => void}} props */
export function Roster({ teams, onTake, onClose }) {
  /** @type {import("../../officials/roster-reader.js").Source} */
  const empty = { text: "" };
  const list = useState(() => recall(PASTED, empty));
  /** @param {{players: Listed[]}} reading */
  const keep = ({ players }) => remember(PASTED, storableList(list[0], players));
  /** @param {Team[]} teams */
  function take(teams) {
    remember(PASTED, null);
    onTake(teams);
  }
  /** @param {Read} read @param {boolean} stale */
  const preview = (read, stale) =>
    html`<${Preview} players=${listedIn(read)} teams=${teams} unread=${stale} onTake=${take} />`;
  return html`<${Dialog} title="Players from a list" wide onClose=${onClose}>
    <${RosterReader} list=${list} result=${preview} onRead=${keep} />
  <//>`;
}

/** @param {Read["players"]} players */
export const hasTeams = (players) => players.some(({ team }) => team);

/**
 * The players in teams: the list's own unless they are `mixed`, or else dealt evenly.
 * @param {{players: Listed[], mixed?: boolean, evening?: Evening, teams: Team[], seed?: number}} deal
 * @returns {Promise<Team[]>}
 */
export const dealt = ({ players, mixed, evening = {}, teams, seed }) =>
  call("POST", "/rosters/teams/", {
    ...(mixed || !hasTeams(players)
      ? evenly(players, evening)
      : { players: players.map(({ name, team }) => ({ name, team })) }),
    teams: teams.map((team) => ({ ...team, players: [] })),
    seed,
  });

/**
 * `onDeal` asks for a new deal, with any changes.
 * @param {{players: Listed[], mixed?: boolean, evening?: Evening, count: number,
 *   onDeal: (changes: {mixed?: boolean, count?: number, evening?: Evening}) => void}} props
 */
export const DealControls = ({ players, mixed, evening, count, onDeal }) =>
  html`
    <div class="row wrap spread">
      ${hasTeams(players) &&
        html`<${Check}
          label="Keep the list’s teams"
          value=${!mixed}
          onChange=${(/** @type {boolean} */ keep) => onDeal({ mixed: !keep })}
        />`}
      ${(mixed || !hasTeams(players)) &&
        html`
          <div class="row">
            <strong>How many teams</strong>
            <${Stepper}
              label="teams"
              value=${count}
              min=${2}
              max=${COLORS.length}
              onChange=${(/** @type {number} */ count) => onDeal({ count })}
            />
          </div>
          <button type="button" class="button" onClick=${() => onDeal({})}>
            <${Icon} name="dice" /> Shuffle
          </button>
        `}
    </div>
    ${players.length > 2 &&
      (mixed || !hasTeams(players)) &&
      html`<${EvenTeams}
        players=${players}
        evening=${evening}
        onChange=${(/** @type {Evening} */ evening) => onDeal({ evening })}
      />`}
  `;

/** @param {{players: Listed[], teams: Team[], unread: boolean, onTake: (teams: Team[]) => void}} props */
function Preview({ players, teams, unread, onTake }) {
  const [deal, setDeal] = useState(() => ({ count: teams.length, mixed: false, seed: newSeed() }));
  const { answer, problem, stale } = useQuery(
    () => dealt({ ...deal, players, teams: resized(teams, deal.count) }),
    [JSON.stringify(players), deal],
  );
  return html`
    <${DealControls}
      ...${deal}
      players=${players}
      onDeal=${(/** @type {object} */ changes) => setDeal({ ...deal, ...changes, seed: newSeed() })}
    />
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

/** @typedef {(team: Team, color: Team["color"]) => void} Recolor */

/** @param {{teams: Team[], onColor?: Recolor}} props */
export const DealtTeams = ({ teams, onColor }) =>
  html`<div class="grid roster-preview">
    ${teams.map((team) => html`<${Dealt} team=${team} onColor=${onColor} />`)}
  </div>`;

/** @param {{team: Team, onColor?: Recolor}} props */
const Dealt = ({ team, team: { color, players = [] }, onColor }) =>
  html`<section class="card team-${color}" aria-label=${titleOf(team)}>
    <header class="row">
      <h3 class="row spread grow">
        <${TeamName} color=${color} name=${titleOf(team)} />
        <span>${players.length}</span>
      </h3>
      ${onColor && html`<${ColorChoice} team=${team} onColor=${onColor} />`}
    </header>
    <ul class="plain">${players.map((name) => html`<li><bdi>${name}</bdi></li>`)}</ul>
  </section>`;
