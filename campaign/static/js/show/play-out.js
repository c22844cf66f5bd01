// The map of a round with orders together: it plays the moves out, and then the battles. Its styles are in
// css/play-out.css. The map is drawn once for a whole script, and only transforms change above it.
import { GameMap, homesOf } from "../map/map.js";
import { Icon } from "../ui/icons.js";
import { classes, html, useEffect, useRef, useState } from "../ui/preact.js";
import { TeamMark, Token } from "../ui/team.js";
import { spritesAfter, scriptOf } from "./script.js";
import { Forces, MOST_TAGS, spotOf, StakeTags } from "./stakes.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Chart} Chart */
/** @typedef {import("../types.js").EventKind} EventKind */
/** @typedef {import("./script.js").Script} Script */

/** After these, what was waiting to be shown may no longer be true. @type {EventKind[]} */
export const UNDOING = ["took_back", "rescored", "game_rescored", "corrected", "rewound", "reset"];
/** Where each unit of a territory stands, in tokens from its centre. */
const SLOTS = [0, 1, -1].flatMap((y) => [0, 1, -1].map((x) => [1.15 * x, 1.25 * y]));
/** The letters that the commentary holds at its full size. */
const ROOM = 80;
/** @type {Partial<Record<EventKind, string>>} */
const CALLOUTS = { pinned: "Pinned!", unmasked: "A ghost!", trapped: "Cut off!", returned: "Back!" };

/**
 * The script that is playing, if any. Give it each public view as it comes: a team's own would show its plan.
 * A screen that opens later goes straight to the board as it stands.
 * @param {View} latest
 */
export function usePlayOut(latest) {
  const now = useRef({ latest, script: /** @type {Script | null} */ (null) }).current;
  const [, redraw] = useState(0);
  if (latest.version > now.latest.version) {
    const undone = latest.feed.some(
      ({ version, kind }) => version > now.latest.version && UNDOING.includes(kind),
    );
    now.script = undone ? null : (scriptOf(now.latest, latest) ?? now.script);
  }
  now.latest = latest;
  // People on the field need their clock more than the room needs old news.
  if ([latest.clocks.bout, ...latest.calls.map(({ clock }) => clock)].some((clock) => clock?.since != null))
    now.script = null;
  const { script } = now;
  useEffect(() => {
    if (!script) return;
    const end = () => {
      if (now.script === script) now.script = null;
      redraw((n) => n + 1);
    };
    const timer = setTimeout(end, script.began + 1000 * script.seconds - performance.now());
    return () => clearTimeout(timer);
  }, [script]);
  return script;
}

/** How many beats have begun. It starts at none, so that the first is seen to move. @param {Script} script */
function useBeats({ beats, began }) {
  const [count, setCount] = useState(0);
  useEffect(() => {
    if (count === beats.length) return;
    const timer = setTimeout(
      () => setCount(count + 1),
      began + 1000 * beats[count].start - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [count]);
  return count;
}

/**
 * Any other prop is the map's.
 * @param {{view: View, script: Script | null} & import("../map/map.js").MapProps} props
 */
export function PlayOut({ view, script, ...map }) {
  const { chart, insets } = map;
  const board = script?.before ?? view;
  return html`<div class=${classes("play-out", view.rules.together && "is-together")}>
    <${GameMap}
      ...${map}
      owners=${board.owners}
      units=${script?.still ?? view.units}
      round=${board.round}
      homes=${homesOf(view.teams)}
    >
      ${script
        ? html`<${Cast} key=${script.version} script=${script} chart=${chart} />`
        : view.stakes.length > 0 && html`<${StakeTags} stakes=${view.stakes} chart=${chart} />`}
    <//>
    ${script && html`<${Commentary} key=${script.version} script=${script} bottom=${insets?.bottom ?? 0} />`}
  </div>`;
}

/** @param {{script: Script, chart: Chart}} props */
function Cast({ script, chart }) {
  const count = useBeats(script);
  const beat = script.beats[count - 1];
  const fallen = script.beats.slice(0, count).flatMap(({ line }) => line.battle ?? []);
  const few = script.beats.filter(({ line }) => line.battle).length <= MOST_TAGS;
  return html`<div class="animated" aria-hidden="true">
    ${spritesAfter(script, count).map(({ id, unit, slot, fate }) => {
      const { left, top } = spotOf(chart, unit.territory);
      const [x, y] = SLOTS[slot % SLOTS.length];
      const acting = id === beat?.unit;
      return html`<div
        key=${id}
        class=${classes("sprite", acting && "is-acting")}
        data-sprite=${id}
        data-at=${unit.territory}
        data-fate=${fate}
        style=${{
          transform: `translate(${left}, ${top}) translate(${x}em, ${y}em)`,
          transitionDuration: acting ? `${Math.max(0.3, beat.seconds)}s` : null,
        }}
      >
        <${Token} unit=${unit} round=${script.before.round} />
        ${fate && CALLOUTS[fate] && html`<b class="sprite-callout display">${CALLOUTS[fate]}</b>`}
      </div>`;
    })}
    ${fallen.map(
      ({ territory, winner, forces }, at) => html`<div
        key=${territory}
        class="battle-tag is-settled team-${winner}"
        style=${spotOf(chart, territory)}
      >
        <p>
          <${Icon} name="flag" />
          ${(few || at === fallen.length - 1) && html`<${Forces} forces=${forces} />`}
        </p>
      </div>`,
    )}
  </div>`;
}

/** @param {{script: Script, bottom: number}} props */
function Commentary({ script, bottom }) {
  const { line } = script.beats[Math.max(0, useBeats(script) - 1)];
  return html`<p class="commentary team-${line.team}" data-kind=${line.kind} style=${{ bottom }}>
    ${line.team && html`<${TeamMark} color=${line.team} />`}
    <span style=${{ fontSize: `${Math.min(1, Math.sqrt(ROOM / line.text.length))}em` }}>${line.text}</span>
  </p>`;
}
