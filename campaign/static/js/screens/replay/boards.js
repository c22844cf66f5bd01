// The replay's frames hold only changes. This adds them up into the board at any frame.

/** @typedef {import("../../types.js").Shapes} Shapes */
/**
 * @typedef {{owners: Record<string, string>, units: Record<string, Shapes["Piece"]>,
 *   teams: Record<string, Shapes["TeamView"]>}} Board
 */

/** The board is kept whole this often, so a jump of any length is quick. */
const STRIDE = 100;

/**
 * @template T @param {Record<string, T>} whole @param {Shapes["Frame"][]} frames
 * @param {(frame: Shapes["Frame"]) => Record<string, T | null>} changes
 */
function patched(whole, frames, changes) {
  const entries = new Map(Object.entries(whole));
  for (const [key, value] of frames.flatMap((frame) => Object.entries(changes(frame)))) {
    if (value === null) entries.delete(key);
    else entries.set(key, value);
  }
  return Object.fromEntries(entries);
}

/** @param {Board} board @param {Shapes["Frame"][]} frames @returns {Board} */
const after = ({ owners, units, teams }, frames) => ({
  owners: patched(owners, frames, (frame) => frame.owners),
  units: patched(units, frames, (frame) => frame.units),
  teams: patched(teams, frames, (frame) => frame.teams),
});

/** @param {Shapes["Frame"][]} frames @returns {(at: number) => Board} */
export function boardLookup(frames) {
  const kept = [{ owners: {}, units: {}, teams: {} }];
  for (let start = 0; start < frames.length; start += STRIDE) {
    kept.push(after(kept[kept.length - 1], frames.slice(start, start + STRIDE)));
  }
  return (at) => after(kept[Math.floor(at / STRIDE)], frames.slice(at - (at % STRIDE), at + 1));
}

/** @param {Board} board @param {Shapes["Frame"]} frame */
export const standingsOf = ({ teams, units }, { points }) =>
  Object.values(teams).map((team) => ({
    ...team,
    points: points?.[team.color],
    strength: Object.values(units).reduce(
      (sum, unit) => sum + (unit.team === team.color ? unit.strength : 0),
      0,
    ),
  }));
