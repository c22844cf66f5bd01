// A scored round's battles: what each hangs on, and how each came out. The styles are in css/play-out.css.
import { Icon } from "../ui/icons.js";
import { classes, html } from "../ui/preact.js";
import { TeamMark } from "../ui/team.js";
import { placeName, teamName } from "../ui/words.js";
import { useFittedType } from "./fit.js";
import { usePage } from "./paging.js";

/** @typedef {import("../types.js").Shapes} Shapes */
/** @typedef {import("../types.js").Chart} Chart */
/** @typedef {import("../types.js").View} View */

/** How long each battle is picked out, on the map and in the list. */
const SECONDS_EACH = 4;
/** With more battles than this, their tags would hide each other, so only one at a time has figures. */
export const MOST_TAGS = 4;

/** A territory's place on the map, in percentages. @param {Chart} chart @param {string} id */
export function spotOf({ territories, width, height }, id) {
  const { x = 0, y = 0 } = territories.find((place) => place.id === id) ?? {};
  return { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` };
}

/**
 * The strongest comes first. Once the battle is settled, these are the survivors.
 * @param {{forces: readonly Shapes["Force"][], view?: View}} props With a view, the teams are named.
 */
export function Forces({ forces, view }) {
  return [...forces]
    .sort((a, b) => (b.left ?? b.strength) - (a.left ?? a.strength))
    .map(
      ({ team, strength, defending, left }, at) => html`
        ${at > 0 && " "}
        <span class="force">
          ${at > 0 && html`<small>${"v "}</small>`}
          <${TeamMark} color=${team} />
          ${view && html`<bdi>${teamName(view, team)}</bdi>${" "}`}
          <b>${left ?? strength}</b>
          ${defending > 0 && left == null && html`<${Icon} name="shield" />`}
        </span>
      `,
    );
}

/** A child of the map. One tag at a time has words. @param {{stakes: Shapes["Stake"][], chart: Chart}} props */
export function StakeTags({ stakes, chart }) {
  const picked = usePage(stakes.length, SECONDS_EACH);
  return stakes.map(({ territory, forces, outlook }, at) => {
    const style = spotOf(chart, territory);
    // A tag opens towards the middle of the map, so that no edge cuts it off.
    const side = parseFloat(style.left) < 15 ? "is-west" : parseFloat(style.left) > 85 && "is-east";
    return html`<div
      key=${territory}
      class=${classes(
        "battle-tag",
        at === picked && "is-picked",
        side,
        parseFloat(style.top) < 25 && "is-north",
      )}
      style=${style}
      aria-hidden="true"
    >
      <p>
        ${at === picked || stakes.length <= MOST_TAGS
          ? html`<${Forces} forces=${forces} />`
          : html`<${Icon} name="swords" />`}
        ${at === picked && html`<span class="battle-outlook">${outlook}</span>`}
      </p>
    </div>`;
  });
}

/**
 * The stakes while scores are awaited, and otherwise the last round's results.
 * @param {{view: View, chart: Chart, rows: number}} props More battles than `rows` are shown in turn.
 */
export function BattleList({ view, chart, rows }) {
  const last = view.games.length ? null : view.last_round;
  const battles =
    last?.battles.map((battle) => ({ ...battle, outlook: `Won by ${teamName(view, battle.winner)}.` })) ??
    view.stakes;
  const picked = usePage(battles.length, SECONDS_EACH);
  const first = picked - (picked % rows);
  const shown = battles.slice(first, first + rows);
  useFittedType();
  return html`<section class="battle-list">
    <h2>
      <span>${last ? `Round ${last.round} survivors` : "At stake"}</span>
      ${battles.length > rows && html`<span>${first / rows + 1}/${Math.ceil(battles.length / rows)}</span>`}
    </h2>
    <ol class="plain" data-fit>
      ${shown.map(
        ({ territory, forces, outlook }, at) => html`<li
          key=${territory}
          class=${classes(!last && first + at === picked && "is-picked")}
        >
          <h3><bdi>${placeName(chart, territory)}</bdi></h3>
          <p><${Forces} forces=${forces} view=${view} /></p>
          <p class="battle-outlook">${outlook}</p>
        </li>`,
      )}
      ${!battles.length && html`<li>No battles${last ? "." : " this round. Play to win the game!"}</li>`}
    </ol>
  </section>`;
}
