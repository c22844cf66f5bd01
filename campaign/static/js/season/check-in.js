// The tick list of who has come. Its styles are in css/season.css.
import { send } from "../live.js";
import { remember, useRemembered } from "../memory.js";
import { Select, teamOptions } from "../officials/fields.js";
import { useAction } from "../officials/host.js";
import { Icon } from "../ui/icons.js";
import { finds, isName, sameName } from "../ui/names.js";
import { classes, html, useState } from "../ui/preact.js";
import { TeamName } from "../ui/team.js";
import { counted } from "../ui/words.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Color} Color */
/** @typedef {View["players"][number]} Person */
/** @typedef {{name: string, team: Color | null, namesake: boolean}} WalkIn */
/** @typedef {{ticks: Record<number, boolean>, walkIns: WalkIn[]}} Draft */

/** @type {Draft} */
const UNCHANGED = { ticks: {}, walkIns: [] };

const isHere = (/** @type {Person} */ { presence }) => presence === "present" || presence === "resting";

/** The ticks that are not yet sent. They outlast a reload, and lie over those of other devices. */
function useDraft(/** @type {View} */ view) {
  const name = `check-in-${view.id}-${view.season?.number}`;
  const [draft, setDraft] = useRemembered(name, UNCHANGED);
  const ticked = (/** @type {Person} */ person) => draft.ticks[person.id] ?? isHere(person);
  const changed = view.players.filter((person) => ticked(person) !== isHere(person));
  /** @param {Person[]} people @param {boolean} on */
  const tick = (people, on) =>
    setDraft((was) => ({
      ...was,
      ticks: { ...was.ticks, ...Object.fromEntries(people.map((p) => [p.id, on])) },
    }));
  /** @param {Draft["walkIns"]} walkIns */
  const setWalkIns = (walkIns) => setDraft((was) => ({ ...was, walkIns }));
  const unsaved = changed.length + draft.walkIns.length > 0;
  async function save() {
    const ids = (/** @type {boolean} */ on) => changed.filter((p) => ticked(p) === on).map(({ id }) => id);
    // The command now waits in the outbox, so a reload must not offer its walk-ins again.
    remember(name, UNCHANGED);
    const saved =
      !unsaved ||
      (await send({ type: "check_in", present: ids(true), absent: ids(false), walk_ins: draft.walkIns }));
    if (saved) setDraft(UNCHANGED);
    else remember(name, draft);
    return saved;
  }
  // Another desk may have added the same walk-in meanwhile. The server will know them as one.
  const walkIns = draft.walkIns.filter(
    (one) =>
      one.namesake || !view.players.some((person) => ticked(person) && sameName(person.name, one.name)),
  );
  return { ticked, tick, walkIns, setWalkIns, unsaved, save };
}

/**
 * With `action`, the main button saves the ticks and then does that.
 * @param {{view: View, action?: string, onSaved: () => unknown}} props
 */
export function CheckIn({ view, action, onSaved }) {
  const draft = useDraft(view);
  const [typed, setTyped] = useState("");
  const { run, busy } = useAction();
  const found = view.players.filter(({ label }) => finds(typed, label));
  const here = view.players.filter(draft.ticked).length + draft.walkIns.length;
  const away = view.teams.filter(({ color }) => {
    const own = view.players.filter(({ team }) => team === color);
    const joined = draft.walkIns.some(({ team }) => team === color);
    return own.length && !view.computers[color] && !joined && !own.some(draft.ticked);
  });
  // With `action` a meeting is about to open, and its games are dealt afresh.
  const dealt = !action && !view.planning && view.calls.length > 0;
  const unplaced = view.absent.filter((color) => !view.calls.some(({ game }) => game.teams.includes(color)));
  const late = view.teams.filter((team) => dealt && !away.includes(team) && unplaced.includes(team.color));
  const nobody = !here && view.players.length > 0;
  return html`<fieldset class="check-in stack" aria-label="Check-in" disabled=${busy}>
    <${NameBox} view=${view} draft=${draft} typed=${typed} onType=${setTyped} found=${found} />
    <${WalkIns} view=${view} draft=${draft} />
    <div class="check-in-teams">
      ${view.teams.map(
        (team) =>
          html`<${TeamList} key=${team.color} view=${view} team=${team} found=${found} draft=${draft} />`,
      )}
    </div>
    <footer class="row wrap">
      <p class="grow" role="status">
        <strong class="display">${here} here</strong>
        ${!nobody &&
          away.length > 0 &&
          html`<span class="small">
            ${" "}Play goes on without <bdi>${away.map(({ name }) => name).join(", ")}</bdi>.
          </span>`}
        ${late.length > 0 &&
          html`<span class="small">
            ${" "}This round’s games are already dealt, so${" "}
            <bdi>${late.map(({ name }) => name).join(", ")}</bdi> will play from the next round.
          </span>`}
      </p>
      ${action &&
        html`<button class="button" disabled=${!draft.unsaved} onClick=${() => run(draft.save)}>
          Save the ticks
        </button>`}
      <button
        class="button primary"
        disabled=${action ? nobody : !draft.unsaved}
        onClick=${() => run(async () => (await draft.save()) && onSaved())}
      >
        ${action ?? "Save the ticks"}
      </button>
    </footer>
  </fieldset>`;
}

/** @typedef {{view: View, draft: ReturnType<typeof useDraft>, found: Person[]}} Props */

/**
 * One box both finds a name and takes a walk-in's. Enter ticks the only match, or the only exact one.
 * @param {Props & {typed: string, onType: (typed: string) => void}} props
 */
function NameBox({ view, draft, found, typed, onType }) {
  const name = isName(typed) ? typed.trim() : "";
  const isTaken = (/** @type {{name: string}} */ other) => sameName(other.name, name);
  const namesake = [...view.players, ...draft.walkIns].some(isTaken);
  function addWalkIn() {
    draft.setWalkIns([...draft.walkIns, { name, team: null, namesake }]);
    onType("");
  }
  /** @param {SubmitEvent} event */
  function enter(event) {
    event.preventDefault();
    const meant = found.length > 1 ? found.filter(isTaken) : found;
    if (name && !found.length) return draft.walkIns.some(isTaken) ? onType("") : addWalkIn();
    if (!name || meant.length !== 1) return;
    draft.tick(meant, true);
    onType("");
  }
  return html`<form class="row check-in-box" onSubmit=${enter}>
    <input
      class="grow"
      aria-label="Find a name, or type a walk-in’s"
      placeholder="Find a name, or type a walk-in’s"
      autocomplete="off"
      maxlength="80"
      dir="auto"
      value=${typed}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => onType(event.currentTarget.value)}
    />
    <button type="button" class="button" disabled=${!name} onClick=${addWalkIn}>
      <${Icon} name="plus" /> ${namesake ? "Add another" : "Walk-in"}
    </button>
  </form>`;
}

/** @param {Omit<Props, "found">} props */
const WalkIns = ({ view, draft: { walkIns, setWalkIns } }) =>
  walkIns.length > 0 &&
  html`<ul class="plain check-in-walk-ins" aria-label=${counted(walkIns.length, "walk-in")}>
    ${walkIns.map(
      (one) => html`<li class="row">
        <${Select}
          label=${one.name}
          value=${one.team ?? ""}
          options=${[["", "To the smallest team"], ...teamOptions(view.teams)]}
          onChange=${(/** @type {Color} */ team) =>
            setWalkIns(walkIns.map((other) => (other === one ? { ...one, team: team || null } : other)))}
        />
        <button
          class="button quiet icon-only"
          aria-label="Remove ${one.name}"
          onClick=${() => setWalkIns(walkIns.filter((other) => other !== one))}
        >
          <${Icon} name="close" />
        </button>
      </li>`,
    )}
  </ul>`;

/** @param {Props & {team: View["teams"][number]}} props */
function TeamList({ view, team, found, draft: { ticked, tick } }) {
  const own = (/** @type {Person} */ person) => person.team === team.color;
  const listed = found.filter(own).sort((a, b) => a.label.localeCompare(b.label));
  if (!listed.length) return null;
  // Somebody who was erased is not expected, unless all the names were.
  const expected = listed.every(({ erased }) => erased) ? listed : listed.filter(({ erased }) => !erased);
  const [all, everybody] = [expected.every(ticked), view.players.filter(own)];
  return html`<section class="card team-${team.color}" aria-label=${team.name}>
    <header class="row wrap">
      <h3 class="grow"><${TeamName} ...${team} /></h3>
      <span class="chip numeric">${everybody.filter(ticked).length} of ${everybody.length}</span>
      <button
        class="button"
        aria-label="${all ? "None" : "All"} of ${team.name}"
        onClick=${() => tick(all ? listed : expected, !all)}
      >
        ${all ? "None" : "All"}
      </button>
    </header>
    <div class="check-in-names">
      ${listed.map(
        (person) => html`<label key=${person.id} class=${classes("check", ticked(person) && "is-here")}>
          <input
            type="checkbox"
            checked=${ticked(person)}
            onChange=${() => tick([person], !ticked(person))}
          />
          <bdi>${person.label}</bdi>
        </label>`,
      )}
    </div>
  </section>`;
}
