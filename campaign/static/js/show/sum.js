// A scored battle as a sum that a child can do. The server sends every figure. The styles are in css/sum.css.
import { Icon } from "../ui/icons.js";
import { classes, html } from "../ui/preact.js";
import { TeamMark } from "../ui/team.js";
import { placeName, teamName } from "../ui/words.js";

/** @typedef {import("../types.js").Shapes} Shapes */

/** One side's "4 + 3 bonus = 7". @param {{force: Shapes["Sum"]}} props */
export function Terms({ force: { terms, power, text } }) {
  if (!terms.length) return html`<span class="sum-terms"><b class="sum-power">${text}</b></span>`;
  return html`<span class="sum-terms">
    ${terms.map(
      ({ kind, label, value }, at) => html`
        ${at > 0 && " + "}
        <span class="sum-term is-${kind}"><b>${value ?? "?"}</b><small>${` ${label}`}</small></span>
      `,
    )}
    ${power != null && html`<span class="sum-total">${" = "}<b class="sum-power">${power}</b></span>`}
  </span>`;
}

/**
 * @param {object} props
 * @param {Shapes["BattleSum"]} props.battle
 * @param {{teams: {color: string, name: string}[]}} props.view
 * @param {import("../types.js").Chart} [props.chart] With a chart, the place is named.
 * @param {string} [props.credit] Says which commander won it, in place of which team.
 * @param {boolean} [props.inline] One line, which wraps if it must.
 */
export function BattleSum({ battle, view, chart, credit, inline }) {
  const { territory, owner, game, winner, by, forces, why } = battle;
  const verdict = winner && `${teamName(view, winner)} ${winner === owner ? "held" : "took"} it. `;
  return html`<div
    class=${classes("sum", inline && "is-inline", game != null && "is-main", by === "game" && "is-played")}
    data-battle=${territory}
  >
    ${chart &&
      html`<p class="sum-place">
        <bdi>${placeName(chart, territory)}</bdi>
        ${game != null && html`${" "}<small>Main battle</small>`}
      </p>`}
    ${forces.map(
      (force) => html`<p
        class=${classes("sum-side", `team-${force.team}`, force.team === winner && "has-won")}
      >
        <span class="sum-team">
          <${TeamMark} color=${force.team} />
          <bdi>${teamName(view, force.team)}</bdi>
        </span>${" "}
        <${Terms} force=${force} />
      </p>`,
    )}
    ${why &&
      html`<p class=${classes("sum-why", winner && `team-${winner}`)}>
        ${winner && html`<${Icon} name="flag" />`}
        ${credit ? html`<b>${credit}</b>${" "}` : by && by !== "game" && verdict}
        ${why}
      </p>`}
  </div>`;
}
