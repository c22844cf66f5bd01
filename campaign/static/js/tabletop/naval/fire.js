// A broadside, by either of the author's methods.
import { counted } from "../../ui/words.js";
import { classes, html } from "../../ui/preact.js";
import { ahead, bearing, plus } from "../geometry.js";
import { Choice, MainButton, Glossed, TakeBack } from "./buttons.js";
import { afloat, bow, foes, offSheet, onShip } from "./plot.js";
import { Handles, Loop } from "./ships.js";

/** @typedef {import("./plot.js").Ship} Ship */
/** @typedef {import("./plot.js").Point} Point */
/** @typedef {import("./plot.js").TaskScreen} TaskScreen */
/** @typedef {{double: boolean, blind: Point, dots: Point[], target: number, quarters: number, ladder: number}} Draft */
/** @typedef {import("./plot.js").TaskContext<Draft>} TaskContext */

const QUARTERS = ["", "¼", "½", "¾"];
const LADDERS = ["Tight", "Ladder", "Wide"];
const TRIES = 12;
const ROOM = 0.9; // It differs from the other tasks' room, which makes the camera refit for firing.

/** @param {TaskContext} context */
export const fire = (context) =>
  (context.board.rules.fire === "range" ? byRange : context.draft.blind ? blind : study)(context);

/** @param {TaskContext} context @returns {TaskScreen} */
function study({ board, orders, ready, ship, pick, draft: { double = false }, change }) {
  const { dots, double_dots } = orders.ready[ready.indexOf(ship)];
  const choices = [
    [false, html`<${Glossed} word=${counted(dots, "dot")} gloss="1 shell each" />`],
    [
      true,
      html`<${Glossed}
        word=${counted(double_dots, "dot")}
        gloss=${dots % 2 ? "shells in pairs" : "2 shells each"}
      />`,
    ],
  ];
  function shut() {
    change({ blind: randomShift(board), dots: [] });
    setTimeout(() => /** @type {SVGElement | null} */ (document.querySelector(".naval .crosshair"))?.focus());
  }
  return {
    hint:
      ship.damage.length < ship.kind.points
        ? `Note where the enemy lies from ${ship.name}. The paper goes blank and shifts, then you tap from memory.`
        : `${ship.name} is sinking, but fires one last broadside. Study where the enemy lies.`,
    still: true,
    room: ROOM,
    over: html`<${Handles} ships=${ready} picked=${ship} verb="Fire with" onTap=${pick} />`,
    tools: html`<${Choice}
      label="Shells to a dot"
      choices=${choices.slice(0, dots)}
      value=${double && dots > 1}
      onChange=${(/** @type {boolean} */ wanted) => change({ double: wanted })}
    />`,
    buttons: html`<${MainButton} onClick=${shut}>Shut your eyes<//>`,
  };
}

/** A shift of the paper that keeps the ships within reach of a finger. @param {import("./plot.js").Paper} board */
function randomShift(board) {
  const [least, most] = board.measures.blind_shift;
  const first = Math.random() * 360;
  const shifts = Array.from({ length: TRIES }, (_, n) =>
    ahead([0, 0], first + (n * 360) / TRIES, least + Math.random() * (most - least)),
  );
  const lost = (/** @type {Point} */ shift) =>
    Math.max(...afloat(board).map((ship) => offSheet(board, plus(ship.at, shift))));
  return shifts.sort((a, b) => lost(a) - lost(b))[0];
}

/** @param {TaskContext} context @returns {TaskScreen} */
function blind({ orders, ready, ship, draft: { double = false, blind, dots = [] }, change, act, pending }) {
  const wanted = orders.ready[ready.indexOf(ship)][double ? "double_dots" : "dots"];
  const left = wanted - dots.length;

  /** @param {Point} at */
  async function dot(at) {
    if (!left) return;
    navigator.vibrate?.(15);
    change({ dots: [...dots, at] });
    if (left === 1 && !(await act({ type: "fire", ship: ship.id, double, dots: [...dots, at] }))) {
      change({ blind: undefined });
    }
  }
  return {
    hint: left
      ? `Eyes shut. Tap where you remember the enemy: ${counted(left, "dot")} to go.`
      : "Shells in the air…",
    still: true,
    room: ROOM,
    blind,
    onTap: dot,
    tools: html`<div class="naval-shells" aria-hidden="true">
      ${Array.from({ length: wanted }, (_, n) => html`<i class=${classes(n >= left && "is-fired")} />`)}
    </div>`,
    buttons: html`<${TakeBack}
      off=${!dots.length || pending}
      onClick=${() => change({ dots: dots.slice(0, -1) })}
    />`,
  };
}

/** @param {TaskContext} context @returns {TaskScreen} */
function byRange({ board, ready, ship, pick, draft, change, act, pending }) {
  const { ladders, max_quarters } = board.measures;
  const { quarters = 16, ladder = ladders[1] } = draft;
  const enemy = foes(board, ship);
  const target = enemy.find(({ id }) => id === draft.target) ?? enemy[0];
  const funnel = onShip(target, board.drawings[target.kind.code].funnel);
  const inches = `${Math.floor(quarters / 4) || ""}${QUARTERS[quarters % 4]} in`;
  /** @param {string} word @param {string} sign @param {number} next */
  const step = (word, sign, next) =>
    html`<button
      type="button"
      class="button icon-only"
      data-repeat
      aria-label="A quarter inch ${word}"
      onClick=${() => next > 0 && next <= max_quarters && change({ quarters: next })}
    >
      ${sign}
    </button>`;

  return {
    hint: `Tap a target. How far from your bow to the funnel of ${target.name}? It is ${target.kind.length} in long.`,
    under: html`
      <path class="naval-guide" d="M${bow(ship)}L${ahead(bow(ship), bearing(bow(ship), funnel), 0.8)}" />
      <${Loop} class="is-target" ship=${target} />
    `,
    over: html`
      <${Handles} ships=${ready} picked=${ship} verb="Fire with" onTap=${pick} />
      <${Handles}
        ships=${enemy}
        picked=${target}
        verb="Aim at"
        onTap=${(/** @type {Ship} */ foe) => change({ target: foe.id })}
      />
    `,
    tools: html`
      ${step("shorter", "−", quarters - 1)}
      <input
        type="range"
        class="grow"
        min="1"
        max=${max_quarters}
        value=${quarters}
        aria-label="Range"
        aria-valuetext=${inches}
        onInput=${(/** @type {any} */ event) => change({ quarters: Number(event.target.value) })}
      />
      ${step("longer", "+", quarters + 1)}
    `,
    buttons: html`
      <${Choice}
        label="Gap between shells"
        choices=${ladders.map((gap, n) => [gap, LADDERS[n]])}
        value=${ladder}
        onChange=${(/** @type {number} */ gap) => change({ ladder: gap })}
      />
      <${MainButton}
        off=${pending}
        onClick=${() =>
          act({ type: "range", ship: ship.id, double: false, target: target.id, quarters, ladder })}
      >
        Fire: ${inches}
      <//>
    `,
  };
}
