// What a deal goes by: a column of the list or the members' records, and the friends to keep together.
import { call } from "../../api.js";
import { Select } from "../../officials/fields.js";
import { useQuery } from "../../query.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";

/** @typedef {import("../../officials/roster-reader.js").Listed} Listed */
/** `by` is "records", or "column" and its title. @typedef {{by?: string, friends?: string[][]}} Evening */

const RECORDS = "records";

/** @param {Listed[]} players */
const columnsOf = ([first]) => Object.keys(first?.measures ?? {}).map((title) => [`column ${title}`, title]);

/** Somebody who has left the list has left their friends too. @param {Listed[]} players @param {Evening} evening */
const friendsAmong = (players, { friends = [] }) =>
  friends
    .map((names) => names.filter((name) => players.some((player) => player.name === name)))
    .filter((names) => names.length);

/** The part of a request for a deal that says who is dealt, and how.
 * @param {Listed[]} players @param {Evening} evening */
export function evenly(players, evening) {
  const title = columnsOf(players).find(([id]) => id === evening.by)?.[1];
  return {
    players: players.map(({ name, measures }) => ({ name, skill: title && measures?.[title] })),
    by: evening.by === RECORDS ? RECORDS : undefined,
    friends: friendsAmong(players, evening),
  };
}

/** A campaign's own link reads the members through that campaign. @returns {Promise<{rows: {games: number}[]}>} */
function members() {
  const campaign = new URLSearchParams(location.search).get("campaign");
  return call(
    "GET",
    campaign ? `/campaigns/${encodeURIComponent(campaign)}/members/?season=all` : "/members/",
  );
}

/** @param {{players: Listed[], evening?: Evening, onChange: (evening: Evening) => void}} props */
export function EvenTeams({ players, evening = {}, onChange }) {
  const { answer } = useQuery(members, []);
  const recorded = evening.by === RECORDS || answer?.rows.some(({ games }) => games);
  const ways = [...columnsOf(players), ...(recorded ? [[RECORDS, "Members’ records"]] : [])];
  const by = ways.find(([id]) => id === evening.by)?.[0] ?? "";
  return html`<div class="stack even-teams">
    ${ways.length > 0 &&
      html`<div class="row wrap">
        <${Select}
          label="Make the teams even by"
          options=${[["", "Numbers only"], ...ways]}
          value=${by}
          onChange=${(/** @type {string} */ by) => onChange({ ...evening, by })}
        />
        ${by &&
          by !== RECORDS &&
          html`<p class="muted small">This column is used for the deal, and never saved.</p>`}
      </div>`}
    <${Friends}
      names=${[...new Set(players.map(({ name }) => name))]}
      groups=${friendsAmong(players, evening)}
      onChange=${(/** @type {string[][]} */ friends) => onChange({ ...evening, friends })}
    />
  </div>`;
}

/** The last row starts another group.
 * @param {{names: string[], groups: string[][], onChange: (groups: string[][]) => void}} props */
function Friends({ names, groups, onChange }) {
  const free = names.filter((name) => !groups.flat().includes(name));
  const rows = [...groups, []];
  /** @param {number} at @param {string[]} group */
  const change = (at, group) => onChange(rows.map((was, n) => (n === at ? group : was)));
  /** @param {string[]} group @param {number} at */
  const row = (group, at) => html`<div class="row wrap" role="group" aria-label="Friends ${at + 1}">
    ${group.map(
      (name) => html`<button
        type="button"
        class="button"
        aria-label="Remove ${name}"
        onClick=${() =>
          change(
            at,
            group.filter((other) => other !== name),
          )}
      >
        <bdi>${name}</bdi>
        <${Icon} name="close" />
      </button>`,
    )}
    ${free.length > 0 &&
      html`<select
        aria-label=${group.length ? `Add a friend of ${group[0]}` : "Start a group of friends"}
        value=""
        onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ e) =>
          change(at, [...group, e.currentTarget.value])}
      >
        <option value="">${group.length ? "Add a friend…" : "Start a group…"}</option>
        ${free.map((name) => html`<option key=${name} value=${name}>${name}</option>`)}
      </select>`}
  </div>`;
  return html`<details>
    <summary>Keep friends together${groups.length > 0 && ` (${groups.flat().length})`}</summary>
    <div class="stack">${rows.map(row)}</div>
  </details>`;
}
