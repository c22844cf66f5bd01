// Plotting each ship's course. One that is left alone holds its course and speed.
import { clamp } from "../../map/geometry.js";
import { counted } from "../../ui/words.js";
import { html } from "../../ui/preact.js";
import { ahead, bearing, distance, shorterTurn } from "../geometry.js";
import { Choice, MainButton, TakeBack } from "./buttons.js";
import { afloat, fouled, offSheet } from "./plot.js";
import { Handles, Hull } from "./ships.js";

/** @typedef {import("./plot.js").Ship} Ship */
/** @typedef {import("./plot.js").Point} Point */
/** @typedef {import("./plot.js").Paper} Paper */
/** @typedef {import("./plot.js").Shapes["naval.Speed"]} Speed */
/** @typedef {{ship: number, turn: number, run: number, notch: Speed["notch"]}} Course */

const NOTCHES = { astern: "Astern", stopped: "Stop", half: "Half", full: "Full" };
const SLACK = 0.35; // A finger this far outside the reach is told why the ship has not followed.

/** @param {Speed} speed */
const fastest = ({ least, most }) => (most > 0 ? most : least);

/** @param {Ship} ship @param {Course} course @returns {Ship} */
const steered = (ship, { turn, run }) => ({
  ...ship,
  heading: ship.heading + turn,
  at: ahead(ship.at, ship.heading + turn, run),
});

/**
 * The course on offer that ends nearest to a finger.
 * @param {Paper} board
 * @param {Ship} ship
 * @param {Speed[]} speeds
 * @param {Point} to
 */
function nearest({ measures: { max_turn, knot } }, ship, speeds, to) {
  const [way, far] = [bearing(ship.at, to), distance(ship.at, to)];
  const miss = (/** @type {Course} */ course) => distance(steered(ship, course).at, to);
  const [course] = speeds
    .map(({ notch, least, most }) => {
      const turn = most && clamp(shorterTurn(ship.heading, most < 0 ? way + 180 : way), -max_turn, max_turn);
      return { ship: ship.id, notch, turn, run: clamp(Math.sign(most) * far, least, most) };
    })
    .sort((a, b) => miss(a) - miss(b));
  if (miss(course) < SLACK) return { course, why: "" };
  if (Math.abs(shorterTurn(ship.heading, way)) > max_turn && course.notch !== "astern") {
    return {
      course,
      why: `A ship turns at most ${max_turn}° in one move, and must stop before it goes astern.`,
    };
  }
  const flatOut = far > Math.abs(course.run) && ["full", "astern"].includes(course.notch);
  const knots = Math.round(Math.abs(course.run) / knot);
  return {
    course,
    why: flatOut ? `${ship.name} makes ${knots} knots at most.` : "Speed changes only one notch a turn.",
  };
}

/** @param {import("./plot.js").TaskContext<{plotted: Course[], why: string}>} context
 * @returns {import("./plot.js").TaskScreen} */
export function sail({
  board,
  orders,
  ready,
  ship,
  pick,
  draft: { plotted = [], why },
  change,
  act,
  pending,
}) {
  const speeds = (/** @type {Ship} */ each) => orders.ready.find((r) => r.ship === each.id)?.speeds ?? [];
  /** @param {Ship} each @param {Speed["notch"]} notch @returns {Course} */
  function atNotch(each, notch, turn = 0) {
    const run = fastest(/** @type {Speed} */ (speeds(each).find((speed) => speed.notch === notch)));
    return { ship: each.id, notch, run, turn: run && turn };
  }
  const idle = ready.filter(({ id }) => !plotted.some((course) => course.ship === id));
  const holding = idle.slice(0, orders.count - plotted.length).map((each) => atNotch(each, each.notch));
  const courses = [...plotted, ...holding];
  /** @param {Course[]} given */
  const after = (given) => (/** @type {Ship} */ each) => {
    const course = given.find((c) => c.ship === each.id);
    return course ? steered(each, course) : each;
  };
  const own = courses.find((course) => course.ship === ship.id);
  const ends = afloat(board).map(after(courses));
  const moving = courses.map((course) => steered(board.ships[course.ship], course));
  const risk = why || moving.map((each) => danger(board, each, ends)).find(Boolean);

  /** @param {{course: Course, why?: string}} chosen */
  function plot({ course, why = "" }) {
    pick(board.ships[course.ship]);
    change({ why, plotted: [...plotted.filter((c) => c.ship !== course.ship), course].slice(-orders.count) });
  }
  /** @param {Ship} each @param {Point} to */
  const steer = ({ id }, to) => plot(nearest(board, board.ships[id], speeds(board.ships[id]), to));
  const some = orders.count < ready.length;

  return {
    hint:
      risk ||
      (some
        ? `Half the fleet moves now: drag ${orders.count} of these ${ready.length} ships.`
        : "Drag a ship, or tap within its reach. Any that you leave hold their course."),
    warning: !!risk,
    room: 0.8 * Math.max(2, ...orders.ready.flatMap(({ speeds }) => speeds.map(({ most }) => most))),
    ships: board.ships.map(after(plotted)),
    onTap: (to) => steer(ship, to),
    under: html`
      <${Reach} board=${board} ship=${ship} speeds=${speeds(ship)} />
      ${board.torpedoes.map(
        ({ at, heading, end }) =>
          !end &&
          html`<path
            class="naval-guide is-danger"
            d="M${at}L${ahead(at, heading, board.measures.torpedo_run)}"
          />`,
      )}
      ${courses.map((course, n) => {
        const from = board.ships[course.ship];
        return html`<g key=${from.id}>
          <path class="naval-guide" d="M${from.at}L${moving[n].at}" />
          <${Hull} class="is-ghost" board=${board} ship=${plotted.includes(course) ? from : moving[n]} />
        </g>`;
      })}
    `,
    over: html`<${Handles}
      ships=${ready.map(after(plotted))}
      picked=${ship}
      verb="Move"
      onTap=${pick}
      onDrag=${steer}
    />`,
    tools: html`<${Choice}
      label="Speed"
      choices=${speeds(ship).map(({ notch }) => [notch, NOTCHES[notch]])}
      value=${own?.notch}
      onChange=${(/** @type {Speed["notch"]} */ notch) => plot({ course: atNotch(ship, notch, own?.turn) })}
    />`,
    buttons: html`
      <${TakeBack}
        off=${!plotted.length}
        onClick=${() => change({ why: "", plotted: plotted.slice(0, -1) })}
      />
      <${MainButton}
        off=${pending}
        onClick=${() =>
          act({ type: "sail", courses: courses.map(({ ship, turn, run }) => ({ ship, turn, run })) })}
      >
        ${moving.some((each) => offSheet(board, each.at))
          ? "Move and flee"
          : `Move ${counted(courses.length, "ship")}`}
      <//>
    `,
  };
}

/** @param {Paper} board @param {Ship} ship @param {Ship[]} ships */
function danger(board, ship, ships) {
  if (offSheet(board, ship.at)) return `${ship.name} will leave the paper, and so flee the battle.`;
  const other = fouled(board, ship, ships);
  if (!other) return "";
  return board.rules.ramming && other.side !== ship.side
    ? `${ship.name} rams ${other.name} if its bow ends in the middle half. If not, it pulls up short.`
    : `${other.name} is in the way: ${ship.name} will pull up short.`;
}

/** A band of the knot-metre for each notch. @param {{board: Paper, ship: Ship, speeds: Speed[]}} props */
function Reach({ board: { measures }, ship, speeds }) {
  /** @param {number} run @param {number} side */
  const end = (run, side) => ahead(ship.at, ship.heading + side * measures.max_turn, run);
  /** @param {number} run @param {number} side */
  const arc = (run, side) =>
    `${end(run, -side)}A${Math.abs(run)} ${Math.abs(run)} 0 0 ${side > 0 ? 1 : 0} ${end(run, side)}`;
  return speeds.map(
    ({ notch, least, most }) =>
      most !== 0 && html`<path class="naval-reach is-${notch}" d="M${arc(most, 1)}L${arc(least, -1)}z" />`,
  );
}
