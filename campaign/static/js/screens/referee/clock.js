// The bout clock, to be read from across the field. Its horn never enters a result.
import { Dialog } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { classes, html, useState } from "../../ui/preact.js";
import { useClock } from "../../ui/clock.js";
import { controlClock } from "./timing.js";

/** @typedef {ReturnType<typeof useClock>} Reading */

const LAST_SECONDS = 10;

/** @param {Reading} clock @param {number | false} [field] */
function caption({ countdown, over, running, started, left }, field) {
  if (over) return field ? `Time on field ${field}!` : "Time! Enter the result";
  if (!running) return started ? "Paused" : left === null ? "No time limit" : "Ready";
  return countdown ? "Get ready" : "Playing";
}

/** @param {{clock: Reading, label?: string, field?: number | false}} props The field is named if there are several. */
export function Face({ clock, label = "Bout clock", field }) {
  const { countdown, over, left, running, text } = clock;
  const urgent = running && (countdown > 0 || (left !== null && left <= LAST_SECONDS));
  return html`<div
    class=${classes("face", over ? "is-over" : urgent ? "is-urgent" : running && "is-running")}
  >
    <p class=${classes("face-digits", text.length > 5 && "is-long")} role="timer" aria-label=${label}>
      ${[...String((running && countdown) || text)].map(
        (sign) => html`<span class=${sign === ":" ? "" : "digit"}>${sign}</span>`,
      )}
    </p>
    <p class="face-caption" role="status">${caption(clock, field)}</p>
  </div>`;
}

/**
 * @param {{bout: number, clock: Reading, marked: boolean, sending: boolean, onAbort: () => void,
 *   scored?: boolean, over?: boolean}} props It is `over` once the result is on its way.
 */
export function ClockControls({ bout, clock, marked, sending, onAbort, scored, over }) {
  const [asking, setAsking] = useState(false);
  /** @param {"abort" | "restart"} what */
  const abandon = (what) => {
    controlClock(bout, what);
    onAbort();
    setAsking(false);
  };
  return html`<fieldset class="stack clock-controls" disabled=${over}>
    <button
      class="button primary large"
      aria-busy=${sending}
      onClick=${() => controlClock(bout, clock.running ? "pause" : "start")}
    >
      <${Icon} name=${clock.running ? "pause" : "play"} />
      ${clock.running ? "Pause" : clock.started ? "Go on" : "Start"}
    </button>
    <button class="button" disabled=${!clock.started && !marked} onClick=${() => setAsking(true)}>
      <${Icon} name="undo" />Abort or restart
    </button>
    ${asking &&
      html`<${Dialog} title="Play this ${scored ? "game" : "bout"} again?" onClose=${() => setAsking(false)}>
        <p>
          The clock goes back to its start, and${" "}
          ${scored ? "the scores are cleared" : "every player is back in"}.
        </p>
        <button class="button primary large" onClick=${() => abandon("restart")}>Restart now</button>
        <button class="button large" onClick=${() => abandon("abort")}>Abort, and start later</button>
      <//>`}
  </fieldset>`;
}

/**
 * Past the campaign's time limit, dice are offered (8.3).
 * @param {{view: import("../../types.js").View, onDice: () => void}} props
 */
export const Overtime = ({ view, onDice }) =>
  useClock(view.clocks.campaign).over &&
  html`<div class="banner bout-overtime">
    <${Icon} name="clock" />
    <p class="grow">
      The ${view.season ? "meeting" : "campaign"}'s time is up, and${" "}
      ${view.rules.final && !view.final ? "the Final comes next" : "it ends with this round"}.
    </p>
    <button class="button" onClick=${onDice}>Settle this ${view.format.game} by dice</button>
  </div>`;
