// The hold clocks of a game that is played for one point.

/** @typedef {import("../types.js").Shapes["Call"]} Call */

/** How far the game has got, in seconds. @param {Call} call @param {{run: number}} clock */
export const secondOf = (call, { run }) => Math.min(Math.max(0, run), call.clock?.limit ?? Infinity);

/**
 * Who holds the point, and each team's seconds.
 * @param {Call} call @param {{run: number}} clock @param {Call["holds"]} [given] The taps, if not the call's own.
 */
export function heldSoFar(call, clock, given = call.holds) {
  const [taps, now] = [[...given].sort((a, b) => a.second - b.second), secondOf(call, clock)];
  const held = Object.fromEntries(call.game.teams.map((team) => [team, 0]));
  taps.forEach(({ team, second }, n) => {
    if (team) held[team] += Math.max(0, Math.min(now, taps[n + 1]?.second ?? now) - second);
  });
  const seconds = Object.fromEntries(Object.entries(held).map(([team, exact]) => [team, Math.round(exact)]));
  return { holder: taps.at(-1)?.team, seconds, held: taps.length > 0 };
}
