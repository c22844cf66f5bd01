// Between bouts: the map, who is waited for, and orders for a team that has no phone.
import { page } from "../../api.js";
import { PostOnBehalf, teamsToOrder } from "../../command/on-behalf.js";
import { masked, named } from "../../command/parts.js";
import { DroppedOrders } from "../../command/queued.js";
import { GameMap, homesOf } from "../../map/map.js";
import { useRemembered } from "../../memory.js";
import { Honours } from "../../officials/honours.js";
import { awaitsReveal } from "../../officials/reveal.js";
import { timeOfDay, useOutlook } from "../../planner/pace.js";
import { resting } from "../../season/next-meeting.js";
import { Standings } from "../../show/standings.js";
import { useClock } from "../../ui/clock.js";
import { Die } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { credited } from "../../ui/players.js";
import { html } from "../../ui/preact.js";
import { EvenSwap } from "./even-swap.js";
import { LastResult } from "./last-result.js";
import { Planning } from "./planning.js";
import { foggy } from "./secrets.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("../../types.js").Color} Color */

/** @type {import("../../types.js").EventKind[]} */
const VERDICTS = ["won", "shared"];
const STORE = `orders-for-${page.campaign}`;

/**
 * The team that is led from here gets its command post whenever it is asked. Only one is, or a team's
 * strengths would open under the eyes of the rival who has just ended a turn. Where teams plan together, the
 * choice lasts one round, because the next one begins just as both teams gather to see the result.
 * @param {import("./main.js").PanelProps} props
 */
export function Board(props) {
  const { rules, round } = props.view;
  const [led, setLed] = useRemembered(STORE, { color: /** @type {Color | null} */ (null), round });
  const asked = teamsToOrder(props.view);
  const team = (!rules.together || led.round === round) && asked.find((color) => color === led.color);
  /** @param {Color | null} color */
  const lead = (color) => setLed({ color, round });
  if (!team) {
    return html`<${Overview} ...${props}>
      <${DroppedOrders} chart=${props.chart} />
      ${asked.map(
        (color) => html`<button class="button large wrap" onClick=${() => lead(color)}>
          Give orders for ${named(props.view, color)}
        </button>`,
      )}
    <//>`;
  }
  return html`<div class="board is-post">
    <${PostOnBehalf} key=${team} ...${props} team=${team}>
      <${DroppedOrders} chart=${props.chart} />
      <div class="row wrap spread">
        <p class="grow">Giving orders for <strong>${named(props.view, team)}</strong></p>
        <button class="button" onClick=${() => lead(null)}>Hand back</button>
      </div>
    <//>
  </div>`;
}

/** @param {import("./main.js").PanelProps & {still?: boolean}} props A still map lets the page round it scroll. */
function BoardMap({ view, chart, secrets, still }) {
  const { units } = secrets || !foggy(view) ? view : masked(view);
  return html`<div class="board-map">
    <${GameMap}
      chart=${chart}
      owners=${view.owners}
      units=${units}
      battles=${view.stakes}
      missions=${view.missions}
      homes=${homesOf(view.teams)}
      battle=${view.battle?.territory}
      interactive=${!still}
    />
  </div>`;
}

/** @param {import("./main.js").PanelProps & {Main?: unknown, children?: unknown}} props */
function Overview({ Main, children, ...props }) {
  const { view, chart } = props;
  return html`<div class="board">
    ${Main
      ? html`<${Main} ...${props}><${BoardMap} ...${props} still /><//>`
      : html`<${BoardMap} ...${props} />`}
    <div class="board-side stack" role="region" aria-label="The state of play" tabindex="0">
      <${view.planning ? Planning : Waiting} view=${view}>
        ${awaitsReveal(view) && html`<${LastResult} ...${props} /><${Honours} view=${view} />`}
        ${children}
      <//>
      <${EvenSwap} ...${props} />
      <${Finish} view=${view} />
      <${Standings}
        teams=${withPoints(view)}
        chart=${chart}
        turn=${view.turn}
        places=${view.places}
        winners=${crowned(view)}
      />
      <${Feed} view=${view} />
    </div>
  </div>`;
}

/** Players look over the referee's shoulder, so the winner waits for Reveal here too. @param {View} view */
const crowned = (view) => (view.revealed ? view.winners : []);

/** @param {View} view */
const withPoints = ({ teams, rules, points }) =>
  rules.win_points ? teams.map((team) => ({ ...team, points: points[team.color] })) : teams;

/** @param {{view: View, children?: unknown}} props */
function Waiting({ view, children }) {
  const decision = useClock(view.clocks.decision);
  return html`<section class="card stack team-${crowned(view)[0] ?? view.decisions[0]?.on}">
    <h2 role="status">${view.waiting_text}</h2>
    ${view.clocks.decision &&
      html`<p class="numeric"><${Icon} name="clock" /> <strong>${decision.text}</strong> to decide</p>`}
    ${children}
  </section>`;
}

/** @param {{view: View}} props */
function Finish({ view }) {
  const outlook = useOutlook(view);
  if (!outlook?.finish || resting(view)) return null;
  const late = outlook.verdict === "late";
  return html`<p class=${late ? "banner danger" : "banner"}>
    <span>
      Expected finish <strong>${timeOfDay(outlook, outlook.finish.minutes)}</strong>
      ${late && ". Running late: see Pace."}
    </span>
  </p>`;
}

/** @param {{view: View}} props */
const Feed = ({ view }) =>
  html`<ol class="plain feed small" aria-label="Latest events">
    ${view.feed
      .filter(({ kind }) => view.revealed || !VERDICTS.includes(kind))
      .reverse()
      .map(
        ({ dice = [], team, rival, ...line }) => html`<li>
          ${credited(line)}
          ${dice.length > 0 &&
            html`<span class="feed-dice" aria-hidden="true">
              ${dice.map((faces, side) =>
                faces.map((value) => html`<${Die} value=${value} color=${side ? rival : team} />`),
              )}
            </span>`}
        </li>`,
      )}
  </ol>`;
