// Turns one big change of the board into beats that can be shown one after another.
import { unitId } from "../map/pieces.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Shapes["Line"]} Line */
/** @typedef {import("../types.js").EventKind} EventKind */
/** @typedef {import("../ui/team.js").Unit} Unit */
/**
 * @typedef {object} Beat
 * @property {Line} line
 * @property {string | null} unit The id of the unit that it is about.
 * @property {string | null} [to] Where that unit steps. A move has a beat for each step.
 * @property {number} start In seconds from the first beat.
 * @property {number} seconds
 */
/**
 * @typedef {object} Script
 * @property {"moves" | "battles"} kind
 * @property {number} version
 * @property {View} before
 * @property {Unit[]} still The units that no beat is about.
 * @property {Unit[]} animated The others, where they first stand.
 * @property {Beat[]} beats
 * @property {number} seconds
 * @property {number} began By `performance.now()`.
 */

/**
 * Seconds for each kind of line, when there is no hurry.
 * @type {Record<Script["kind"], Partial<Record<EventKind, number>>>}
 */
const PACE = {
  moves: { raised: 0.8, moved: 1.3, pinned: 2, defended: 0.8, merged: 0.8, unmasked: 2 },
  battles: {
    game_scored: 3,
    game_voided: 2,
    battle_settled: 3,
    wiped_out: 0.7,
    fell_back: 0.9,
    trapped: 1.5,
    returned: 1.2,
  },
};
const LONGEST = { moves: 10, battles: 14 };
/** The last beat is left standing this long. */
const HOLD = 0.6;
/** These put a unit on the board. @type {EventKind[]} */
const ARRIVALS = ["raised", "returned"];

/** A unit that returns may have the number of one that was just lost. @param {Line} line */
const spriteOf = ({ kind, team, unit }) =>
  team && unit ? unitId({ team, number: unit }) + (kind === "returned" ? " again" : "") : null;

/** @param {Line[]} lines @param {Script["kind"]} kind @returns {Beat[]} */
function beatsOf(lines, kind) {
  const secondsFor = (/** @type {Line} */ line) => PACE[kind][line.kind] ?? 0;
  const unhurried = lines.reduce((sum, line) => sum + secondsFor(line), 0);
  const haste = Math.min(1, (LONGEST[kind] - HOLD) / unhurried);
  let end = 0;
  return lines.flatMap((line) => {
    const steps = line.path?.length ? line.path : [line.kind === "fell_back" ? line.territory : null];
    const seconds = (secondsFor(line) * haste) / steps.length;
    return steps.map((to) => ({
      line,
      unit: spriteOf(line),
      to,
      seconds,
      start: (end += seconds) - seconds,
    }));
  });
}

/**
 * The script that leads from one view to the next, if plans were carried out or scores settled between them.
 * @param {View} before @param {View} after @returns {Script | null}
 */
export function scriptOf(before, after) {
  const fresh = after.feed.filter(({ version }) => version > before.version);
  const marched = before.planning && fresh.find(({ kind }) => kind === "plans_carried_out");
  const settled = before.games.length > 0 && after.last_round?.round === before.round;
  if (!marched && !settled) return null;
  const kind = marched ? "moves" : "battles";
  const lines = fresh.filter((line) => line.kind in PACE[kind]);
  if (!lines.length) return null;
  const beats = beatsOf(lines, kind);
  const acts = (/** @type {Unit} */ unit) => beats.some((beat) => beat.unit === unitId(unit));
  return {
    kind,
    version: after.version,
    before,
    still: before.units.filter((unit) => !acts(unit)),
    animated: before.units.filter(acts),
    beats,
    seconds: beats.reduce((sum, beat) => sum + beat.seconds, HOLD),
    began: performance.now(),
  };
}

/**
 * @typedef {object} Sprite
 * @property {string} id
 * @property {Unit} unit
 * @property {number} slot Its place among the units in its territory.
 * @property {EventKind} [fate] The kind of the last line about it.
 */

/** Where the animated units stand once so many beats have begun. @param {Script} script @param {number} count */
export function spritesAfter({ still, animated, beats }, count) {
  /** @type {Map<string, Sprite>} */
  const sprites = new Map();
  /** @param {string} id @param {Unit} unit */
  const place = (id, unit) => {
    const taken = [...sprites.values()].filter((other) => other.unit.territory === unit.territory);
    let slot = Number(still.some((other) => other.territory === unit.territory));
    while (taken.some((other) => other.slot === slot)) slot++;
    sprites.set(id, { id, unit, slot });
  };
  for (const unit of animated) place(unitId(unit), unit);
  for (const { line, unit: id, to } of beats.slice(0, count)) {
    if (!id) continue;
    const { kind, team, unit: number, territory } = line;
    if (ARRIVALS.includes(kind) && team && number && territory) place(id, { team, number, territory });
    const moving = sprites.get(id)?.unit;
    if (moving && to) place(id, { ...moving, territory: to, defending: false });
    const sprite = sprites.get(id);
    if (!sprite) continue;
    sprite.fate = kind;
    if (kind === "defended") sprite.unit = { ...sprite.unit, defending: true };
    if (kind === "unmasked") sprite.unit = { ...sprite.unit, strength: 0 };
  }
  return [...sprites.values()];
}
