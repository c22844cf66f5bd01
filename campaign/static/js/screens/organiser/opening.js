// Before the start: the opening, and the order of the teams.
import { call } from "../../api.js";
import { send } from "../../live.js";
import { Problem, useAction } from "../../officials/host.js";
import { useQuery } from "../../query.js";
import { Die } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { placeName } from "../../ui/words.js";
import { Board } from "./progress.js";

/** @typedef {import("../../types.js").Color} Color */

/** Fresh homes, and with them fresh fronts. A position that was given is not drawn. @param {{version: number}} props */
function Redraw({ version }) {
  const { run, busy, problem } = useAction();
  /** @returns {Promise<import("../../types.js").Shapes["CurrentPlan"]>} */
  const read = () => call("GET", "plan/");
  const { answer } = useQuery(read, [version]);
  async function redraw() {
    const { plan, tag } = await read();
    const teams = plan.teams.map((team) => ({ ...team, home: null }));
    await call("PUT", "plan/", { plan: { ...plan, teams }, tag });
  }
  if (!answer || answer.plan.position) return null;
  return html`
    <button class="button" aria-disabled=${busy} onClick=${() => run(redraw)}>
      <${Icon} name="dice" /> ${answer.plan.opening === "fronts" ? "Draw the fronts again" : "Draw new homes"}
    </button>
    <${Problem} text=${problem} />
  `;
}

/** @param {import("../../types.js").View} view */
function aboutTheOrder({ order, rules: { together, phones } }) {
  if (together) {
    const which = order.length ? "this order" : "an order that is drawn at the start";
    return `All the teams plan at once. Their moves are carried out in ${which}. It is reversed each round.`;
  }
  if (order.length) return "The teams play in this order.";
  const where = phones ? "on their phones" : "here";
  return `Leaders roll ${where}, and the highest goes first. The start rolls for anyone who has not.`;
}

/** @param {{view: import("../../types.js").View, chart: import("../../types.js").Chart}} props */
export function Opening({ view, chart }) {
  const settled = view.order.length > 0;
  const { together } = view.rules;
  const colors = view.teams.map(({ color }) => color);
  /** @param {Color[]} order */
  const setOrder = (order) => send({ type: "set_order", order });
  /** @param {Color} first */
  const putFirst = (first) => setOrder([first, ...colors.filter((color) => color !== first)]);
  return html`<section class="part stack">
    <header class="row wrap spread">
      <h2>The opening and ${together ? "the order of moves" : "first turn"}</h2>
      <${Redraw} version=${view.version} />
    </header>
    <div class="lobby-split">
      <div class="stack">
        <p class="muted">${aboutTheOrder(view)}</p>
        <ol class="plain stack" aria-label="Order of ${together ? "moves" : "turns"}">
          ${view.teams.map(
            (team, place) => html`<li key=${team.color} class="panel row lobby-team">
              ${settled && html`<span class="display lobby-place">${place + 1}</span>`}
              <div class="grow">
                <h3><${TeamName} ...${team} /></h3>
                <p class="muted small">
                  <${Icon} name="home" /> <bdi>${placeName(chart, team.home)}</bdi>
                </p>
              </div>
              ${!settled &&
                !together &&
                !team.rolls.length &&
                html`<button
                  class="button"
                  aria-label="Roll for ${team.name}"
                  onClick=${() => send({ type: "roll", team: team.color })}
                >
                  <${Icon} name="dice" /> Roll
                </button>`}
              ${!(settled && place === 0) &&
                html`<button
                  class="button quiet"
                  aria-label="Put first: ${team.name}"
                  onClick=${() => putFirst(team.color)}
                >
                  Put first
                </button>`}
              ${team.rolls.map((value) => html`<${Die} value=${value} color=${team.color} />`)}
            </li>`,
          )}
        </ol>
        ${settled &&
          html`<button class="button" onClick=${() => setOrder([])}>
            <${Icon} name="dice" /> ${together ? "Draw it at the start" : "Roll again"}
          </button>`}
      </div>
      <${Board} view=${view} chart=${chart} />
    </div>
  </section>`;
}
