// Orders that the server has not answered yet, and those that it refused.
import { dismissDropped, useLive } from "../live.js";
import { Icon } from "../ui/icons.js";
import { html } from "../ui/preact.js";
import { closer } from "./parts.js";

/** @typedef {import("./post.js").Command} Command */
/** @typedef {import("./post.js").Post} Post */
/** @typedef {import("./post.js").View} View */

/** After one of these the question stays open. Any other order answers it. */
const PARTIAL = ["move", "defend", "merge", "take_back", "retreat", "surrender"];

/** @type {Record<string, string>} */
const WORDS = {
  take_back: "Take back",
  end_turn: "End turn",
  stand: "Stand and fight",
  reinforce: "Reinforce",
  regroup: "Regroup",
  roll: "Roll the die",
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

/** The orders that are left once each Take back has cancelled the one before it. @param {Command[]} orders */
export function afterTakeBacks(orders) {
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
 * @param {View} view
 * @param {Command} order
 * @returns {View}
 */
export function applyOptimistically(view, order) {
  /** @param {View["units"][0]} unit */
  function after(unit) {
    if (!("unit" in order) || unit.team !== order.team || unit.number !== order.unit) return unit;
    if (order.type === "move")
      return { ...unit, territory: order.path[order.path.length - 1], defending: false };
    if (order.type === "retreat") return { ...unit, territory: order.to };
    if (order.type === "defend") return { ...unit, defending: true };
    return order.type === "merge" || order.type === "surrender" ? [] : unit;
  }
  return { ...view, units: view.units.flatMap(after) };
}

/** The sheet once the answer is on its way: it takes no more orders. @param {Post} post */
export const answered = ({ pending, name }) =>
  pending.some(({ type }) => !PARTIAL.includes(type)) && {
    title: "Sending…",
    body: html`<div class="post-sending stack">
      <p><b>${listed(pending, name)}</b></p>
      <p class="muted">There is nothing more to decide until the server has answered.</p>
    </div>`,
  };

/**
 * Stays until it is dismissed, through reloads and in every tab.
 * @param {{chart: import("../types.js").Chart}} props
 */
export function DroppedOrders({ chart }) {
  const { dropped } = useLive();
  const name = (/** @type {string} */ id) => chart.territories.find((place) => place.id === id)?.name ?? id;
  return (
    dropped &&
    html`<p class="banner danger post-dropped" role="alert">
      <${Icon} name="warning" />
      <span class="grow"><b>Not carried out: ${listed(dropped.orders, name)}.</b> ${dropped.reason}</span>
      ${closer("Dismiss the refused orders", dismissDropped)}
    </p>`
  );
}
