// The table game in hand, for whoever is looking: a player, an official or an onlooker.
import { send } from "../live.js";
import { useRemembered } from "../memory.js";
import { Icon } from "../ui/icons.js";
import { html, useLayoutEffect, useState } from "../ui/preact.js";
import { TeamName } from "../ui/team.js";
import { GameBoard } from "./game-board.js";
import { TableReplay } from "./replay.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Color} Color */
/** @typedef {import("../types.js").Shapes["TableView"]} TableView */
/** @typedef {Record<string, string>} Names */

/** @param {View} view @returns {Names} */
export const namesIn = (view) => Object.fromEntries(view.teams.map((team) => [team.color, team.name]));

/**
 * Fills its parent, which needs a height.
 * @param {object} props
 * @param {View} props.view
 * @param {import("../types.js").Command[]} [props.pending]
 * @param {boolean} [props.shared] An official's device is passed among all the people at the table.
 * @param {unknown} [props.children] More to offer once the game is over.
 */
export function Table(props) {
  const { table, bout } = props.view;
  return table && html`<${TableInPlay} key="${bout?.id} ${table.game}" table=${table} ...${props} />`;
}

/** @param {Parameters<typeof Table>[0] & {table: TableView}} props */
function TableInPlay({ view, table, pending = [], shared, children }) {
  const { game, asked, hands, outcome } = table;
  const names = namesIn(view);
  const people = /** @type {Color[]} */ (Object.keys(hands));
  const [chosen, setChosen] = useRemembered(`plays-for-${view.id}`, /** @type {Color[]} */ ([]));
  const [holder, setHolder] = useState(/** @type {Color | null} */ (null));
  const [replaying, setReplaying] = useState(false);
  const [animating, setAnimating] = useState(false);
  useLayoutEffect(() => setReplaying(false), [!outcome]);

  const here = people.filter((color) => shared || chosen.includes(color));
  const next = here.length > 1 && !(holder && asked.includes(holder)) && here.find((c) => asked.includes(c));
  const held = next ? null : here.length === 1 ? here[0] : here.find((color) => color === holder);
  const own = view.you.role === "leader" && table.seats.find((color) => color === view.you.team);
  const seat = held ?? (own || null);

  /** @param {Color} color */
  function toggle(color) {
    setChosen(chosen.includes(color) ? chosen.filter((other) => other !== color) : [...chosen, color]);
  }
  /** @param {any} action */
  const act = async (action) => !!seat && send({ type: "play", team: seat, action, bout: view.bout?.id });

  if (replaying && outcome) {
    return html`<${TableReplay} bout=${view.bout?.id} names=${names} onClose=${() => setReplaying(false)} />`;
  }
  return html`<section class="tabletop" aria-label=${table.title}>
    ${!shared &&
      people.length > 0 &&
      html`<div class="tabletop-bar" role="group" aria-label="Play on this device for">
        <span class="muted small">Play here for</span>
        ${people.map(
          (color) => html`<button
            type="button"
            class="button"
            aria-pressed=${here.includes(color)}
            onClick=${() => toggle(color)}
          >
            <${TeamName} color=${color} name=${names[color]} />
          </button>`,
        )}
      </div>`}
    <${GameBoard}
      game=${game}
      board=${held ? hands[held] : table.board}
      seat=${seat}
      asked=${asked}
      names=${names}
      act=${act}
      pending=${pending.some((command) => command.type === "play")}
      onAnimating=${setAnimating}
    />
    ${next && html`<${PassDevice} color=${next} names=${names} onTake=${() => setHolder(next)} />`}
    ${outcome &&
      !animating &&
      html`<${Ending} view=${view} table=${table} names=${names}>
        ${(!view.bout || view.you.role !== "spectator") &&
          html`<button type="button" class="button" onClick=${() => setReplaying(true)}>
            <${Icon} name="play" /> Replay
          </button>`}
        ${children}
      <//>`}
  </section>`;
}

/** Between seats the board shows only what everybody may know.
 * @param {{color: Color, names: Names, onTake: () => void}} props */
const PassDevice = ({ color, names, onTake }) =>
  html`<div class="tabletop-bar tabletop-curtain team-${color}">
    <h2 class="grow" role="status">Pass to <${TeamName} color=${color} name=${names[color]} /></h2>
    <button type="button" class="button primary large" onClick=${onTake}>I have it</button>
  </div>`;

/** @param {{view: View, table: TableView, names: Names, children?: unknown}} props */
function Ending({ view: { bout }, table: { outcome, seats, reason }, names, children }) {
  const winners = outcome?.winners ?? [];
  const tie = winners.length === seats.length && seats.length > 1;
  const named = (/** @type {Color} */ color) =>
    html`<${TeamName} color=${color} name=${names[color] ?? color} />`;
  const unwon = tie ? "A draw" : !winners.length && "No result";
  return html`<div class="tabletop-bar tabletop-ending ${unwon ? "" : `team-${winners[0]}`}">
    <div class="grow" role="status">
      <h2>${unwon || html`<${Icon} name="crown" /> Victory for ${winners.map(named)}`}</h2>
      <p>${reason} ${bout && "The referee confirms it."}</p>
      ${bout &&
        html`<p class="tabletop-survivors">
          <span>${named(bout.attacker.team)} <b>${outcome?.attacker_left} left</b></span>
          <span>${named(bout.defender.team)} <b>${outcome?.defender_left} left</b></span>
        </p>`}
    </div>
    <div class="row wrap">${children}</div>
  </div>`;
}
