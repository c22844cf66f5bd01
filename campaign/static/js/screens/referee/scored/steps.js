// What the referee does and says at each moment of a scored game.
import { horn } from "../../../ui/horn.js";
import { html, useEffect } from "../../../ui/preact.js";
import { clockStep, teamsSpoken } from "../prompt.js";
import { toolsFor } from "./tools.js";

/** @typedef {import("../clock.js").Reading} Reading */

const HALF_TIME_SECONDS = 30;

/**
 * Whether a mission in two halves has just reached its second. A short horn marks the moment.
 * @param {import("./field.js").Call} call @param {Reading} clock
 */
export function useHalfTime(call, { run, running }) {
  const past = call.briefing?.halves && call.clock?.limit ? run - call.clock.limit / 2 : -1;
  const now = running && past >= 0 && past < 2;
  useEffect(() => void (now && horn(0.6)), [now]);
  return running && past >= 0 && past < Math.min(HALF_TIME_SECONDS, run / 4);
}

/**
 * @param {import("./game.js").GameProps} props
 * @param {{clock: Reading, scoring: import("./scoring.js").Scoring, target: string, halfTime: boolean,
 *   briefing: boolean}} moment
 * @returns {import("../prompt.js").Step}
 */
export function gameStep({ view, call }, { clock, scoring, target, halfTime, briefing }) {
  const { during, after } = toolsFor(call)[scoring.tool];
  const headline = view.games.find(({ id }) => id === call.game.id)?.headline;
  if (halfTime) return { todo: `The clock runs on. ${during}`, say: "Half time! Swap jobs, and play on." };
  if (clock.started) return clockStep(clock, { during, after, say: target || headline });
  const say = target ? html`${headline} ${headStarts(view)}${target}` : headline;
  if (briefing) return { todo: "Say this, read the briefing aloud, and tap Start when all are ready.", say };
  return {
    todo: scoring.begun ? after : "Read this out, send the teams to their bases, and tap Start.",
    say,
  };
}

/** @param {import("../../../types.js").View} view */
const headStarts = (view) =>
  Object.entries(view.final?.head_start ?? {}).map(
    ([team, percent]) => percent > 0 && html`${teamsSpoken(view, [team])} start ${percent}% ahead.${" "}`,
  );
