// Paper Ships: the sheet, the one thing to do now, and the box score.
import { useRemembered } from "../../memory.js";
import { Icon } from "../../ui/icons.js";
import { classes, html, useState } from "../../ui/preact.js";
import { container } from "../../ui/size.js";
import { TeamName } from "../../ui/team.js";
import { Glossed } from "./buttons.js";
import { fire } from "./fire.js";
import { lay } from "./lay.js";
import { place } from "./place.js";
import { alone } from "./plot.js";
import { sail } from "./sail.js";
import { Key, Score } from "./score.js";
import { facing, Glass, Sheet } from "./sheet.js";

const measuredNotes = container({ low: (_, height) => height < 8.85, lowest: (_, height) => height < 5.6 });

/** @typedef {import("./plot.js").Paper} Paper */
/** @typedef {import("./plot.js").Ship} Ship */
/** @typedef {import("../game-board.js").BoardProps<Paper, import("./plot.js").Shapes["naval.Action"]>} Props */

const TASKS = {
  place: { work: place, title: "Place your fleet", doing: "placing ships" },
  fire: { work: fire, title: "Fire", doing: "firing" },
  lay: { work: lay, title: "Lay torpedoes", doing: "laying torpedoes" },
  sail: { work: sail, title: "Move", doing: "moving" },
};

/** @type {Record<string, string>} */
const VERDICTS = { 0: "The red fleet wins", 1: "The blue fleet wins", "01": "Neither fleet wins" };

const MISS = /^[^.]* (misses|near miss)\.$/;

/** Entries are kept until they are sent, so that a reload cannot show the sheet during blind fire.
 * @param {Props} props */
function useTask({ board, seat, act: send, pending }) {
  const { orders, sheet, stage, turn } = board;
  const question = JSON.stringify([
    sheet,
    turn,
    stage,
    orders?.waters,
    orders?.ready.map((ready) => ready.ship),
  ]);
  const store = `naval ${location.pathname} ${seat}`;
  const [kept, keep] = useRemembered(store, /** @type {Record<string, any>} */ ({}));
  /** @type {Props["act"]} */
  async function act(action) {
    const accepted = await send(action);
    if (accepted) keep((latest) => (latest.question === question ? {} : latest));
    return accepted;
  }
  if (!orders || !stage) return null;
  const draft = kept.question === question ? kept : {};
  const change = (/** @type {object} */ changes) =>
    keep((before) => ({ ...(before.question === question ? before : { question }), ...changes }));
  const ready = board.ships.filter(({ id }) => orders.ready.some(({ ship }) => ship === id));
  const ship = ready.find(({ id }) => id === draft.picked) ?? ready[0];
  const pick = (/** @type {Ship} */ { id }) => change({ picked: id, why: "" });
  const context = { board, orders, ready, ship, pick, draft, change, act, pending };
  return { ...context, work: TASKS[stage.task].work(context) };
}

/** @param {Props} props */
export function Board(props) {
  const { board, seat, asked, names } = props;
  const { stage, turn, rules } = board;
  const context = useTask(props);
  const [unfolded, setUnfolded] = useState(false);
  const blind = !!context?.work.blind;
  const fleet = alone(board) && stage ? `${stage.sides[0] ? "Blue" : "Red"}: ` : "";

  return html`<div
    class=${classes("naval", context && "is-asked", blind && "is-blind", !(seat && stage) && "is-watched")}
    data-task=${context && stage?.task}
  >
    <header>
      <p class="eyebrow">
        ${turn ? `Turn ${turn} of ${rules.turns}` : "In secret"}
        ${stage && !context && `: ${TASKS[stage.task].doing}`}
      </p>
      <h2 aria-live="polite">
        ${!stage && (alone(board) ? VERDICTS[board.victors.join("")] : "The battle is over")}
        ${stage && context && fleet + TASKS[stage.task].title}
        ${stage &&
          !context &&
          asked.map((color) => html`<${TeamName} color=${color} name=${names[color]} />`)}
      </h2>
    </header>
    <${Sheet} board=${board} seat=${seat} work=${context?.work} ship=${context?.ship} />
    <div class=${classes("naval-notes", unfolded && !blind && "is-unfolded")} ref=${measuredNotes}>
      <button
        type="button"
        class="naval-unfold"
        aria-label="Damage and the whole log"
        aria-expanded=${unfolded}
        onClick=${() => setUnfolded(!unfolded)}
      >
        <${Icon} name="arrow" />Damage
      </button>
      <${News} board=${board} seat=${seat} names=${names} />
      <${Score} board=${board} names=${names} />
      <${Key} board=${board} />
    </div>
    ${context && html`<div class="naval-orders"><${Orders} context=${context} /></div>`}
  </div>`;
}

/** @param {{context: NonNullable<ReturnType<typeof useTask>>}} props */
function Orders({ context: { board, ready, ship, pick, work } }) {
  const next = ready[(ready.indexOf(ship) + 1) % ready.length];
  return html`
    <p class=${classes("naval-hint", work.warning && "error")} role="status">${work.hint}</p>
    <div class="row">
      ${board.turn > 0 &&
        !work.blind &&
        html`<button
          type="button"
          class="button naval-next"
          aria-label="${ship.name} ${ship.kind.name} is in hand. Take the next ship"
          aria-disabled=${next === ship}
          onClick=${() => pick(next)}
        >
          <${Glossed} word=${ship.name} gloss=${ship.kind.name} />
          <${Icon} name="swap" />
        </button>`}
      ${work.tools}
    </div>
    <div class="row">${work.buttons}</div>
  `;
}

/** Newest first. Misses share a line, so that they do not push a hit out of sight.
 * @param {Pick<Props, "board" | "seat" | "names">} props */
function News({ board, seat, names }) {
  const salvo = board.salvos.at(-1);
  const named = (/** @type {string} */ line) =>
    line.split(/\{(\w+)\}/).map((part, n) => (n % 2 ? html`<bdi>${names[part]}</bdi>` : part));
  return html`<div class="naval-news">
    ${salvo?.turn === board.turn &&
      board.stage?.task === "fire" &&
      html`<${Glass} board=${board} salvo=${salvo} turn=${facing(board, seat)} />`}
    ${seat && !board.turn && html`<a href="/rules/naval/" target="_blank">How to play</a>`}
    <div role="log" aria-label="What has happened" tabindex="0">
      ${[...board.latest]
        .reverse()
        .map((line) => html`<p class=${classes(MISS.test(line) && "is-miss")}>${named(line)}${" "}</p>`)}
    </div>
  </div>`;
}
