// Putting another player in one place of a line-up, in a bout or a scored game.
import { send } from "../../live.js";
import { Dialog } from "../../ui/controls.js";
import { html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { counted } from "../../ui/words.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {View["players"][number]} Person */

/**
 * The side's own bench comes first, least played at the top.
 * @param {{view: View, bout: number, life: import("./entry.js").Place, onClose: () => void}} props
 */
export function Swap({ view, bout, life, onClose }) {
  const call = view.calls.find(({ game }) => game.id === bout);
  /** @param {Person} person */
  const playing = ({ id }) => (call ?? view).lineup.find(({ player }) => player === id);
  /** @param {Person} person */
  const elsewhere = ({ id }) =>
    view.calls.find(
      ({ game, lineup }) => game.heat === call?.game.heat && lineup.some(({ player }) => player === id),
    );
  /** @param {Person} person */
  const rank = (person) =>
    2 * Number(Boolean(playing(person) ?? elsewhere(person))) + Number(person.team !== life.team);
  const people = view.players
    .filter(({ id }) => id !== life.player && view.substitutes[bout]?.[life.team]?.includes(id))
    .sort((a, b) => rank(a) - rank(b) || a.bouts - b.bouts || a.last_bout - b.last_bout);
  /** @param {Person} person */
  function note(person) {
    if (playing(person)) return playing(person)?.team === life.team ? "an extra life" : "trade sides";
    const other = elsewhere(person);
    return other ? `trade with field ${other.game.field}` : counted(person.bouts, view.format.game);
  }
  /** @param {number} player */
  const pick = (player) => {
    send({ type: "swap_player", bout, place: life.place, player });
    onClose();
  };
  return html`<${Dialog} title="Who plays instead?" onClose=${onClose}>
    ${life.name && html`<p>In place of <strong><bdi>${life.name}</bdi></strong>.</p>`}
    <div>
      ${people.map(
        (person) => html`<button key=${person.id} class="people-person" onClick=${() => pick(person.id)}>
          <span class="grow"><${TeamName} color=${person.team} name=${person.label} /></span>
          <span class="muted small">${note(person)}</span>
        </button>`,
      )}
    </div>
    ${!people.length && html`<p class="muted">Nobody else is free. Add players under People.</p>`}
  <//>`;
}
