// Choosing a campaign's missions: by the venue, one by one, or none at all.
import { call, page } from "../api.js";
import { useRemembered } from "../memory.js";
import { Problem, useAction } from "../officials/host.js";
import { useQuery } from "../query.js";
import { Icon } from "../ui/icons.js";
import { html, useState } from "../ui/preact.js";
import { MissionForm } from "./mission-form.js";

/** @typedef {import("./mission-form.js").Mission} Mission */
/** @typedef {{where: "open" | "arena", props: string[]}} Venue */

const MOST_PROPS = 40;
const PLACES = /** @type {const} */ ([
  ["open", "Outdoors, or in a hall"],
  ["arena", "In an arena, by its scoreboard"],
]);

/** @param {Record<string, unknown>} [asked] @returns {Promise<Mission[]>} */
function shippedMissions(asked = {}) {
  const query = { ...asked, ...(page.campaign && { planning: page.campaign }) };
  return call("GET", `/missions/?${new URLSearchParams(/** @type {Record<string, string>} */ (query))}`);
}

/** @param {Mission[]} missions */
const propsOf = (missions) => [...new Set(missions.flatMap(({ props }) => props.map(({ name }) => name)))];

/** The venue that a deck was made for. @param {Mission[]} deck @returns {Venue} */
const venueOf = (deck) => ({
  where: deck.some(({ where }) => !where.includes("open")) ? "arena" : "open",
  props: propsOf(deck).slice(0, MOST_PROPS),
});

/** The first of each name. @param {Mission[]} missions */
const distinct = (missions) =>
  missions.filter(({ name }, place) => missions.findIndex((other) => other.name === name) === place);

/** @param {Mission[]} missions @param {Mission[]} others */
const without = (missions, others) =>
  missions.filter(({ name }) => !others.some((each) => each.name === name));

/**
 * A deck is `byHand` unless it is just the one that fits the venue.
 * @param {{deck: Mission[], venue?: Venue, teams: number,
 *   rules: {count_tags?: boolean, sides?: number}, problem?: string, children?: unknown,
 *   onChange: (deck: Mission[], change: {venue: Venue, byHand: boolean}) => void}} props
 */
export function DeckEditor({ deck, venue: given, teams, rules, problem, onChange, children }) {
  const { answer: shipped, problem: unread } = useQuery(() => shippedMissions(), []);
  // What the organiser wrote stays on the list when it is unticked, so that no tap can lose it.
  const [shelved, shelve] = useRemembered("missions", /** @type {Mission[]} */ ([]));
  const [editing, setEditing] = useState(/** @type {Partial<Mission> | null} */ (null));
  const action = useAction();
  const venue = given ?? venueOf(deck);
  const asShipped = new Set(shipped?.map((mission) => JSON.stringify(mission)));
  const own = (/** @type {Mission[]} */ missions) =>
    missions.filter((m) => !asShipped.has(JSON.stringify(m)));

  /** @param {Mission[]} next @param {string} [renamed] */
  function change(next, renamed) {
    shelve(distinct([...own(next), ...own(deck), ...shelved]).filter(({ name }) => name !== renamed));
    onChange(next, { venue, byHand: true });
  }
  /** What the organiser dropped stays out, and what they added stays in. @param {Partial<Venue>} changes */
  async function refit(changes) {
    const at = { ...venue, ...changes };
    const gear = { scoreboard: !rules.count_tags, teams: Math.max(2, Math.min(teams, rules.sides ?? 2)) };
    const [was, now] = await Promise.all([venue, at].map((each) => shippedMissions({ ...each, ...gear })));
    const dropped = deck.length ? without(was, deck) : [];
    const kept = [...own(deck), ...without(deck, was).filter(({ where }) => where.includes(at.where))];
    const next = distinct([...kept, ...without(now, dropped)]);
    onChange(next, { venue: at, byHand: kept.length > 0 || next.length < now.length });
  }
  /** @param {Mission} mission */
  function save(mission) {
    const was = editing?.name;
    const listed = deck.some(({ name }) => name === was);
    const next = listed ? deck.map((each) => (each.name === was ? mission : each)) : [...deck, mission];
    change(next, was === mission.name ? undefined : was);
    setEditing(null);
  }
  if (!shipped) return html`<${Problem} text=${unread} />`;

  const here = shipped.filter(({ where }) => where.includes(venue.where));
  const rank = (/** @type {Mission} */ { name }) => shipped.findIndex((each) => each.name === name);
  const listed = distinct([...deck, ...shelved, ...here]).sort(
    (one, other) => rank(one) - rank(other) || one.name.localeCompare(other.name),
  );
  return html`<section class="part stack deck" aria-busy=${action.busy}>
    <header class="row wrap spread">
      <h2>Missions</h2>
      <button
        type="button"
        class="button"
        onClick=${() => (deck.length ? change([]) : action.run(() => refit({})))}
      >
        ${deck.length ? "Play plain games" : "Play missions"}
      </button>
    </header>
    ${deck.length
      ? html`<${VenueChoice}
          venue=${venue}
          props=${propsOf(here)}
          onChange=${(/** @type {Partial<Venue>} */ changes) => action.run(() => refit(changes))}
        />`
      : html`<p class="muted">Every game is plain: the most points per player wins.</p>`}
    <${Problem} text=${problem || action.problem} />
    ${deck.length > 0 &&
      html`<ul class="plain row wrap deck-names" aria-label="The deck">
        ${deck.map(({ name }) => html`<li key=${name} class="chip"><bdi>${name}</bdi></li>`)}
      </ul>`}
    <details>
      <summary>Drop, edit or add missions</summary>
      <div class="stack">
        <ul class="plain grid deck-list">
          ${listed.map(
            (mission) => html`<${Listed}
              key=${mission.name}
              mission=${mission}
              on=${deck.includes(mission)}
              onTick=${(/** @type {boolean} */ on) =>
                change(on ? [...deck, mission] : deck.filter((each) => each !== mission))}
              onEdit=${() => setEditing(mission)}
            />`,
          )}
        </ul>
        <div class="row wrap">
          <button type="button" class="button" onClick=${() => setEditing({})}>
            <${Icon} name="plus" /> Add a mission
          </button>
        </div>
      </div>
    </details>
    ${children}
    ${editing &&
      html`<${MissionForm}
        mission=${editing}
        taken=${listed.map(({ name }) => name).filter((name) => name !== editing.name)}
        onSave=${save}
        onClose=${() => setEditing(null)}
      />`}
  </section>`;
}

/** @param {{venue: Venue, props: string[], onChange: (changes: Partial<Venue>) => void}} props */
function VenueChoice({ venue, props, onChange }) {
  /** @param {string} text @param {boolean} on @param {Partial<Venue>} changes */
  const choice = (text, on, changes) =>
    html`<button
      key=${text}
      type="button"
      class="button"
      aria-pressed=${on}
      onClick=${() => onChange(changes)}
    >
      ${text}
    </button>`;
  /** @param {string} prop */
  function toggle(prop) {
    const on = venue.props.includes(prop);
    return choice(prop, on, { props: on ? venue.props.filter((p) => p !== prop) : [...venue.props, prop] });
  }
  return html`<div class="row wrap deck-venue">
    <fieldset class="row wrap">
      <legend>Where do you play?</legend>
      ${PLACES.map(([where, text]) => choice(text, venue.where === where, { where }))}
    </fieldset>
    ${props.length > 0 &&
      html`<fieldset class="row wrap deck-props">
        <legend>Which props do you have?</legend>
        ${props.map(toggle)}
      </fieldset>`}
  </div>`;
}

/** @param {{mission: Mission, on: boolean, onTick: (on: boolean) => void, onEdit: () => void}} props */
function Listed({ mission: { name, briefing, props, scoreboard, most_teams }, on, onTick, onEdit }) {
  const needs = [...props.map((prop) => prop.name), scoreboard && "each player’s score"].filter(Boolean);
  return html`<li class="panel deck-card">
    <label class="check">
      <input
        type="checkbox"
        checked=${on}
        onChange=${(/** @type {{currentTarget: HTMLInputElement}} */ e) => onTick(e.currentTarget.checked)}
      />
      <strong><bdi>${name}</bdi></strong>
    </label>
    <button type="button" class="button quiet" aria-label="Edit ${name}" onClick=${onEdit}>Edit</button>
    <p class="small" dir="auto">
      ${briefing
        .split(/\{(teams|place|defenders|attackers)\}/)
        .map((part, place) => (place % 2 ? html`<var>${part}</var>` : part))}
    </p>
    <p class="small muted">
      ${needs.length > 0 && `Needs ${needs.join(" and ")}. `}
      ${most_teams < 6 && `For games of ${most_teams} teams.`}
    </p>
  </li>`;
}
