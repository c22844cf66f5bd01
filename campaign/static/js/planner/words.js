// Figures as people say them.

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** 45 min, or 2 h 05. @param {number} minutes */
export function duration(minutes) {
  const whole = Math.round(minutes);
  const rest = whole % 60 ? ` ${String(whole % 60).padStart(2, "0")}` : "";
  return whole < 60 ? `${whole} min` : `${Math.floor(whole / 60)} h${rest}`;
}

/**
 * Where eight campaigns in ten fall.
 * @param {import("../types.js").Shapes["Spread"]} spread @param {(value: number) => string} [say]
 */
export const range = ({ p10, p90 }, say = String) => (p10 === p90 ? say(p10) : `${say(p10)} to ${say(p90)}`);

/**
 * Shares as percentages in steps of `step` that add up to 100. The largest remainders are rounded up.
 * @param {Record<string, number>} shares
 */
export function percentages(shares, step = 1) {
  const exact = Object.entries(shares).map(([key, share]) => ({ key, steps: (100 * share) / step }));
  const spare = 100 / step - exact.reduce((sum, { steps }) => sum + Math.floor(steps), 0);
  exact.sort((a, b) => (b.steps % 1) - (a.steps % 1));
  return Object.fromEntries(
    exact.map(({ key, steps }, place) => [key, step * (Math.floor(steps) + Number(place < spare))]),
  );
}
