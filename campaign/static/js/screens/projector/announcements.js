// News that gets the room's attention, one piece at a time.
import { UNDOING } from "../../show/play-out.js";
import { Die } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { credited } from "../../ui/players.js";
import { classes, html, useEffect, useRef, useState } from "../../ui/preact.js";
import { TeamMark } from "../../ui/team.js";
import { teamName } from "../../ui/words.js";
import { news } from "./feed.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("../../types.js").Shapes["Line"]} Line */
/** @typedef {import("../../types.js").EventKind} EventKind */
/** @typedef {import("../../show/script.js").Script} Script */
/** @typedef {{title: string, icon: import("../../ui/icons.js").IconName, seconds: number}} Heading */
/** @typedef {readonly [string, Heading["icon"], number]} Preset */
/** @typedef {Line & Heading & {key: string, near?: string | null}} Announcement */

const CORRECTION = /** @type {const} */ (["Correction", "undo", 5]);
/**
 * The title, the icon and the seconds on screen.
 * @type {Partial<Record<EventKind, Preset>>}
 */
const PRESETS = {
  round: ["Round {round}", "flag", 1.8],
  thrown: ["", "dice", 1.4],
  result: ["Bout to {team}", "swords", 3],
  draw: ["A draw", "swords", 3],
  taken: ["Battle won", "flag", 2],
  held: ["Attack beaten off", "shield", 2],
  stalemate: ["Stalemate", "swords", 2.5],
  unmasked: ["A ghost!", "ghost", 2.5],
  trapped: ["Cut off", "warning", 2.5],
  continent: ["Continent taken", "map", 3],
  out: ["Eliminated", "close", 4],
  aborted: ["Bout aborted", "undo", 4],
  corrected: CORRECTION,
  rescored: CORRECTION,
  game_rescored: CORRECTION,
  game_scored: ["Game over", "flag", 4],
  final_won: ["Meeting won", "crown", 8],
  game_voided: ["Game void", "undo", 4],
  game_aborted: ["Game aborted", "undo", 4],
  rewound: CORRECTION,
  reset: CORRECTION,
};
/** However fast the game goes, no more than these wait to be shown. */
const MOST_THROWS = 4;
const MOST_WAITING = 10;
/** These name a team, but are shown in no team's colour. @type {EventKind[]} */
const NEUTRAL = ["draw", "stalemate", "rescored"];

/** A result is announced with its reason. @param {View} view @param {Line} line */
const whyOf = ({ games, last_final, final }, { kind, game }) =>
  kind === "final_won"
    ? (last_final ?? final)?.why
    : kind === "game_scored" && games.find(({ id }) => id === game?.id)?.why;

/** @param {View} view @param {number} after @param {Script | null} script @returns {Announcement[]} */
function announcementsOf(view, after, script) {
  const played = (/** @type {Line} */ line) =>
    script?.after === view && (script.kind === "battles" ? line.kind !== "round" : line.kind === "unmasked");
  // The Final announces itself.
  const fresh = news(view)
    .filter((line) => line.version > after && line.kind in PRESETS && !played(line))
    .filter(({ kind }) => !(kind === "round" && view.final));
  const skipped = fresh.filter(({ kind }) => kind === "thrown").slice(0, -MOST_THROWS);
  return fresh
    .filter((line) => !skipped.includes(line))
    .map((line, at) => {
      const [title, icon, seconds] = /** @type {Preset} */ (PRESETS[line.kind]);
      const filled = title
        .replace("{round}", `${view.round}`)
        .replace("{team}", () => teamName(view, line.team));
      // A continent's line names no territory, but the move that took it does.
      const beside = view.feed.find(({ version, territory }) => version === line.version && territory);
      const near = line.territory ?? line.bout?.territory ?? beside?.territory;
      const text = whyOf(view, line) || credited(line);
      return { ...line, text, title: filled, icon, seconds, near, key: `${view.version} ${at}` };
    });
}

/**
 * The announcement to show, and the view to show with it: while dice fall, that is the one from before
 * the throw, so that the board does not give the result away.
 * @param {View} latest
 * @param {Script | null} script Announcements wait until it has played.
 */
export function useAnnouncements(latest, script) {
  const held = useRef({ latest, view: latest, queue: /** @type {Announcement[]} */ ([]) }).current;
  const [, redraw] = useState(0);
  const after = held.latest.version;
  if (latest.version > after) {
    const undone = latest.feed.some((line) => line.version > after && UNDOING.includes(line.kind));
    const stale = undone || script?.after === latest;
    held.queue = [...(stale ? [] : held.queue), ...announcementsOf(latest, after, script)].slice(
      -MOST_WAITING,
    );
  }
  held.latest = latest;
  // People on the field need their clock more than the room needs old news.
  if (latest.clocks.bout?.since != null)
    held.queue = held.queue.filter(({ title }) => title === CORRECTION[0]);
  const announcement = script ? undefined : held.queue.at(0);
  const suspense = held.queue.some(({ kind, bout }) => kind === "thrown" && bout?.id === held.view.bout?.id);
  if (!suspense) held.view = latest;

  useEffect(() => {
    if (!announcement) return;
    const timer = setTimeout(() => {
      held.queue = held.queue.filter((queued) => queued !== announcement);
      redraw((n) => n + 1);
    }, 1000 * announcement.seconds);
    return () => clearTimeout(timer);
  }, [announcement]);
  const counting = suspense && announcement?.kind === "thrown";
  return { view: counting ? { ...held.view, bout: announcement.bout ?? null } : held.view, announcement };
}

/** @param {{announcement: Announcement}} props */
export function AnnouncementCard({ announcement }) {
  const { kind, title, icon, text, team, bout } = announcement;
  if (kind === "thrown" && bout) return html`<${Throw} announcement=${announcement} bout=${bout} />`;
  const sided = team && !NEUTRAL.includes(kind);
  return html`<div class=${classes("announcement", sided && `team-${team}`)} data-kind=${kind}>
    <span class="announcement-badge"><${Icon} name=${icon} /></span>
    <div>
      <h2 class="truncate" data-fit>${title}</h2>
      ${kind !== "round" && html`<p data-fit>${text}</p>`}
    </div>
  </div>`;
}

/** @param {{announcement: Announcement, bout: import("../../types.js").Shapes["Bout"]}} props */
function Throw({ announcement: { dice = [] }, bout }) {
  /** @param {"attacker" | "defender"} role @param {readonly number[]} faces */
  const hand = (role, faces) => html`<div class="throw is-${role}">
    <span class="throw-dice">
      ${faces.map((value) => html`<${Die} value=${value} color=${bout[role].team} />`)}
    </span>
    <span class="display"><${TeamMark} color=${bout[role].team} /> ${bout[`${role}_left`]} left</span>
  </div>`;
  return html`<div class="announcement is-throw" data-kind="thrown">
    ${hand("attacker", dice[0])}
    <${Icon} name="swords" />
    ${hand("defender", dice[1])}
  </div>`;
}

export const Pause = () =>
  html`<div class="announcement is-pause" data-kind="paused">
    <span class="announcement-badge"><${Icon} name="pause" /></span>
    <div><h2>Paused</h2><p>The clocks are stopped.</p></div>
  </div>`;
