// Where the camera of a map that nobody steers should look.

/** A map with more territories than this is too fine to read whole. */
const READABLE = 60;

/**
 * The battle; else the whole map, or of a large one the part where these units stand.
 * @param {import("../types.js").Chart} chart
 * @param {{territory: string}[]} units
 * @param {string | null | undefined} battle
 */
export function focusOn(chart, units, battle) {
  if (battle) return [battle];
  return chart.territories.length > READABLE ? units.map((unit) => unit.territory) : null;
}
