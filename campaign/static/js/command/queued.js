// Orders that the server has not answered yet, and those that it refused.
import { traitsOf } from "../api.js";
import { dismissDropped, useLive } from "../live.js";
import { Icon } from "../ui/icons.js";
import { html } from "../ui/preact.js";
import { placeName } from "../ui/words.js";
import { closer } from "./parts.js";

/** @typedef {import("./post.js").Command} Command */
/** @typedef {import("./post.js").Post} Post */
/** @typedef {import("./post.js").View} View */

/** @type {Record<string, string>} */
const WORDS = {
  end_turn: "End turn",
  stand: "Stand and fight",
  reinforce: "Reinforce",
  regroup: "Regroup",
  roll: "Roll the die",
  revise: "Your change to the plan",
};

/** @param {Command} order @param {(id: string) => string} name */
export function inWords(order, name) {
  switch (order.type) {
    case "move":
      return `Unit ${order.unit} to ${name(order.path[order.path.length - 1])}`;
    case "defend":
      return `Unit ${order.unit} Defends`;
    case "merge":
      return `Merge unit ${order.unit} into ${order.into}`;
    case "take_back":
      return order.ordinal === undefined ? "Reopen the plan" : "Take back";
    case "retreat":
      return `Unit ${order.unit} retreats to ${name(order.to)}`;
    case "surrender":
      return `Surrender unit ${order.unit}`;
    case "send":
      return `Send unit ${order.unit}`;
  }
  return WORDS[order.type] ?? order.type;
}

/** @param {Command[]} orders @param {(id: string) => string} name */
export const listed = (orders, name) => orders.map((order) => inWords(order, name)).join(" · ");

/** Only the server can say what a changed plan leaves of the board. @param {Command[]} pending */
export const isRevising = (pending) => pending.some(({ type }) => type === "revise");

/** The orders that are left once each Take back has cancelled the one before it. @param {Command[]} orders */
function afterTakeBacks(orders) {
  /** @type {Command[]} */
  const left = [];
  for (const order of orders) {
    if (order.type === "take_back") left.pop();
    else left.push(order);
  }
  return left;
}

/**
 * Shows an order on the map before the server answers, which alone says what follows.
 * @param {View} view @param {Command} order @returns {View}
 */
function withOrder(view, order) {
  if (!("unit" in order)) return view;
  const acting = view.units.find(({ team, number }) => team === order.team && number === order.unit);
  /** @param {View["units"][0]} unit */
  function after(unit) {
    if (order.type === "move")
      return { ...unit, territory: order.path[order.path.length - 1], defending: false };
    if (order.type === "retreat") return { ...unit, territory: order.to };
    if (order.type === "defend") return { ...unit, defending: true };
    return order.type === "merge" || order.type === "surrender" ? [] : unit;
  }
  const planned = /** @type {View["plan"][0]} */ ({ order, territory: acting?.territory ?? null });
  return {
    ...view,
    units: view.units.flatMap((unit) => (unit === acting ? after(unit) : unit)),
    plan: view.planning ? [...view.plan, planned] : view.plan,
  };
}

/**
 * The board as the server says that it stood before the last order that it accepted.
 * @param {View} view @param {Post["team"]} team @returns {View}
 */
function withoutLastOrder(view, team) {
  const { units, owners } = view.undo[view.undo.length - 1];
  const others = view.units.filter((unit) => unit.team !== team || !(unit.number in units));
  const restored = Object.entries(units).flatMap(([number, unit]) =>
    unit ? { ...unit, team, number: Number(number), seen: null } : [],
  );
  const owned = Object.entries({ ...view.owners, ...owners }).filter(([, owner]) => owner);
  return {
    ...view,
    units: [...others, ...restored].sort((a, b) => a.number - b.number),
    owners: /** @type {View["owners"]} */ (Object.fromEntries(owned)),
    plan: view.plan.slice(0, -1),
    undo: view.undo.slice(0, -1),
  };
}

/**
 * What to show while a team's orders are on their way. The view may hold some of them already, when it has come
 * ahead of their answers. So it is first wound back to where they begin.
 * @param {View} confirmed @param {Post["team"]} team @param {Command[]} pending The team's own.
 */
export function withPending(confirmed, team, pending) {
  const undone = confirmed.undo.slice(Math.min(...pending.map(({ ordinal }) => ordinal ?? Infinity)));
  const unsent = afterTakeBacks(pending);
  const view = unsent.reduce(
    withOrder,
    undone.reduce((view) => withoutLastOrder(view, team), confirmed),
  );
  return {
    view,
    /** How many of this turn's orders stand. */
    given: view.undo.length + unsent.filter((order) => traitsOf(order).revocable).length,
    /** The numbers of the units whose next choices are known only once the server has answered. */
    unsettled: [
      ...(isRevising(pending) ? view.units.map(({ number }) => number) : []),
      ...unsent.flatMap((order) => ["unit" in order && order.unit, "into" in order && order.into]),
      ...undone.flatMap(({ units }) => Object.keys(units).map(Number)),
    ],
    /** The next question is known only once the server has answered. */
    closed:
      pending.some(
        (order) => !traitsOf(order).partial || (order.type === "take_back" && order.ordinal == null),
      ) || undone.some(({ phase }) => phase === "reinforce"),
  };
}

/** Gives each order its `ordinal`, as it is handed in. @param {number} given How many orders stand before. */
export const numbering = (given) => (/** @type {Command} */ order) => {
  if (traitsOf(order).revocable) return { ...order, ordinal: given++ };
  return order.type === "take_back" ? { ...order, ordinal: --given } : order;
};

/** The sheet once the answer is on its way: it takes no more orders. @param {Post} post */
export const sending = ({ pending, name }) => ({
  title: "Sending…",
  body: html`<div class="post-sending stack">
    <p><b>${listed(pending, name)}</b></p>
    <p class="muted">There is nothing more to decide until the server has answered.</p>
  </div>`,
});

/**
 * Stays until it is dismissed, through reloads and in every tab.
 * @param {{chart: import("../types.js").Chart}} props
 */
export function DroppedOrders({ chart }) {
  const { dropped } = useLive();
  const name = (/** @type {string} */ id) => placeName(chart, id);
  return (
    dropped &&
    html`<p class="banner danger post-dropped" role="alert">
      <${Icon} name="warning" />
      <span class="grow"><b>Not carried out: ${listed(dropped.orders, name)}.</b> ${dropped.reason}</span>
      ${closer("Dismiss the refused orders", dismissDropped)}
    </p>`
  );
}
