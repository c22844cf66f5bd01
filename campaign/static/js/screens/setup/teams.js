// The teams: their names, leaders and players.
import { call } from "../../api.js";
import { LEADERS, Select } from "../../officials/fields.js";
import { counted } from "../../ui/words.js";
import { Icon } from "../../ui/icons.js";
import { html, useId, useState } from "../../ui/preact.js";
import { COLORS, TeamMark } from "../../ui/team.js";
import { Amount, ColorChoice, Text, tidy, useTyped } from "./fields.js";
import { ofTeam, recolored, resized, titleOf, without } from "./plan.js";
import { Roster } from "./roster.js";

/** @typedef {import("./plan.js").Team} Team */

/** @param {import("./plan.js").Props & {format: import("../../types.js").Shapes["FormatView"]}} props */
export function Teams({ plan: { teams, rules }, format, change }) {
  const [listing, setListing] = useState(false);
  /** @param {Team} team */
  const remove = (team) => change({ teams: without(teams, team) });
  /** @type {import("./roster.js").Recolor} */
  const recolor = (team, color) => change(recolored(team, color));
  /** @param {Team[]} teams */
  function take(teams) {
    change({ teams });
    setListing(false);
  }
  return html`<section class="part stack">
    <header class="row wrap">
      <h2 class="grow">Teams</h2>
      <button type="button" class="button" onClick=${() => setListing(true)}>
        <${Icon} name="upload" /> Paste or upload a list
      </button>
      <button
        type="button"
        class="button"
        disabled=${teams.length === COLORS.length}
        onClick=${() => change({ teams: resized(teams, teams.length + 1) })}
      >
        <${Icon} name="plus" /> Add a team
      </button>
    </header>
    <div class="grid setup-teams">
      ${teams.map(
        (team) => html`<${TeamCard}
          team=${team}
          onColor=${recolor}
          onRemove=${teams.length > 2 && (() => remove(team))}
          edit=${(/** @type {Partial<Team>} */ changes) => change(ofTeam(team.color, changes))}
        />`,
      )}
    </div>
    ${format.head_counts &&
      html`<div class="setup-size">
        <${Amount}
          label="Players a side"
          blank="Whole team"
          max=${100}
          value=${rules.unit_size}
          hint="A full unit, and at most half the taggers. Larger teams take turns. With it, you need give no names."
          onChange=${(/** @type {number | null} */ unit_size) => change({ rules: { ...rules, unit_size } })}
        />
      </div>`}
    ${listing && html`<${Roster} teams=${teams} onTake=${take} onClose=${() => setListing(false)} />`}
  </section>`;
}

/** @param {{team: Team, edit: (changes: Partial<Team>) => void, onRemove: false | (() => void),
 *   onColor: import("./roster.js").Recolor}} props */
function TeamCard({ team, edit, onRemove, onColor }) {
  const title = titleOf({ color: team.color });
  return html`<div class="card stack team-${team.color}" role="group" aria-label="${title} team">
    ${onRemove &&
      html`<button
        type="button"
        class="button quiet icon-only setup-remove"
        aria-label="Remove the ${team.color} team"
        onClick=${onRemove}
      >
        <${Icon} name="close" />
      </button>`}
    <${Text}
      label=${html`<${TeamMark} color=${team.color} /> Team name`}
      value=${team.name}
      placeholder=${title}
      onChange=${(/** @type {string | undefined} */ name) => edit({ name })}
    />
    <${ColorChoice} team=${team} onColor=${onColor} />
    <${Players}
      players=${team.players ?? []}
      onChange=${(/** @type {string[]} */ players) => edit({ players })}
    />
    <${Select}
      label="Led by"
      options=${LEADERS}
      value=${team.computer ?? ""}
      onChange=${(/** @type {any} */ level) => edit({ computer: level || null })}
    />
  </div>`;
}

/** One name a line, or else one line with commas. @param {string} text */
const namesIn = (text) =>
  text
    .split(text.trim().includes("\n") ? "\n" : /[,;]/)
    .map(tidy)
    .filter(Boolean);

/** @param {{players: string[], onChange: (players: string[]) => void}} props */
function Players({ players, onChange }) {
  const typed = useTyped(players, namesIn, players.join("\n"), onChange);
  const id = useId();
  /** The server knows bullets, numbers and cells. What it cannot read stays as pasted. @param {InputEvent} event */
  async function input(event) {
    const currentTarget = /** @type {HTMLInputElement} */ (event.currentTarget);
    const text = currentTarget.value;
    typed.onInput({ currentTarget });
    if (event.inputType !== "insertFromPaste") return;
    /** @type {import("../../types.js").Shapes["RosterView"] | null} */
    const read = await call("POST", "/rosters/pasted/", { text }).catch(() => null);
    if (read?.players.length && currentTarget.value === text) onChange(read.players.map(({ name }) => name));
  }
  const long = players.find((name) => [...name].length > 80);
  const fault = long ? `“${long.slice(0, 20)}…” is over 80 characters.` : "";
  return html`<div class="field grow">
    <div class="row spread">
      <label for=${id}>Players</label>
      <span class="chip">${counted(players.length, "name")}</span>
    </div>
    <textarea
      id=${id}
      ref=${(/** @type {HTMLTextAreaElement | null} */ field) => field?.setCustomValidity(fault)}
      class="grow"
      rows=${Math.min(Math.max(players.length + 1, 4), 10)}
      dir="auto"
      spellcheck=${false}
      placeholder="One name on each line"
      value=${typed.value}
      onInput=${input}
      aria-invalid=${Boolean(long)}
    ></textarea>
    ${fault && html`<span class="error small" role="alert">${fault}</span>`}
  </div>`;
}
