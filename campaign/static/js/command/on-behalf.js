// An official gives a team's orders. The post shows what that team knows, and no more.
import { call } from "../api.js";
import { useQuery } from "../query.js";
import { html, useRef } from "../ui/preact.js";
import { choicesOf, CommandPost } from "./post.js";

/** @typedef {import("./post.js").View} View */
/** @typedef {import("./post.js").Color} Color */

/** The teams that an official could give orders for now. An ended plan can be reopened. @param {View} view */
export const teamsToOrder = (view) =>
  view.teams
    .filter(({ color, out }) => (view.planning ? !out && !view.computers[color] : choicesOf(view, color)))
    .map(({ color }) => color);

/**
 * Give it the team as its `key` too, so that one team's view is never shown for another.
 * @param {import("../ui/screen.js").ScreenProps & {team: Color, children?: unknown}} props
 */
export function PostOnBehalf({ view, chart, pending, team, children }) {
  const { answer, problem } = useQuery(
    () => /** @type {Promise<View>} */ (call("GET", `?team=${team}`)),
    [view],
  );
  const shown = useRef({ view: /** @type {View | null} */ (null), pending });
  const teamView = answer ?? shown.current.view;
  // The team's view comes a moment after the official's. Until then, an accepted order still counts as pending.
  const behind = !!teamView && teamView.version < view.version;
  const unseen = behind && shown.current.pending.length > pending.length ? shown.current.pending : pending;
  shown.current = { view: teamView, pending: unseen };
  return teamView
    ? html`<${CommandPost} view=${teamView} chart=${chart} pending=${unseen} team=${team}>${children}<//>`
    : html`<div class="page stack"><p role="status">${problem ?? "Opening the orders…"}</p>${children}</div>`;
}
