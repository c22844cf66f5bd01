// The players by team, and everything that can happen to them. Its styles are in css/officials.css.
import { page } from "../api.js";
import { send } from "../live.js";
import { MemberQuestions } from "../members/who.js";
import { CheckIn } from "../season/check-in.js";
import { resting } from "../season/next-meeting.js";
import { Dialog } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { classes, html, useState } from "../ui/preact.js";
import { TeamName } from "../ui/team.js";
import { ConfirmButton } from "./confirm.js";
import { Check, Input, LEADERS, Select, submitted, teamOptions } from "./fields.js";
import { Honours } from "./honours.js";
import { useAction } from "./host.js";
import { RosterReader } from "./roster-reader.js";
import { counted } from "../ui/words.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Color} Color */
/** @typedef {View["players"][number]} Person */

/** @type {[Person["presence"], string][]} */
const PRESENCES = [
  ["present", "Playing"],
  ["resting", "Resting or injured"],
  ["left", "Left for the day"],
];

/** @param {View} view */
const nounOf = ({ rules }) => (rules.game === "scored" ? "game" : "bout");

/** @param {{view: View}} props */
export function People({ view }) {
  const [open, setOpen] = useState(/** @type {"add" | "check" | number | null} */ (null));
  const close = () => setOpen(null);
  const person = view.players.find(({ id }) => id === open);
  return html`<section class="people stack" aria-label="Players">
    ${page.screen === "referee" && html`<${MemberQuestions} view=${view} />`}
    <div class="row wrap">
      ${view.players.length > 0 &&
        !resting(view) &&
        html`<button class="button" onClick=${() => setOpen("check")}>
          <${Icon} name="check" /> Check in
        </button>`}
      <button class="button" onClick=${() => setOpen("add")}><${Icon} name="plus" /> Add players</button>
      ${view.players.length > 1 && html`<${Deal} view=${view} />`}
      ${view.status !== "setup" && html`<${Honours} view=${view} />`}
      <p class="muted small">Tap a name to rename, move or rest that player, or to mark a birthday.</p>
    </div>
    <div class="grid">
      ${view.teams.map(
        (team) => html`<${Roster} key=${team.color} view=${view} team=${team} onPick=${setOpen} />`,
      )}
    </div>
    ${open === "add" && html`<${Arrivals} view=${view} onClose=${close} />`}
    ${open === "check" &&
      html`<${Dialog} title="Who has come?" wide onClose=${close}>
        <${CheckIn} view=${view} onSaved=${close} />
      <//>`}
    ${person && html`<${Player} view=${view} person=${person} onClose=${close} />`}
  </section>`;
}

/** @param {{view: View, team: View["teams"][number], onPick: (id: number) => void}} props */
function Roster({ view, team, onPick }) {
  const people = view.players.filter((person) => person.team === team.color);
  const present = people.filter((person) => person.presence === "present").length;
  /** @param {any} level */
  const handOver = (level) => send({ type: "hand_over", team: team.color, computer: level || null });
  return html`<section class="card stack team-${team.color}" aria-label=${team.name}>
    <header class="row spread">
      <h3 class="grow"><${TeamName} ...${team} /></h3>
      <span class="chip">${present} playing</span>
    </header>
    ${team.out &&
      html`<p class="muted small">Out of the campaign. Its players join the others as guests.</p>`}
    <ul class="plain people-list">
      ${people.map(
        ({ id, label, presence, bouts }) => html`<li key=${id}>
          <button
            class=${classes("people-person", presence !== "present" && "is-away")}
            onClick=${() => onPick(id)}
          >
            <bdi class="grow truncate">${label}</bdi>
            ${view.parts.birthdays.includes(id) && html`<span class="chip good">birthday</span>`}
            ${presence !== "present" && !resting(view) && html`<span class="chip">${presence}</span>`}
            <span class="muted small numeric">${counted(bouts, nounOf(view))}</span>
          </button>
        </li>`,
      )}
      ${!people.length && html`<li class="muted">No names yet.</li>`}
    </ul>
    <${Select}
      label="Led by"
      options=${LEADERS}
      value=${view.computers[team.color] ?? ""}
      onChange=${handOver}
    />
  </section>`;
}

/** @param {{view: View, onClose: () => void}} props */
function Arrivals({ view, onClose }) {
  const [chosen, setChosen] = useState("");
  const adding = useAction();
  /** @param {import("./roster-reader.js").Read} read @param {boolean} stale */
  function preview({ players: listed, colors }, stale) {
    const players = listed.map(({ name, team }) => ({
      name,
      team: /** @type {Color} */ (chosen) || colors[team ?? ""] || null,
    }));
    const unknown = [...new Set(listed.map(({ team }) => team))].filter((team) => team && !colors[team]);
    const unsaid = Object.keys(colors).length ? "As in the list" : "Keep the teams even";
    const add = async () => (await send({ type: "add_players", players })) && onClose();
    return html`
      <${Select}
        label="Team"
        value=${chosen}
        onChange=${setChosen}
        options=${[["", unsaid], ...teamOptions(view.teams)]}
      />
      ${!chosen &&
        !!unknown.length &&
        html`<p class="banner">No team here is called ${unknown.join(" or ")}.</p>`}
      <div class="grid roster-preview">
        ${[...view.teams, null].map((team) => html`<${Joining} team=${team} players=${players} />`)}
      </div>
      <button class="button primary" disabled=${stale || adding.busy} onClick=${() => adding.run(add)}>
        Add ${counted(players.length, "player")}
      </button>
    `;
  }
  return html`<${Dialog} title="Add players" wide onClose=${onClose}>
    <${RosterReader} campaign=${page.campaign} result=${preview} />
  <//>`;
}

/** @param {{team: View["teams"][number] | null, players: {name: string, team: Color | null}[]}} props */
function Joining({ team, players }) {
  const names = players.filter((player) => player.team === (team?.color ?? null));
  if (!names.length) return null;
  return html`<section
    class=${classes("card", team && `team-${team.color}`)}
    aria-label=${team?.name ?? "Dealt"}
  >
    <h3>${team ? html`<${TeamName} ...${team} />` : "To the smallest teams"}</h3>
    <ul class="plain">${names.map(({ name }) => html`<li><bdi>${name}</bdi></li>`)}</ul>
  </section>`;
}

/** @param {{view: View}} props */
const Deal = ({ view }) =>
  html`<${ConfirmButton}
    label="Deal new teams"
    title="Deal new teams?"
    actions=${{
      "Shuffle and deal": () => send({ type: "deal_teams" }),
      ...(view.keeps_records && {
        "Deal by members’ records": () => send({ type: "deal_teams", by: "records" }),
      }),
    }}
  >
    <p>Everybody who is playing is shuffled into even teams. The map and its units stay as they are.</p>
  <//>`;

/** @param {{view: View, person: Person, onClose: () => void}} props */
function Player({ view, person, onClose }) {
  const [team, setTeam] = useState(person.team);
  /** @param {boolean} birthday */
  const mark = (birthday) => send({ type: "mark_birthday", player: person.id, birthday });
  /** @param {{name?: string, team?: Color, presence?: Person["presence"]}} changes */
  const change = async (changes) =>
    (await send({ type: "change_player", player: person.id, ...changes })) && onClose();
  return html`<${Dialog} title="Change a player" onClose=${onClose}>
    <p><strong><bdi>${person.label}</bdi></strong> has played ${counted(person.bouts, nounOf(view))}.</p>
    <div class="choices" role="group" aria-label="Presence">
      ${PRESENCES.map(
        ([presence, text]) => html`<button
          class="button"
          aria-pressed=${person.presence === presence}
          onClick=${() => change({ presence })}
        >
          ${text}
        </button>`,
      )}
    </div>
    <${Check}
      label="It is their birthday"
      value=${view.parts.birthdays.includes(person.id)}
      onChange=${mark}
    />
    <hr />
    <form class="stack" onSubmit=${submitted(({ name }) => change({ name, team }))}>
      <${Input} label="Name" name="name" defaultValue=${person.name} maxlength="80" dir="auto" required />
      <${Select} label="Team" options=${teamOptions(view.teams)} value=${team} onChange=${setTeam} />
      <button class="button primary">Save</button>
    </form>
  <//>`;
}
