// The bout clock, to be read from across the field. Its horn never enters a result.
import { Dialog } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { classes, html, useState } from "../../ui/preact.js";
import { workClock } from "./timing.js";

/** @typedef {ReturnType<typeof import("../../ui/clock.js").useClock>} Reading */

const LAST_SECONDS = 10;

/** @param {Reading} clock */
function caption({ countdown, over, running, started, left }) {
  if (over) return "Time! Enter the result";
  if (!running) return started ? "Paused" : left === null ? "No time limit" : "Ready";
  return countdown ? "Get ready" : "Playing";
}

/** @param {{clock: Reading}} props */
export function Face({ clock }) {
  const { countdown, over, left, running, text } = clock;
  const urgent = running && (countdown > 0 || (left !== null && left <= LAST_SECONDS));
  return html`<div
    class=${classes("face", over ? "is-over" : urgent ? "is-urgent" : running && "is-running")}
  >
    <p class=${classes("face-digits", text.length > 5 && "is-long")} role="timer" aria-label="Bout clock">
      ${[...String((running && countdown) || text)].map(
        (sign) => html`<span class=${sign === ":" ? "" : "digit"}>${sign}</span>`,
      )}
    </p>
    <p class="face-caption" role="status">${caption(clock)}</p>
  </div>`;
}

/** @param {{bout: number, clock: Reading, marked: boolean, sending: boolean, onAbort: () => void}} props */
export function ClockControls({ bout, clock, marked, sending, onAbort }) {
  const [asking, setAsking] = useState(false);
  /** @param {"abort" | "restart"} what */
  const abandon = (what) => {
    workClock(bout, what);
    onAbort();
    setAsking(false);
  };
  return html`<div class="stack clock-controls">
    <button
      class="button primary large"
      aria-busy=${sending}
      onClick=${() => workClock(bout, clock.running ? "pause" : "start")}
    >
      <${Icon} name=${clock.running ? "pause" : "play"} />
      ${clock.running ? "Pause" : clock.started ? "Go on" : "Start"}
    </button>
    <button class="button" disabled=${!clock.started && !marked} onClick=${() => setAsking(true)}>
      <${Icon} name="undo" />Abort or restart
    </button>
    ${asking &&
      html`<${Dialog} title="Play this bout again?" onClose=${() => setAsking(false)}>
        <p>The clock goes back to its start, and every player is back in.</p>
        <button class="button primary large" onClick=${() => abandon("restart")}>Restart now</button>
        <button class="button large" onClick=${() => abandon("abort")}>Abort, and start later</button>
      <//>`}
  </div>`;
}
