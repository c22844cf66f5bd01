// Paperweight's table: the desk and its figures, and a panel that asks the one thing needed now.
import { classes, html, useState } from "../../ui/preact.js";
import { TeamMark, TeamName } from "../../ui/team.js";
import { distance, turned } from "../geometry.js";
import { Grip, Surface, useSurface } from "../surface.js";
import { ArmyBuilder } from "./army.js";
import { attacking } from "./attacking.js";
import { Desk } from "./desk.js";
import { Standee } from "./figure.js";
import { Arc, Trails } from "./marks.js";
import { moving } from "./moving.js";
import { About, Briefing, Roster } from "./panel.js";
import { placing } from "./placing.js";
import { figureOf, standing } from "./sight.js";
import { LineOfFire, Reveal, throwing, useClash } from "./throwing.js";

/** @import {Action, Figure, Hand, Mode, Play, Point, View} from "./types.js" */

const DOING = {
  terrain: "Placing terrain",
  deploy: "Setting up",
  move: "Moving",
  attack: "Attacking",
  throw: "Throwing",
  over: "",
};

/** @type {Mode} */
const watching = {
  Under({ board, hand }) {
    const figure = figureOf(board, hand.selected);
    return figure && standing(figure) && html`<${Arc} board=${board} figure=${figure} />`;
  },
  Panel({ board, hand, seat, asked, names }) {
    const figure = figureOf(board, hand.selected);
    const fist = seat && board.fists[seat];
    if (figure) return html`<${About} board=${board} figure=${figure} />`;
    const who = asked.map((color) => html`<${TeamName} color=${color} name=${names[color]} />${" "}`);
    return html`<${Briefing}
      board=${board}
      title=${fist ? `You threw ${fist}. Wait…` : html`${DOING[board.phase]}: ${who}`}
    />`;
  },
};
/** @type {Record<string, Mode>} */
const MODES = { terrain: placing, deploy: moving, move: moving, attack: attacking, throw: throwing };

/** @param {import("../game-board.js").BoardProps<View, Action>} props */
export function Board(props) {
  const { board, seat } = props;
  const { measures, phase } = board;
  const choices = seat && board.choices; // A team's other players see what it sees, but only watch.
  // Whatever is in hand is dropped when the game moves on.
  const stage = [phase, board.turn, board.active, board.terrain.length, board.clashes.at(-1)?.number].join();
  const [held, setHeld] = useState({ stage, hand: /** @type {Hand} */ ({}) });
  const hand = held.stage === stage ? held.hand : {};
  /** @type {Play["hold"]} */
  const hold = (next) =>
    setHeld((before) => ({ stage, hand: typeof next === "function" ? next(before.hand) : next }));
  const play = { ...props, hand, hold };
  const clash = useClash(board);

  if (choices?.allowance && (hand.building || !board.figures.length)) {
    return html`<${ArmyBuilder} ...${play} allowance=${choices.allowance} />`;
  }
  const mode = (choices && MODES[phase]) || watching;
  // On a phone, one's own edge is nearest.
  const turn = (/** @type {boolean} */ tall) => (!tall ? 0 : seat === board.sides[1] ? 90 : 270);
  const [x, y] = figureOf(board, clash?.target)?.at ?? [0, 0];
  const [, down] = turned([x - measures.width / 2, y - measures.height / 2], turn(innerHeight > innerWidth));
  /** @param {Point} point */
  const tapTable = (point) => (mode.tapTable ? mode.tapTable(play, point) : hold({}));

  return html`<div
    class=${classes("pw", !seat && "is-watched")}
    onKeyDown=${(/** @type {KeyboardEvent} */ event) =>
      event.key === "Escape" && hold({ selected: hand.selected })}
  >
    <${Score} ...${play} />
    <div class="pw-desk">
      <${Surface}
        width=${measures.width}
        height=${measures.height}
        margin=${0.55}
        turn=${turn}
        label="The table"
        onTap=${tapTable}
        aim=${mode.tapTable && hand.selected && "Send the figure to this point"}
      >
        <${Desk} board=${board} />
        <g class="pw-marks">
          <${Trails} board=${board} />
          ${mode.Under && html`<${mode.Under} ...${play} />`}
          ${clash && html`<${LineOfFire} board=${board} clash=${clash} quiet=${mode === attacking} />`}
        </g>
        ${mode.Handles && html`<${mode.Handles} ...${play} />`}
        <${Figures} play=${play} mode=${mode} />
      <//>
      ${clash && html`<${Reveal} board=${board} clash=${clash} seat=${seat} low=${down < 0} />`}
    </div>
    ${seat &&
      phase !== "over" &&
      html`<div class="pw-panel team-${seat}"><${Roster} ...${play} /><${mode.Panel} ...${play} /></div>`}
  </div>`;
}

/** @param {Play} play */
function Score({ board: { turn, terms, sides, scores, phase }, names, asked, seat }) {
  return html`<div class="pw-score">
    <h2>${turn ? html`Turn ${turn}<span class="muted">/${terms.turns}</span>` : "Set-up"}</h2>
    ${sides.map(
      (team) => html`<span class=${classes("pw-side", `team-${team}`, asked.includes(team) && "is-asked")}>
        <${TeamMark} color=${team} />
        <span class="pw-side-name" aria-hidden="true"><bdi class="truncate">${names[team]}</bdi></span>
        <b class="display">${scores[team]}</b>
        <span class="visually-hidden">
          ${terms.strengths || terms.defending ? "figures" : "points"} for ${names[team]}
        </span>
      </span>`,
    )}
    ${!seat && phase !== "over" && html`<p class="pw-news" role="status">${DOING[phase]}…</p>`}
  </div>`;
}

/** @param {{play: Play, mode: Mode}} props */
function Figures({ play, mode }) {
  const { board, seat, hand, hold, names } = play;
  const { turn, pixel } = useSurface();
  const figures = board.figures.filter(standing);
  const depth = (/** @type {Figure} */ figure) => turned(figure.at, turn)[1];
  // The nearer stands in front. A draft does not count, as moving an element would lose the finger's hold.
  return figures
    .sort((a, b) => depth(a) - depth(b))
    .map((real) => {
      const chosen = real.id === hand.selected;
      const figure = chosen ? { ...real, ...hand.draft } : real;
      const riders = board.figures.filter((other) => other.aboard === real.id && !other.fate);
      const steps =
        seat && board.phase === "move" && board.choices?.moves[real.id] && real.design.move
          ? (real.steps ?? 0)
          : null;
      const look = classes(chosen && "is-chosen", chosen && hand.draft && "is-held");
      const standee = html`<${Standee}
        key=${real.id}
        figure=${figure}
        riders=${riders}
        steps=${steps}
        class=${look}
      />`;
      const label = `${real.design.name} of ${names[real.team]}, at ${figure.at.map((v) => v.toFixed(1)).join(", ")}`;
      if (!seat) return html`<g key=${real.id} role="img" aria-label=${label}>${standee}</g>`;
      const room =
        Math.min(...figures.map((other) => (other === real ? Infinity : distance(other.at, real.at)))) / 2;
      const radius = Math.min(room / pixel, Math.max(22, (real.radius + 0.3) / pixel));
      const tap = () =>
        mode.tapFigure ? mode.tapFigure(play, real) : hold(chosen ? {} : { selected: real.id });
      return html`<${Grip}
        key=${real.id}
        id=${real.id}
        at=${figure.at}
        label=${label}
        pressed=${chosen}
        radius=${radius}
        onTap=${tap}
        onDrag=${mode.dragFigure?.(play, real)}
      >
        ${standee}
      <//>`;
    });
}
