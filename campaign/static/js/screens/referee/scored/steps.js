// What the referee does and says at each moment of a scored game.
import { digits } from "../../../ui/clock.js";
import { horn } from "../../../ui/horn.js";
import { html, useEffect } from "../../../ui/preact.js";
import { clockStep, teamsSpoken } from "../prompt.js";
import { toolsFor } from "./tools.js";

/** @typedef {import("../clock.js").Reading} Reading */

const HALF_TIME_SECONDS = 25; // For this long before and after it, the prompt is about half time.

/**
 * The prompt round the half time of a mission that has one. A short horn marks the moment itself.
 * @param {import("./field.js").Call} call @param {Reading} clock
 * @returns {import("../prompt.js").Step | null}
 */
export function useHalfTime({ briefing, clock }, { run, running }) {
  const half = running && briefing?.halves && clock?.limit ? clock.limit / 2 : Infinity;
  const now = run >= half && run < half + 2;
  useEffect(() => void (now && horn(0.6)), [now]);
  if (Math.abs(run - half) >= Math.min(HALF_TIME_SECONDS, half / 2)) return null;
  const rules = briefing?.judging.filter((rule) => /half.time/i.test(rule)) ?? [];
  return {
    todo: `Half time is at ${digits(half)}. ${rules.join(" ")}`,
    say: run < half ? "Half time is coming!" : "Half time!",
  };
}

/**
 * @param {import("./game.js").GameProps} props
 * @param {{clock: Reading, scoring: import("./scoring.js").Scoring, target: string, briefing: boolean}} moment
 * @returns {import("../prompt.js").Step}
 */
export function gameStep({ view, call }, { clock, scoring, target, briefing }) {
  const tool = toolsFor(call)[scoring.tool];
  const headline = view.games.find(({ id }) => id === call.game.id)?.headline;
  const judging = call.briefing?.judging ?? [];
  /** @param {string} todo @param {string[]} rules */
  const ruled = (todo, rules) => html`${todo} <span class="prompt-rule">${rules.join(" ")}</span>`;
  // A mission's first rule says what scores, and those that say "enter" say what to type.
  const half =
    call.briefing?.halves && call.clock?.limit && `Half time is at ${digits(call.clock.limit / 2)}.`;
  const during = ruled(tool.during, [...judging.slice(0, 1), ...(half ? [half] : [])]);
  const after = ruled(
    tool.after,
    scoring.tool === "pad" ? judging.filter((rule) => /\benter\b/i.test(rule)) : [],
  );
  if (clock.started) return clockStep(clock, { during, after, say: target || headline });
  const say = target ? finalSpeech(view, headline, target) : headline;
  if (briefing) return { todo: "Say this, read the briefing aloud, and tap Start when all are ready.", say };
  return {
    todo: scoring.begun ? after : "Read this out, send the teams to their bases, and tap Start.",
    say,
  };
}

/**
 * No planning comes before the Final, so the last result is told here.
 * @param {import("../../../types.js").View} view @param {string | undefined} headline @param {string} target
 */
function finalSpeech(view, headline, target) {
  const news = view.last_round?.games.length === 1 && `${view.last_round.games[0].why} `;
  const starts = Object.entries(view.final?.head_start ?? {})
    .filter(([, percent]) => percent > 0)
    .map(([team, percent]) => html`${teamsSpoken(view, [team])} start ${percent}% ahead.${" "}`);
  return html`${news}${headline} ${starts}${target}`;
}
