// Drawing in the fleet.
import { clamp } from "../../map/geometry.js";
import { html } from "../../ui/preact.js";
import { ahead, bearing } from "../geometry.js";
import { Choice, MainButton, TakeBack } from "./buttons.js";
import { fouled, offSheet, outline } from "./plot.js";
import { Handles, Knob, Writing } from "./ships.js";

/** @typedef {import("./plot.js").Ship} Ship */
/** @typedef {import("./plot.js").Point} Point */
/** @typedef {import("./plot.js").Shapes["naval.Berth"]} Berth */

const SNAP = 5; // Degrees.
const INSET = 0.001;

/** @param {import("./plot.js").TaskContext<{berths: Berth[], formation: string}>} context
 * @returns {import("./plot.js").TaskScreen} */
export function place({ board, orders, ready, ship, pick, draft, change, act, pending }) {
  const { berths = [], formation = Object.keys(orders.formations)[0] } = draft;
  const [left, top, right, bottom] = orders.waters ?? [0, 0, 0, 0];
  const berthed = (/** @type {Ship} */ each) => ({
    ...each,
    ...[...berths, ...orders.formations[formation]].find((berth) => berth.ship === each.id),
  });
  const [mine, held] = [ready.map(berthed), berthed(ship)];
  const crowded = mine.find((each) => fouled(board, each, mine));

  /** Kept inside the player's own waters. @param {Ship} moved @param {Point} to */
  function put(moved, to, heading = moved.heading) {
    const corners = outline(board, { ...moved, at: [0, 0], heading });
    const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
    const x = clamp(to[0], left - Math.min(...xs) + INSET, right - Math.max(...xs) - INSET);
    const y = clamp(to[1], top - Math.min(...ys) + INSET, bottom - Math.max(...ys) - INSET);
    pick(moved);
    change({
      berths: [...berths.filter((b) => b.ship !== moved.id), { ship: moved.id, at: [x, y], heading }],
    });
  }
  // The handle trails astern where the bow points off the paper.
  const way = offSheet(board, ahead(held.at, held.heading, held.kind.length / 2 + 0.7)) ? 180 : 0;
  const knob = ahead(held.at, held.heading + way, held.kind.length / 2 + 0.7);
  const far = /** @type {Point} */ ([
    board.measures.sheet[0] / 2,
    board.measures.sheet[1] - (top + bottom) / 2,
  ]);

  return {
    hint: crowded
      ? `${crowded.name} and ${fouled(board, crowded, mine)?.name} touch. Give them sea room.`
      : "Take a formation, or drag your ships. The round handle turns one.",
    warning: !!crowded,
    ships: board.ships.map(berthed),
    under: html`
      <rect class="naval-waters" x=${left} y=${top} width=${right - left} height=${bottom - top} />
      <${Writing} class="is-aside" at=${far}>Enemy waters<//>
      <path class="naval-guide" d="M${held.at}L${knob}" />
    `,
    over: html`
      <${Handles} ships=${mine} picked=${ship} verb="Place" onTap=${pick} onDrag=${put} />
      <${Knob}
        at=${knob}
        label="Turn ${ship.name}"
        onDrag=${(/** @type {Point} */ to) =>
          put(held, held.at, Math.round((bearing(held.at, to) + way) / SNAP) * SNAP)}
      />
    `,
    tools: html`<${Choice}
      label="Formation"
      choices=${Object.keys(orders.formations).map((name) => [name, name])}
      value=${berths.length ? null : formation}
      onChange=${(/** @type {string} */ name) => change({ formation: name, berths: [] })}
    />`,
    buttons: html`
      <${TakeBack} off=${!berths.length} onClick=${() => change({ berths: berths.slice(0, -1) })} />
      <${MainButton}
        off=${pending || !!crowded}
        onClick=${() =>
          act({ type: "place", berths: mine.map(({ id, at, heading }) => ({ ship: id, at, heading })) })}
      >
        Put to sea
      <//>
    `,
  };
}
