// Showing the server's clocks.
import { serverTime } from "../api.js";
import { useEffect, useState } from "./preact.js";

/** @typedef {import("../types.js").Shapes["ClockView"]} ClockView */

/** Seconds run so far; below 0 during the countdown to a start. @param {ClockView} clock */
export const elapsed = ({ used, since }) => used + (since === null ? 0 : Math.max(0, serverTime() - since));

/** 3:20, or 1:03:20. @param {number} seconds */
export function digits(seconds) {
  const two = (/** @type {number} */ n) => String(Math.floor(n) % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

/**
 * Reads a clock in whole seconds, rendering again as they pass. One with no limit counts up.
 * @param {ClockView | null} clock
 */
export function useClock(clock) {
  const [, tick] = useState(0);
  const running = clock != null && clock.since !== null;
  const run = clock ? elapsed(clock) : 0;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => tick((n) => n + 1), 1000 * (Math.floor(run) + 1 - run) + 5);
    return () => clearTimeout(timer);
  });
  const left = clock?.limit == null ? null : Math.max(0, Math.ceil(clock.limit - Math.max(0, run)));
  return {
    run,
    running,
    started: running || run !== 0,
    countdown: Math.max(0, Math.ceil(-run)),
    left,
    over: left === 0,
    text: digits(left ?? Math.max(0, Math.floor(run))),
  };
}
