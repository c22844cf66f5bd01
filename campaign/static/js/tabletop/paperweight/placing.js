// Placing terrain: pick a piece, drag and turn it, and put it down.
import { html } from "../../ui/preact.js";
import { Grip } from "../surface.js";
import { Ground } from "./desk.js";
import { Knob } from "./marks.js";
import { More, Send, Turners } from "./panel.js";
import { rounded } from "./sight.js";

/** @import {Mode, Play, Point, Terrain} from "./types.js" */

const KINDS = { wall: "Wall", slit: "Firing slit", boulder: "Boulder", road: "Road" };

/** @param {Play} play @returns {Required<Terrain>} */
const inHand = ({ hand, board: { measures } }) => ({
  kind: "wall",
  at: [measures.width / 2, measures.height / 2],
  heading: 0,
  ...hand.piece,
});
/** @param {Play} play @param {Partial<Terrain>} changes */
const change = (play, changes) => play.hold({ piece: { ...inHand(play), ...changes } });
/** @param {Play} play @param {Point} at */
const tapTable = (play, at) => change(play, { at: rounded(at) });

/** @param {Play} play */
function Handles(play) {
  const [piece, { measures }] = [inHand(play), play.board];
  const clear = Math.min(measures.lengths[piece.kind] / 2, 1.5) || measures.radii[piece.kind];
  return html`
    <${Grip}
      id="piece"
      class="pw-in-hand"
      at=${piece.at}
      label="${KINDS[piece.kind]} in hand"
      onDrag=${(/** @type {Point} */ at) => tapTable(play, at)}
    >
      <${Ground} piece=${piece} measures=${measures} />
    <//>
    <${Knob}
      about=${piece.at}
      facing=${piece.heading}
      clear=${clear - 0.3}
      label="Turn the piece"
      onTurn=${(/** @type {number} */ heading) => change(play, { heading })}
    />
  `;
}

/** @param {Play} play */
function Panel(play) {
  const piece = inHand(play);
  return html`
    <div class="pw-extras">
      <${Turners}
        facing=${piece.heading}
        onTurn=${(/** @type {number} */ heading) => change(play, { heading })}
      />
    </div>
    <div class="pw-prompt">
      <p class="small">Drag a piece between the zones (${play.board.choices?.pieces} left).</p>
      <div class="pw-segments" role="group" aria-label="Terrain">
        ${Object.entries(KINDS).map(
          ([kind, name]) => html`<button
            type="button"
            class="button"
            aria-pressed=${kind === piece.kind}
            onClick=${() => change(play, /** @type {Terrain} */ ({ kind }))}
          >
            ${name}
          </button>`,
        )}
      </div>
    </div>
    <div class="row">
      <${More} play=${play} />
      <${Send} play=${play} action=${{ type: "done" }}>No more<//>
      <${Send} play=${play} action=${{ type: "place", terrain: piece }} class="primary grow">Put it here<//>
    </div>
  `;
}

/** @type {Mode} */
export const placing = { Panel, Handles, tapTable };
