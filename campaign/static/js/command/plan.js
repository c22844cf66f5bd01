// Orders together: a team's plan, who moves first, and who is ready.
import { call } from "../api.js";
import { useQuery } from "../query.js";
import { Icon } from "../ui/icons.js";
import { classes, html, useMemo } from "../ui/preact.js";
import { TeamMark } from "../ui/team.js";
import { actions, button, finalActions, named, teamOf } from "./parts.js";
import { inWords } from "./queued.js";
import { OwnGames } from "./scored.js";

/** @typedef {import("./post.js").Post} Post */
/** @typedef {import("./post.js").View} View */
/** @typedef {import("./post.js").Question} Question */
/** @typedef {View["plan"][0]["order"]} Order */

const SECOND_TRY_MS = 2000;

/** Replacements that no unit had room for are no order of the leader's. @param {Order} order */
const isChosen = (order) => order.type !== "reinforce" || Object.values(order.units ?? {}).some(Boolean);

/** The orders that the leader has given. @param {View} view */
export const planned = (view) => view.plan.map(({ order }) => order).filter(isChosen);

/** Each planned move, as its start and then its path. @param {View} view */
export const routes = ({ plan }) =>
  plan.flatMap(({ order, territory }) => (order.type === "move" ? [[territory ?? "", ...order.path]] : []));

/**
 * Answers a plan's question of replacements when there is nothing to share out, and says whether it does.
 * It bypasses the outbox: if another tab or phone was first, the refusal is no news to anybody.
 * @param {View} view @param {Post["team"]} team @param {import("../types.js").Shapes["Replacements"] | null} [offer]
 */
export function useEmptyReinforce(view, team, offer) {
  const empty = view.planning && offer?.place === 0;
  const command = { type: "reinforce", team, units: {}, expect: view.version };
  const submit = () => (empty ? call("POST", "commands/", command) : null);
  const inputs = [empty && view.version, team];
  // The first try does not wait for an effect, so that it is answered while the map is being drawn.
  useMemo(() => submit()?.catch(() => {}), inputs);
  useQuery(submit, inputs, { pause: SECOND_TRY_MS });
  return empty;
}

/** Buttons that change what one unit was told, and leave the rest of the plan. @param {Post} post */
export function revisions(post) {
  const { view, draft, pending, give } = post;
  const orders = view.plan.map(({ order }) => order);
  const own = orders.filter(
    (order) =>
      ("unit" in order && order.unit === draft.unit) || ("into" in order && order.into === draft.unit),
  );
  if (!own.length) return [];
  const others = orders.filter((order) => !own.includes(order));
  const first = [
    ...others.filter(({ type }) => type === "reinforce"),
    ...own,
    ...others.filter(({ type }) => type !== "reinforce"),
  ];
  const moves = orders.filter(({ type }) => type === "move");
  // A merge needs its two units to have met, which a new order of moves could undo.
  const sooner =
    moves.some((move) => own.includes(move)) &&
    !own.includes(moves[0]) &&
    !orders.some(({ type }) => type === "merge");
  /** @param {string} label @param {Order[]} kept @param {Post["draft"]} next */
  function revise(label, kept, next) {
    const keep = kept.map((order) => orders.indexOf(order));
    return button(label, null, () => give({ type: "revise", keep }, next), "", !pending.length);
  }
  return [
    revise("Cancel orders", others, draft),
    sooner && revise("Go first", first, { focus: draft.focus }),
  ];
}

/** The teams in play, in the order in which they will move. @param {View} view */
const movers = (view) => view.order.filter((color) => !teamOf(view, color).out);

/** @param {View} view @param {string} color */
const isReady = (view, color) => !view.decisions.some(({ on }) => on === color);

/** Who moves first, and why that matters. @param {Post} post */
export function orderOfPlay({ view, team }) {
  const [first] = movers(view);
  const who = first === team ? "You" : html`<bdi>${teamOf(view, first).name}</bdi>`;
  if (view.picks.length) return html`${who} move first.`;
  return html`
    <b>${who} move first,</b> then one move each in turn. A rival who reaches your unit before it leaves pins
    it there.
  `;
}

/** A mark for each team, ticked once it is ready. @param {{view: View}} props */
export const ReadyMarks = ({ view }) =>
  html`<ol class="plain plan-marks" aria-label="Who is ready">
    ${movers(view).map(
      (color) => html`<li class=${classes(isReady(view, color) && "is-ready")}>
        <${TeamMark} color=${color} />
        ${isReady(view, color) && html`<${Icon} name="check" />`}
        <span class="visually-hidden">
          ${`${teamOf(view, color).name}: ${isReady(view, color) ? "ready" : "planning"}`}
        </span>
      </li>`,
    )}
  </ol>`;

/** @param {{view: View}} props */
const ReadyList = ({ view }) =>
  html`<ol class="plain plan-teams" aria-label="The teams, in the order of moving">
    ${movers(view).map(
      (color) => html`<li>
        ${named(view, color)}
        ${isReady(view, color)
          ? html`<span class="chip good"><${Icon} name="check" />Ready</span>`
          : html`<span class="chip">Planning</span>`}
      </li>`,
    )}
  </ol>`;

/** The plan in words, with its moves numbered as their arrows are. @param {Post} post */
function listing({ view, team, name }) {
  const picks = view.picks.some((pick) => pick.team === team);
  const main = view.plan.filter(({ pick }) => pick && picks).map(({ order }) => order);
  const orders = planned(view);
  const moves = orders.filter(({ type }) => type === "move");
  /** @param {Order} order */
  const line = (order) => html`<li>
    ${order.type === "move"
      ? html`<b class="plan-number">${moves.indexOf(order) + 1}</b>`
      : html`<${Icon}
          name=${order.type === "defend" ? "shield" : order.type === "merge" ? "merge" : "plus"}
        />`}
    <span>${inWords(order, name)}${main.includes(order) && html`: <b>your pick</b>`}</span>
  </li>`;
  return orders.length
    ? html`<ol class="plain plan-orders" aria-label="The plan">${orders.map(line)}</ol>`
    : html`<p class="muted">No orders: every unit stays where it is.</p>`;
}

/** @param {Post} post @returns {Question} */
export function endingPlan(post) {
  const { view, team, draft, pending, pick, give } = post;
  const last = view.decisions.every(({ on }) => on === team);
  return {
    title: "End your plan?",
    body: html`
      <p class="small">
        ${pending.length
          ? "Your orders are still on their way…"
          : last
            ? html`<b>Everybody else is ready,</b> so the plans are carried out now.`
            : view.rules.phones
              ? "You can reopen it until the last team is ready."
              : "It stays secret until every team is ready."}
      </p>
      ${listing(post)}
      ${finalActions(
        button("We are ready", "check", () => give({ type: "end_turn" }), "primary", !pending.length),
        button("Not yet", "back", () => pick({ focus: draft.focus })),
      )}
    `,
  };
}

/** The sheet of a team that has ended its plan, and of those who only watch it being made. @param {Post} post */
export function awaitingPlans(post, mayReopen = false) {
  const { view, team, pending, give } = post;
  const planner = view.computers[team] ? "The computer" : "Your leader";
  return {
    title: isReady(view, team) ? "Ready" : `${planner} is planning`,
    body: html`
      <${ReadyList} view=${view} />
      <${OwnGames} view=${view} team=${team} />
      ${listing(post)}
      ${mayReopen &&
        actions(button("Reopen the plan", "undo", () => give({ type: "take_back" }), "", !pending.length))}
    `,
  };
}
