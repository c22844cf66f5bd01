// The tablet between two holders. It shows what a projector would, and offers itself to the next team.
import { page } from "../../api.js";
import { recall, remember } from "../../memory.js";
import { mountBar } from "../../tablet/bar.js";
import { html, useEffect, useLayoutEffect, useState } from "../../ui/preact.js";
import { mountScreen } from "../../ui/screen.js";
import { Projector } from "../projector/projector.js";

/** @typedef {import("../../types.js").View} View */

const STORE = `curtain-${page.campaign}`;

/** The view that the curtain last showed, unless too much has happened to play out from it. @param {View} view */
function lastShown({ round, last_round, erasures }) {
  const before = recall(STORE, /** @type {View | null} */ (null));
  if (!before || round > before.round + 1 || before.erasures !== erasures) return null;
  return before.planning && last_round?.round === before.round ? null : before;
}

/**
 * The moves and the scores come while a team or the referee has the tablet. So the curtain starts from where
 * it left off, and the show plays out what it has missed.
 * @param {import("../../ui/screen.js").ScreenProps} props
 */
function Curtain({ view, ...props }) {
  const [before, setBefore] = useState(() => lastShown(view));
  useEffect(() => setBefore(null), []);
  useLayoutEffect(() => remember(STORE, view), [view]);
  return html`<${Projector} ...${props} view=${before ?? view} />`;
}

mountScreen(Curtain);
mountBar();
