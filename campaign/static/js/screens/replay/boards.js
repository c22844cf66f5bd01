// The replay's frames hold only changes. This adds them up into the board at any frame.

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {{owners: Record<string, string>, units: Record<string, Shapes["Piece"]>}} Board */

/** The board is kept whole this often, so a jump of any length is quick. */
const STRIDE = 100;

/** @template T @param {Record<string, T>} whole @param {Record<string, T | null>[]} changes */
function patched(whole, changes) {
  const entries = new Map(Object.entries(whole));
  for (const [key, value] of changes.flatMap((change) => Object.entries(change))) {
    if (value === null) entries.delete(key);
    else entries.set(key, value);
  }
  return Object.fromEntries(entries);
}

/** @param {Board} board @param {Shapes["Frame"][]} frames @returns {Board} */
const after = ({ owners, units }, frames) => ({
  owners: patched(
    owners,
    frames.map((frame) => frame.owners),
  ),
  units: patched(
    units,
    frames.map((frame) => frame.units),
  ),
});

/** @param {Shapes["Frame"][]} frames @returns {(at: number) => Board} */
export function boardLookup(frames) {
  const kept = [{ owners: {}, units: {} }];
  for (let start = 0; start < frames.length; start += STRIDE) {
    kept.push(after(kept[kept.length - 1], frames.slice(start, start + STRIDE)));
  }
  return (at) => after(kept[Math.floor(at / STRIDE)], frames.slice(at - (at % STRIDE), at + 1));
}

/**
 * @param {Shapes["Banner"][]} teams @param {Board} board @param {import("../../types.js").Chart} chart
 * @param {Shapes["Frame"]["points"]} points @param {boolean} scored Nobody is knocked out of scored games.
 */
export function standingsOf(teams, { owners, units }, chart, points, scored) {
  return teams.map(({ color, name }) => {
    const own = Object.values(units).filter((unit) => unit.team === color);
    const short = new Set(chart.territories.filter(({ id }) => owners[id] !== color).map((t) => t.continent));
    const held = chart.continents.filter(({ id }) => !short.has(id));
    return {
      color,
      name,
      out: !scored && !own.length,
      points: points?.[color],
      territories: Object.values(owners).filter((owner) => owner === color).length,
      continents: held.map(({ id }) => id),
      bonus: held.reduce((sum, { bonus }) => sum + bonus, 0),
      strength: own.reduce((sum, { strength }) => sum + strength, 0),
    };
  });
}
