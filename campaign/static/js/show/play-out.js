// The map of a round with orders together: it plays the moves out, and then the battles. Its styles are in
// css/play-out.css.
import { GameMap, homesOf } from "../map/map.js";
import { Afterwards } from "../ui/afterwards.js";
import { classes, html, useEffect, useMemo, useRef, useState } from "../ui/preact.js";
import { TeamMark } from "../ui/team.js";
import { Reckoning } from "./reckoning.js";
import { scriptOf, startOf } from "./script.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").EventKind} EventKind */
/** @typedef {import("./script.js").Script} Script */

/** After these, what was waiting to be shown may no longer be true. @type {EventKind[]} */
export const UNDOING = ["took_back", "rescored", "game_rescored", "corrected", "rewound", "reset"];
/** A battle's card follows its pieces, in a frame of its own. */
const CARDS_MS = 120;
/** The letters that the commentary holds at its full size. */
const ROOM = 80;
/** @type {Partial<Record<EventKind, string>>} */
const CALLOUTS = { pinned: "Pinned!", unmasked: "A ghost!" };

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
    const timer = setTimeout(end, script.began + 1000 * startOf(script) - performance.now());
    return () => clearTimeout(timer);
  }, [script]);
  return script;
}

/** The beat that is due. A slow screen skips those that it has missed. @param {Script | null} script */
function useBeat(script) {
  const [, redraw] = useState(0);
  const due = (/** @type {number} */ beat) => (script ? script.began + 1000 * startOf(script, beat) : 0);
  const at = script?.beats.filter((_, beat) => beat && due(beat) <= performance.now()).length ?? 0;
  useEffect(() => {
    if (!script?.beats[at + 1]) return;
    const timer = setTimeout(() => redraw((n) => n + 1), Math.ceil(due(at + 1) - performance.now()));
    return () => clearTimeout(timer);
  });
  return at;
}

/**
 * Any other prop is the map's.
 * @param {{view: View, script: Script | null} & import("../map/map.js").MapProps} props
 */
export function PlayOut({ view, script, ...map }) {
  const at = useBeat(script);
  const { board, line } = script?.beats[at] ?? {};
  const { missions } = script?.before ?? view;
  const homes = useMemo(() => homesOf(view.teams), [view.teams]);
  return html`<div class=${classes("play-out", view.format.together && "is-together", script && "animated")}>
    <${GameMap}
      ...${map}
      ...${board ?? { owners: view.owners, units: view.units, battles: view.stakes }}
      homes=${homes}
      missions=${missions}
      selected=${line?.unit && { team: line.team, number: line.unit }}
      callout=${line && CALLOUTS[line.kind]}
    />
    ${line && html`<${Commentary} line=${line} bottom=${map.insets?.bottom ?? 0} />`}
    <${Afterwards} ms=${CARDS_MS}>
      ${script && !line && html`<${Reckoning} view=${script.after} chart=${map.chart} shown=${at} />`}
    <//>
  </div>`;
}

/** @param {{line: NonNullable<import("./script.js").Beat["line"]>, bottom: number}} props */
const Commentary = ({ line, bottom }) =>
  html`<p class="commentary" data-kind=${line.kind} style=${{ bottom }}>
    ${line.team && html`<${TeamMark} color=${line.team} />`}
    <span style=${{ fontSize: `${Math.min(1, Math.sqrt(ROOM / (line.credit ?? line.text).length))}em` }}>
      ${line.credit ?? line.text}
    </span>
  </p>`;
