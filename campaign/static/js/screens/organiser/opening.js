// Before the start: the homes, and the roll for first turn.
import { send } from "../../live.js";
import { Die } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { Board } from "./progress.js";

/** @typedef {import("../../types.js").Color} Color */

/** @param {{view: import("../../types.js").View, chart: import("../../types.js").Chart}} props */
export function Opening({ view, chart }) {
  const settled = view.order.length > 0;
  const colors = view.teams.map(({ color }) => color);
  /** @param {Color[]} order */
  const setOrder = (order) => send({ type: "set_order", order });
  /** @param {Color} first */
  const putFirst = (first) => setOrder([first, ...colors.filter((color) => color !== first)]);
  return html`<section class="part stack">
    <h2>Roll for first turn</h2>
    <div class="lobby-split">
      <div class="stack">
        <p class="muted">
          ${settled
            ? "The teams play in this order."
            : "Leaders roll on their phones, and the highest goes first. The start rolls for anyone who has not."}
        </p>
        <ol class="plain stack" aria-label="Order of turns">
          ${view.teams.map(
            (team, place) => html`<li key=${team.color} class="panel row lobby-team">
              ${settled && html`<span class="display lobby-place">${place + 1}</span>`}
              <div class="grow">
                <h3><${TeamName} ...${team} /></h3>
                <p class="muted small truncate">
                  <${Icon} name="home" />${" "}
                  <bdi>${chart.territories.find(({ id }) => id === team.home)?.name}</bdi>
                </p>
              </div>
              ${!settled &&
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
            <${Icon} name="dice" /> Roll again
          </button>`}
      </div>
      <${Board} view=${view} chart=${chart} />
    </div>
  </section>`;
}
