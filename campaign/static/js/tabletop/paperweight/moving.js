// Setting up and moving: a figure is dragged, or tapped and then sent somewhere with a second tap.
import { clamp } from "../../map/geometry.js";
import { html } from "../../ui/preact.js";
import { ahead, bearing, distance } from "../geometry.js";
import { Portrait } from "./figure.js";
import { Arc, Knob, Reach, Shot } from "./marks.js";
import { About, Briefing, More, Prompt, Send, TakeBack, Turners } from "./panel.js";
import { figureOf, lengthOf, rounded, run, standing } from "./sight.js";

/** @import {Action, Figure, Mode, Play, Point, View} from "./types.js" */

const PUT_BACK = 0.1; // A figure dropped this near where it stood has not moved.
const FLAG_SNAP = 0.6; // A figure dropped this near a flag lands on it.

/** @param {View} board @param {Figure} figure */
const freedomOf = (board, figure) => board.choices?.moves[figure.id];

/**
 * Where a drag towards a point ends, and why there.
 * @param {View} board
 * @param {Figure} figure
 * @param {Point} to
 * @returns {[Point, string]}
 */
function endOfDrag(board, figure, to) {
  const { radius, at } = figure;
  if (board.phase === "deploy") {
    const [left, right] = board.choices?.bounds ?? [0, 0];
    const x = clamp(to[0], left + radius, right - radius);
    return [
      [x, clamp(to[1], radius, board.measures.height - radius)],
      x === to[0] ? "" : "Set up in your own zone.",
    ];
  }
  const [heading, wanted, step] = [bearing(at, to), distance(at, to), lengthOf(board, figure, "move")];
  const { length, by } = run(
    board,
    board.stops_steps,
    at,
    heading,
    freedomOf(board, figure)?.reach ?? 0,
    radius,
  );
  if (wanted <= length) return [to, wanted <= step ? "One step." : "Two steps."];
  return [ahead(at, heading, length), by ? `The ${by} stops it here.` : "That is as far as it can go."];
}

/**
 * Towards an enemy that would be in range, or else the way it walked.
 * @param {View} board
 * @param {Figure} figure
 * @param {Point} at
 */
function naturalFacing(board, figure, at) {
  if (board.phase === "deploy") return figure.facing;
  const gap = (/** @type {Figure} */ other) => distance(at, other.at) - other.radius - figure.radius;
  const [nearest] = board.figures
    .filter((f) => standing(f) && f.team !== figure.team)
    .sort((a, b) => gap(a) - gap(b));
  const close = nearest && gap(nearest) <= lengthOf(board, figure, "range");
  return Math.round(close ? bearing(at, nearest.at) : bearing(figure.at, at));
}

/** @param {View} board @param {Point} point */
const snappedToFlag = (board, point) =>
  board.flags.find((flag) => distance(flag.at, point) < FLAG_SNAP)?.at ?? point;

/**
 * The draft stays on the table until the server answers.
 * @param {Play} play
 * @param {Figure} figure
 * @param {{at: Point, facing: number}} draft
 */
async function commit({ board, act, hold }, figure, draft) {
  const transport = board.figures.find(
    (other) =>
      other.design.size === "transport" &&
      other.id !== figure.id &&
      other.id !== figure.aboard &&
      freedomOf(board, other) &&
      distance(other.at, draft.at) < other.radius,
  );
  /** @type {Action} */
  const action = transport
    ? { type: "get_on", figure: figure.id, transport: transport.id }
    : distance(figure.at, draft.at) < 0.01
      ? { type: "turn", figure: figure.id, facing: draft.facing }
      : { type: "move", figure: figure.id, to: rounded(draft.at), facing: draft.facing };
  hold({ selected: figure.id, draft });
  const accepted = await act(action);
  hold((now) => (now.draft === draft ? { selected: (accepted && transport ? transport : figure).id } : now));
}

/** The keyboard moves a draft, and Enter sends it.
 * @param {Play} play
 * @param {Figure} figure
 * @param {{at: Point, facing: number}} draft
 * @param {string} hint
 * @param {boolean} dropped
 * @param {boolean} [byKey] */
function propose(play, figure, draft, hint, dropped, byKey) {
  if (dropped && !byKey) return commit(play, figure, draft);
  play.hold({ selected: figure.id, draft, hint: byKey ? `${hint} Enter confirms, Escape cancels.` : hint });
}

/** @param {Play} play @param {Figure} figure @returns {Parameters<typeof import("../surface.js").Grip>[0]["onDrag"]} */
function dragFigure(play, figure) {
  const { board } = play;
  const freedom = freedomOf(board, figure);
  if (!freedom) return undefined;
  const stuck = figure.steps ? "Move None: it can only turn, or ride." : "It has taken both its steps.";
  return (to, dropped, byKey) => {
    if (!freedom.reach) return play.hold({ selected: figure.id, hint: stuck });
    if (!byKey && distance(to, figure.at) < PUT_BACK) return play.hold({ selected: figure.id });
    const [at, hint] = endOfDrag(board, figure, byKey ? to : snappedToFlag(board, to));
    propose(play, figure, { at, facing: naturalFacing(board, figure, at) }, hint, dropped, byKey);
  };
}

/** @param {Play} play @param {Figure} figure */
function tapFigure(play, figure) {
  const { hand, hold } = play;
  if (hand.selected !== figure.id) return hold({ selected: figure.id });
  return hand.draft && !play.pending ? commit(play, figure, hand.draft) : hold({});
}

/** A tap out of reach is sent all the same, so that the server says why not. @param {Play} play @param {Point} point */
function tapTable(play, point) {
  const { board, hand, hold } = play;
  const [figure, at] = [figureOf(board, hand.selected), snappedToFlag(board, point)];
  if (!figure || !freedomOf(board, figure)?.reach) return hold({});
  commit(play, figure, { at, facing: naturalFacing(board, figure, at) });
}

/** @param {Play} play */
function Under({ board, hand: { selected, draft } }) {
  const figure = figureOf(board, selected);
  const shots = Object.entries(board.targets).filter(([id]) => !draft || Number(id) !== selected);
  const reach = (figure && board.phase === "move" && freedomOf(board, figure)?.reach) || 0;
  return html`
    ${figure && html`<${Reach} board=${board} figure=${figure} reach=${reach} />`}
    ${figure && standing(figure) && html`<${Arc} board=${board} figure=${{ ...figure, ...draft }} />`}
    ${shots.map(([id, targets]) =>
      (Number(id) === selected ? targets : targets.slice(0, 1)).map(
        (target) => html`<${Shot} from=${figureOf(board, Number(id))} to=${figureOf(board, target)} />`,
      ),
    )}
  `;
}

/** @param {Play} play */
function Handles(play) {
  const { board, hand } = play;
  const figure = figureOf(board, hand.selected);
  if (!figure || !standing(figure) || !freedomOf(board, figure)) return null;
  const { at, facing } = hand.draft ?? figure;
  /** @param {number} to @param {boolean} dropped @param {boolean} [byKey] */
  const turn = (to, dropped, byKey) =>
    propose(play, figure, { at, facing: to }, "Turning is free.", dropped, byKey);
  return html`<${Knob}
    about=${at}
    facing=${facing}
    clear=${figure.radius + 0.2}
    label="Turn ${figure.design.name}"
    onTurn=${turn}
    onTap=${() => hand.draft && commit(play, figure, hand.draft)}
  />`;
}

/** Getting on and off, and leaving the table. @param {{play: Play, figure: Figure}} props */
function FigureActions({ play, figure }) {
  const { board, hold } = play;
  const { transports = [], may_leave } = freedomOf(board, figure) ?? {};
  const riders = board.figures.filter(
    (other) => other.aboard === figure.id && freedomOf(board, other)?.reach,
  );
  const nearest = [...transports].sort(
    (a, b) =>
      distance(figure.at, figureOf(board, a)?.at ?? figure.at) -
      distance(figure.at, figureOf(board, b)?.at ?? figure.at),
  )[0];
  if (!riders.length && !nearest && !may_leave) return null;
  return html`<div class="pw-extras">
    ${riders.map(
      (rider) => html`<button
        type="button"
        class="button"
        onClick=${() => hold({ selected: rider.id, hint: "Tap where it gets off." })}
      >
        <${Portrait} design=${rider.design} team=${rider.team} /> Set down <bdi>${rider.design.name}</bdi>
      </button>`,
    )}
    ${nearest &&
      html`<${Send} play=${play} action=${{ type: "get_on", figure: figure.id, transport: nearest }}>
        Get on <bdi>${figureOf(board, nearest)?.design.name}</bdi>
      <//>`}
    ${may_leave &&
      html`<${Send} play=${play} action=${{ type: "leave", figure: figure.id }}>Withdraw this figure<//>`}
  </div>`;
}

/** @param {Play} play */
function Panel(play) {
  const { board, hand, hold } = play;
  const figure = figureOf(board, hand.selected);
  const deploying = board.phase === "deploy";
  const mine = figure && standing(figure) && freedomOf(board, figure);
  const shots = Object.keys(board.targets).length;
  /** @param {number} facing */
  const turn = (facing) => figure && commit(play, figure, { at: figure.at, facing });
  return html`
    ${figure && !hand.draft && html`<${FigureActions} play=${play} figure=${figure} />`}
    ${figure && !figure.fate
      ? html`<${About} board=${board} figure=${figure} note=${hand.hint}>
          ${mine &&
            html`<div class="row">
              <${Turners} facing=${(hand.draft ?? figure).facing} onTurn=${turn} />
            </div>`}
        <//>`
      : deploying
        ? html`<${Briefing} board=${board} title="Set up: drag, or leave as it is" />`
        : html`<${Prompt} title="Your move">
            Drag each figure up to two steps. Bring an enemy into its red arc to attack.
          <//>`}
    <div class="row">
      <${More} play=${play} />
      ${!deploying && html`<${TakeBack} play=${play} />`}
      ${board.choices?.allowance &&
        html`<button type="button" class="button" onClick=${() => hold({ building: true })}>
          Change army
        </button>`}
      <${Send} play=${play} action=${{ type: "done" }} class="primary grow">
        ${deploying ? "Ready" : shots ? `To attack (${shots})` : "Done moving"}
      <//>
    </div>
  `;
}

/** @type {Mode} */
export const moving = { Panel, Under, Handles, tapTable, tapFigure, dragFigure };
