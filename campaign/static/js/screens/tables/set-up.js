// One game's options, who plays each seat, and on what.
import { call } from "../../api.js";
import { remember, useRemembered } from "../../memory.js";
import { Input, Select } from "../../officials/fields.js";
import { navigate, Problem, useAction } from "../../officials/host.js";
import { useGame } from "../../tabletop/games.js";
import { NotLoaded } from "../../tabletop/lazy-table.js";
import { html } from "../../ui/preact.js";
import { TeamMark } from "../../ui/team.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/**
 * @typedef {{options: object, players: Record<string, string>, names: Record<string, string>, phones: boolean}}
 *   Draft
 */

const PLAYERS = [
  ["person", "A person"],
  ["strong", "Computer"],
  ["random", "Easy computer"],
];
/** @type {Draft} */
const FRESH = { options: {}, players: {}, names: {}, phones: true };

/**
 * Goes to the seat that this device takes.
 * @param {Shapes["Created"]} table
 * @param {string[]} people
 * @param {boolean} phones
 */
function takeSeat({ id, keys }, people, phones) {
  remember(`host-of-${id}`, true);
  const seat = people.length > 1 ? (phones ? "organiser" : "referee") : (people[0] ?? "spectator");
  return navigate(
    `/c/${id}/${seat}/#${/** @type {Record<string, unknown>} */ ({ ...keys, ...keys.teams })[seat]}`,
  );
}

/** @param {{game: Shapes["GameOnOffer"]}} props */
export function SetUp({ game }) {
  const module = useGame(game.id, "options");
  const [draft, setDraft] = useRemembered(`table-draft-${game.id}`, FRESH);
  const { run, busy, problem } = useAction();
  if (!module) return null;
  if (module.failed) return html`<${NotLoaded} />`;

  const change = (/** @type {Partial<Draft>} */ changes) => setDraft((before) => ({ ...before, ...changes }));
  /** @type {string[]} */
  const seats = module.seats(draft.options);
  const player = (/** @type {string} */ seat) =>
    draft.players[seat] ?? (seat === seats[0] ? "person" : "strong");
  const people = seats.filter((seat) => player(seat) === "person");
  const bySeat = (/** @type {(seat: string) => unknown} */ value) =>
    Object.fromEntries(seats.map((seat) => [seat, value(seat)]).filter(([, given]) => given));

  /** @param {SubmitEvent} event */
  function open(event) {
    event.preventDefault();
    const computer = bySeat((seat) => !people.includes(seat) && player(seat));
    const plan = {
      game: game.id,
      options: draft.options,
      names: bySeat((seat) => draft.names[seat]?.trim()),
      computer,
    };
    run(async () => takeSeat(await call("POST", "/tables/", plan), people, draft.phones));
  }
  /** @param {boolean} phones @param {string} label */
  const way = (phones, label) =>
    html`<label class="check">
      <input
        type="radio"
        name="way"
        checked=${draft.phones === phones}
        onChange=${() => change({ phones })}
      />
      ${label}
    </label>`;

  return html`<form class="card stack" aria-label=${game.title} onSubmit=${open}>
    <div class="row spread">
      <h2>${game.title}</h2>
      <a class="button" href="/rules/${game.id}/">How to play</a>
    </div>
    <p class="muted small">${game.credit}</p>
    <${module.Options}
      catalogue=${game.catalogue}
      value=${draft.options}
      onChange=${(/** @type {object} */ options) => change({ options })}
    />
    <h3>Who plays</h3>
    ${seats.map(
      (seat) => html`<div key=${seat} class="tables-seat">
        <${TeamMark} color=${seat} />
        <${Select}
          label="${seat} seat"
          options=${PLAYERS}
          value=${player(seat)}
          onChange=${(/** @type {string} */ who) => change({ players: { ...draft.players, [seat]: who } })}
        />
        <${Input}
          label="${seat}’s name"
          maxlength="80"
          placeholder="Optional"
          value=${draft.names[seat] ?? ""}
          onInput=${(/** @type {any} */ event) =>
            change({ names: { ...draft.names, [seat]: event.target.value } })}
        />
      </div>`,
    )}
    ${people.length > 1 &&
      html`<fieldset>
        <legend>Play on</legend>
        ${way(true, "A phone each, joined by QR code")}
        ${way(false, "This device, passed back and forth")}
      </fieldset>`}
    <${Problem} text=${problem} />
    <button class="button primary large" aria-disabled=${busy}>Open the table</button>
  </form>`;
}
