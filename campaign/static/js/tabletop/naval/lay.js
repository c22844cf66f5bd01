// Laying torpedoes from the bow.
import { counted } from "../../ui/words.js";
import { html } from "../../ui/preact.js";
import { ahead, bearing } from "../geometry.js";
import { MainButton, TakeBack } from "./buttons.js";
import { bow, foes, ink } from "./plot.js";
import { Torpedo } from "./sheet.js";
import { Handles, Knob } from "./ships.js";

/** @typedef {import("./plot.js").Point} Point */
/** @typedef {import("./plot.js").Shapes["naval.Launch"]} Launch */

const HANDLE = 1.6; // Inches along the last torpedo's line.

/** @param {import("./plot.js").TaskContext<{torpedoes: Launch[]}>} context @returns {import("./plot.js").TaskScreen} */
export function lay({ board, ready, ship, pick, draft: { torpedoes = [] }, change, act, pending }) {
  const own = torpedoes.filter((torpedo) => torpedo.ship === ship.id);
  const [left, last] = [ship.torpedoes - own.length, own.at(-1)];
  const towards = (/** @type {Point} */ at) => ({ ship: ship.id, heading: bearing(bow(ship), at) });
  const add = (/** @type {Point} */ at) => left > 0 && change({ torpedoes: [...torpedoes, towards(at)] });
  const aim = (/** @type {Point} */ at) =>
    change({ torpedoes: torpedoes.map((t) => (t === last ? towards(at) : t)) });

  return {
    hint: left
      ? "Tap where a torpedo should run. It runs after all ships move, and hits friends too."
      : `${ship.name} has no more torpedoes. Drag the handle to aim the last.`,
    room: HANDLE,
    onTap: add,
    under: torpedoes.map(({ ship: id, heading }) => {
      const from = bow(board.ships[id]);
      return html`
        <path class="naval-guide" d="M${from}L${ahead(from, heading, board.measures.torpedo_run)}" />
        <${Torpedo} at=${from} heading=${heading} color=${ink(board, ship)} />
      `;
    }),
    over: html`
      <${Handles} ships=${ready} picked=${ship} verb="Lay from" onTap=${pick} />
      ${last &&
        html`<${Knob} at=${ahead(bow(ship), last.heading, HANDLE)} label="Aim the torpedo" onDrag=${aim} />`}
    `,
    tools: html`<button
      type="button"
      class="button grow"
      aria-disabled=${!left}
      onClick=${() => add(foes(board, ship)[0].at)}
    >
      Add a torpedo (${left} left)
    </button>`,
    buttons: html`
      <${TakeBack} off=${!torpedoes.length} onClick=${() => change({ torpedoes: torpedoes.slice(0, -1) })} />
      <${MainButton} off=${pending} onClick=${() => act({ type: "lay", torpedoes })}>
        ${torpedoes.length ? `Lay ${counted(torpedoes.length, "torpedo", "torpedoes")}` : "Lay none"}
      <//>
    `,
  };
}
