// The field's clock as this tablet saw it: a start or a pause counts from the tap, however late it is delivered.
import { page, request, serverTime } from "../../api.js";
import { send } from "../../live.js";
import { everyTab } from "../../memory.js";
import { useQuery } from "../../query.js";
import { useClock } from "../../ui/clock.js";

/** @typedef {import("../../types.js").Shapes["ClockView"]} ClockView */
/** @typedef {import("../../types.js").Shapes["BoutClock"]} BoutClock */

const COUNTDOWN = 5;
const TIMED = `timed-${page.campaign}`;

/** How far the server's time of day is ahead of this tablet's. Unlike server time, it runs on in an outage. */
let ahead = /** @type {number | null} */ (null);
const timeOfDay = () => (ahead === null ? null : Date.now() / 1000 + ahead);

async function readTimeOfDay() {
  const { headers } = await request("");
  ahead = Number(headers.get("Laserwar-Time-Of-Day")) - Date.now() / 1000;
}

/** Sets this tablet by the server's time of day, afresh for each bout. @param {number | undefined} bout */
export const useTimeOfDay = (bout) => void useQuery(readTimeOfDay, [bout]);

/** The bouts and games whose clocks were worked from this tablet. */
const timedHere = () => everyTab.recall(TIMED, /** @type {number[]} */ ([]));

/**
 * The game on show, and those whose clocks this tablet worked. Any other has its own referee's horn.
 * @param {import("../../types.js").View} view @param {number | undefined} shown
 */
export const soundedHere = ({ calls }, shown) =>
  calls.filter(({ game }) => game.id === shown || timedHere().includes(game.id));

/** @param {number} bout @param {BoutClock["do"]} what */
export function controlClock(bout, what) {
  everyTab.remember(TIMED, [...new Set([...timedHere(), bout])]);
  return send({ type: "bout_clock", bout, do: what, countdown: COUNTDOWN, at: timeOfDay() });
}

/**
 * Reads the clock of a bout or a scored game, with the taps that are still on their way.
 * @param {number | undefined} id
 * @param {ClockView | null} clock
 * @param {import("../../types.js").Command[]} pending
 */
export function useFieldClock(id, clock, pending) {
  for (const command of pending) {
    if (clock && command.type === "bout_clock" && command.bout === id) clock = tapped(clock, command);
  }
  return useClock(clock);
}

/** @param {ClockView} clock @param {BoutClock} command @returns {ClockView} */
function tapped(clock, { do: what, at }) {
  const now = timeOfDay();
  if (!at || !now) return clock;
  const { limit, used, since } = clock;
  const time = serverTime() - (now - at);
  if (what === "abort") return { limit, used: 0, since: null };
  if (what === "pause")
    return since === null ? clock : { limit, used: used + Math.max(0, time - since), since: null };
  if (what === "restart" || (since === null && !used)) return { limit, used: -COUNTDOWN, since: time };
  return { limit, used, since: since ?? time };
}

/**
 * Whether this command puts a bout or a game back to its start, with no marks and no counts.
 * @param {import("../../types.js").Command} command @param {number | undefined} id
 */
export const clears = (command, id) =>
  command.type === "bout_clock" && command.bout === id && ["abort", "restart"].includes(command.do);
