// Turns one big change of the board into beats that can be shown one after another.
import { unitId } from "../map/pieces.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Shapes} Shapes */
/** @typedef {import("../types.js").EventKind} EventKind */
/** @typedef {import("../ui/team.js").Unit} Unit */
/** @typedef {{owners: View["owners"], units: Unit[], battles: Shapes["BattleSum"][]}} Board */
/**
 * @typedef {object} Beat
 * @property {Board} board As it stands once the beat has begun.
 * @property {number} seconds
 * @property {Pick<Shapes["Line"], "kind" | "text" | "team" | "unit" | "credit">} [line] What is said of it.
 */
/**
 * @typedef {object} Script
 * @property {"moves" | "battles"} kind
 * @property {View} before
 * @property {View} after
 * @property {Beat[]} beats
 * @property {number} began By `performance.now()`.
 */

/** Seconds for each kind of line, when there is no hurry. @type {Partial<Record<EventKind, number>>} */
const PACE = { raised: 0.8, moved: 1.3, pinned: 2, defended: 0.8, merged: 0.8, unmasked: 2 };
const ALL_MOVES = 9.5;
/** Seconds for the parts of a round's battles. However many there are, they share `allSums`. */
const BATTLES = { verdict: 2, sum: 1.8, allSums: 5, reading: 3.2, aftermath: 2.2 };
/** These change the board in ways that no sum explains. @type {EventKind[]} */
const SURPRISES = ["unmasked", "trapped", "returned"];

/** The seconds from the first beat until this one begins. @param {Script} script @param {number} [beat] */
export const startOf = ({ beats }, beat) =>
  beats.slice(0, beat).reduce((sum, { seconds }) => sum + seconds, 0);

/** The units after one line. @param {Unit[]} units @param {Shapes["Line"]} line @param {string | null} [to] */
function obeying(units, { kind, team, unit: number, territory }, to) {
  if (!team || !number) return units;
  if (kind === "raised" && territory) return [...units, { team, number, territory }];
  return units.flatMap((unit) => {
    if (unitId(unit) !== unitId({ team, number })) return unit;
    if (to) return { ...unit, territory: to, defending: false };
    if (kind === "defended") return { ...unit, defending: true };
    if (kind === "unmasked") return { ...unit, strength: 0 };
    return kind === "merged" ? [] : unit;
  });
}

/** A move has a beat for each step. @param {View} before @param {Shapes["Line"][]} lines @returns {Beat[]} */
function movesOf(before, lines) {
  const secondsFor = (/** @type {Shapes["Line"]} */ line) => PACE[line.kind] ?? 0;
  const haste = Math.min(1, ALL_MOVES / lines.reduce((sum, line) => sum + secondsFor(line), 0));
  /** @type {Unit[]} */
  let units = before.units;
  return lines.filter(secondsFor).flatMap((line) => {
    const steps = line.path?.length ? line.path : [null];
    return steps.map((to) => ({
      line,
      seconds: (secondsFor(line) * haste) / steps.length,
      board: { owners: before.owners, units: (units = obeying(units, line, to)), battles: [] },
    }));
  });
}

/**
 * A side in battle is one pile, so its first unit can carry the whole strength.
 * @param {Unit[]} units @param {Shapes["BattleSum"]} battle
 */
function turnedOver(units, { territory, forces }) {
  const strengths = new Map(forces.map(({ team, strength }) => [String(team), strength]));
  return units.map((unit) => {
    if (unit.territory !== territory) return unit;
    const strength = strengths.get(unit.team) ?? 0;
    strengths.delete(unit.team);
    return { ...unit, strength };
  });
}

/**
 * The games' winners, then a beat for each battle's sum, and last the board that they leave.
 * @param {View} before @param {View} after @param {Shapes["Line"][]} lines @returns {Beat[]}
 */
function battlesOf(before, after, lines) {
  const fought = after.last_round?.battles ?? [];
  /** @type {Board} */
  let board = { owners: before.owners, units: before.units, battles: before.stakes };
  const verdict = { board, seconds: BATTLES.verdict + (fought.length ? 0 : BATTLES.reading) };
  const sums = fought.map((battle, at) => {
    const battles = board.battles.map((open) => (open.territory === battle.territory ? battle : open));
    const owners = { ...board.owners, [battle.territory]: after.owners[battle.territory] };
    board = { owners, units: turnedOver(board.units, battle), battles };
    const reading = at === fought.length - 1 ? BATTLES.reading : 0;
    return { board, seconds: Math.min(BATTLES.sum, BATTLES.allSums / fought.length) + reading };
  });
  const surprises = lines.filter(({ kind }) => SURPRISES.includes(kind)).map(({ text }) => text);
  const text = ["The winners lose 1. The beaten lose 2, and fall back.", ...surprises.slice(0, 1)].join(" ");
  /** @type {Beat} */
  const aftermath = {
    board: { owners: after.owners, units: after.units, battles: fought },
    seconds: BATTLES.aftermath,
    line: { kind: "fell_back", text },
  };
  return [verdict, ...sums, ...(fought.length ? [aftermath] : [])];
}

/**
 * The script that leads from one view to the next, if plans were carried out or scores settled between them.
 * @param {View} before @param {View} after @returns {Script | null}
 */
export function scriptOf(before, after) {
  const fresh = after.feed.filter(({ version }) => version > before.version);
  const marched = before.planning && fresh.some(({ kind }) => kind === "plans_carried_out");
  const settled = before.games.length > 0 && after.last_round?.round === before.round;
  const beats = marched ? movesOf(before, fresh) : settled ? battlesOf(before, after, fresh) : [];
  return beats.length
    ? { kind: marched ? "moves" : "battles", before, after, beats, began: performance.now() }
    : null;
}
