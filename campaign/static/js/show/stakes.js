// A scored round's battles beside the map: what is at stake, or how they came out. The styles are in css/play-out.css.
import { Afterwards } from "../ui/afterwards.js";
import { classes, html } from "../ui/preact.js";
import { useFittedType } from "./fit.js";
import { usePage } from "./paging.js";
import { GameVerdict, hasLongNames } from "./reckoning.js";
import { BattleSum } from "./sum.js";

/** @typedef {import("../types.js").Shapes} Shapes */
/** @typedef {import("../types.js").View} View */
/** @typedef {{view: View, chart: import("../types.js").Chart}} Props */

const SECONDS_A_PAGE = 8;
/** A page turns from the top down, so that each item is drawn in a frame of its own. */
const MS_AN_ITEM = 60;

/** No item is shorter. */
const VERDICT_LINES = 2.8;

/** The lines of text that an item takes. @param {Shapes["GameResult"] | Shapes["BattleSum"]} item */
const linesOf = (item) =>
  "forces" in item ? item.forces.length * 1.8 + (item.why ? 3.2 : 2) : VERDICT_LINES;

/** @param {(Shapes["GameResult"] | Shapes["BattleSum"])[]} items @param {number} room In lines. */
function pagesOf(items, room) {
  const pages = [items.slice(0, 1)];
  for (const item of items.slice(1)) {
    const last = pages[pages.length - 1];
    if ([...last, item].reduce((sum, each) => sum + linesOf(each), 0) <= room) last.push(item);
    else pages.push([item]);
  }
  return pages;
}

/** @param {Props & {item: Shapes["GameResult"] | Shapes["BattleSum"]}} props */
function Item({ item, view, chart }) {
  useFittedType();
  return "forces" in item
    ? html`<li class=${classes(item.winner && `team-${item.winner}`)}>
        <${BattleSum} battle=${item} view=${view} chart=${chart} />
      </li>`
    : html`<li><${GameVerdict} game=${item} view=${view} /></li>`;
}

/**
 * The stakes while scores are awaited, and otherwise the last round's results.
 * @param {Props & {lines: number}} props What does not fit in so many lines is shown in turn.
 */
export function BattleList({ view, chart, lines }) {
  const last = view.games.length && !view.final ? null : view.last_round;
  const pages = pagesOf(last ? [...last.games, ...last.battles] : view.stakes, lines);
  const page = usePage(pages.length, SECONDS_A_PAGE);
  useFittedType();
  return html`<section class=${classes("battle-list", hasLongNames(view) && "is-terse")}>
    <h2>
      <span>${last ? `Round ${last.round} results` : "At stake"}</span>
      ${pages.length > 1 && html`<span>${page + 1}/${pages.length}</span>`}
    </h2>
    <ol class="plain" data-fit>
      ${Array.from({ length: lines / VERDICT_LINES }, (_, at) => pages[page][at]).map(
        (item, at) => html`<${Afterwards} ms=${MS_AN_ITEM * (at + 1)}>
          ${item && html`<${Item} item=${item} view=${view} chart=${chart} />`}
        <//>`,
      )}
      ${!pages[0].length && html`<li>No battles this round. Play to win the game!</li>`}
    </ol>
  </section>`;
}
