// A new league, and the list of earlier ones.
import { useRemembered } from "../../memory.js";
import { Input, Select } from "../../officials/fields.js";
import { counted } from "../../ui/words.js";
import { HANDICAPS, Options } from "../../tabletop/naval/options.js";
import { Problem } from "../../officials/host.js";
import { Icon } from "../../ui/icons.js";
import { html, useState } from "../../ui/preact.js";
import { useGet, useVisit } from "./queries.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {Required<Shapes["Entrant"]>} Entrant */

const NOBODY = { name: "", computer: false, handicap: 0 };
const FRESH = {
  name: "Paper Ships league",
  players: [NOBODY, NOBODY, NOBODY, NOBODY],
  options: { scenario: "standard" },
};
const STORE = "league-draft";

export function DrawUp() {
  const { answer, problem: unloaded } = useGet("/games/");
  const catalogue = answer?.find(
    (/** @type {Shapes["GameOnOffer"]} */ game) => game.id === "naval",
  ).catalogue;
  const [draft, setDraft] = useRemembered(STORE, FRESH);
  const { run, busy, problem } = useVisit();
  if (!catalogue) return html`<${Problem} text=${unloaded} />`;

  const change = (/** @type {object} */ changes) => setDraft((before) => ({ ...before, ...changes }));
  const players = draft.players.filter(({ name }) => name.trim());
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    run("POST", "/leagues/", { ...draft, players }, ({ id }) => `/leagues/${id}/`);
  }
  return html`<form class="card stack" aria-label="A new league" onSubmit=${submit}>
    <h2>A new league</h2>
    <p class="muted">
      Everyone plays everyone twice, once from each side. A win is two points, and a tie one.
    </p>
    <${Input}
      label="League’s name"
      required
      maxlength="80"
      value=${draft.name}
      onInput=${(/** @type {any} */ event) => change({ name: event.target.value })}
    />
    ${draft.players.map(
      (player, place) => html`<${Player}
        player=${player}
        number=${place + 1}
        onChange=${(/** @type {Entrant} */ changed) =>
          change({ players: draft.players.map((p, n) => (n === place ? changed : p)) })}
      />`,
    )}
    ${draft.players.length < catalogue.max_entrants &&
      html`<button
        type="button"
        class="button"
        onClick=${() => change({ players: [...draft.players, NOBODY] })}
      >
        <${Icon} name="plus" /> Another player
      </button>`}
    <h3>Every game</h3>
    <${Options}
      league
      catalogue=${catalogue}
      value=${draft.options}
      onChange=${(/** @type {object} */ options) => change({ options })}
    />
    <${Problem} text=${problem} />
    <button class="button primary large" aria-disabled=${busy}>
      Draw up ${players.length > 1 ? counted(players.length * (players.length - 1), "game") : "the games"}
    </button>
  </form>`;
}

/** @param {{player: Entrant, number: number, onChange: (player: Entrant) => void}} props */
const Player = ({ player, number, onChange }) =>
  html`<fieldset class="leagues-player" aria-label="Entrant ${number}">
    <${Input}
      label="Player ${number}"
      maxlength="80"
      required=${number <= 2}
      value=${player.name}
      placeholder=${number > 2 ? "Nobody" : ""}
      onInput=${(/** @type {any} */ event) => onChange({ ...player, name: event.target.value })}
    />
    <${Select}
      label="Handicap"
      options=${HANDICAPS}
      value=${player.handicap}
      onChange=${(/** @type {string} */ level) => onChange({ ...player, handicap: Number(level) })}
    />
    <label class="check">
      <input
        type="checkbox"
        checked=${player.computer}
        onChange=${() =>
          onChange({ ...player, computer: !player.computer, name: player.name || `Computer ${number}` })}
      />Computer
    </label>
  </fieldset>`;

/** @param {{offset?: number}} props */
export function Earlier({ offset = 0 }) {
  /** @type {{answer?: Shapes["LeagueListing"] | null}} */
  const { answer } = useGet(`/leagues/?offset=${offset}`);
  const [more, setMore] = useState(false);
  if (!answer) return null;
  const shown = offset + answer.leagues.length;
  return html`
    ${answer.leagues.map(
      ({ id, name, played, games }) => html`<a
        key=${id}
        class="panel row spread leagues-link"
        href="/leagues/${id}/"
      >
        <bdi class="display truncate">${name}</bdi>
        <span>${played} of ${games} played</span>
      </a>`,
    )}
    ${more && html`<${Earlier} offset=${shown} />`}
    ${!more &&
      shown < answer.count &&
      html`<button type="button" class="button" onClick=${() => setMore(true)}>Show older leagues</button>`}
  `;
}
