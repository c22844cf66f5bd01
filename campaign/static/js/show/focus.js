// Where the camera of a map that nobody steers should look.

/** A map with more territories than this is too fine to read whole. */
const READABLE = 60;

/**
 * The battle and its neighbours; else the whole map, or of a large one the part that is in play.
 * @param {import("../types.js").Chart} chart
 * @param {{territory: string}[]} units
 * @param {string | null | undefined} battle
 */
export function focusOn(chart, units, battle) {
  if (!battle && chart.territories.length <= READABLE) return null;
  const centres = new Set(battle ? [battle] : units.map((unit) => unit.territory));
  const places = chart.territories.filter(({ id }) => centres.has(id));
  // A route may run off one edge of the map and in at the other.
  const near = places.flatMap(({ x, neighbors }) =>
    chart.territories.filter(
      (other) => neighbors.includes(other.id) && Math.abs(other.x - x) < chart.width / 3,
    ),
  );
  return [...places, ...near].map(({ id }) => id);
}
