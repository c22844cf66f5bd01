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
