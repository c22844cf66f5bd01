// Playing, stepping and scrubbing.
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useMemo, useState } from "../../ui/preact.js";

/** @typedef {import("../../types.js").Shapes["Frame"]} Frame */

const SPEEDS = [1, 2, 4, 8];
/** The scrubber marks bluffs to the nearest of this many places. */
const MARKS = 200;

/** A bluff takes longer to read than a move. @param {Frame} frame */
const millisecondsFor = ({ bluffs, battle }) => (bluffs.length ? 3500 : battle ? 1600 : 900);

/** @param {Frame[]} frames */
export function usePlayhead(frames) {
  const [{ at, playing }, setHead] = useState({ at: 0, playing: false });
  const [speed, setSpeed] = useState(1);
  const last = frames.length - 1;
  useEffect(() => {
    if (!playing) return;
    const next = () => setHead({ at: Math.min(at + 1, last), playing: at + 1 < last });
    const timer = setTimeout(next, millisecondsFor(frames[at]) / speed);
    return () => clearTimeout(timer);
  }, [at, playing, speed]);
  return {
    at,
    playing,
    speed,
    go: (/** @type {number} */ to) => setHead({ at: Math.max(0, Math.min(last, to)), playing: false }),
    toggle: () => setHead({ at: at < last ? at : 0, playing: !playing }),
    faster: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
  };
}

/** @param {{frames: Frame[], head: ReturnType<typeof usePlayhead>}} props */
export function PlaybackControls({ frames, head: { at, playing, speed, go, toggle, faster } }) {
  const last = frames.length - 1;
  const stops = useMemo(() => frames.flatMap(({ bluffs }, n) => (bluffs.length ? [n] : [])), [frames]);
  const marks = new Set(stops.map((n) => Math.round((MARKS * n) / (last || 1))));
  return html`<div class="playback">
    <div class="scrubber">
      <div aria-hidden="true">
        ${[...marks].map((mark) => html`<i style=${{ left: `${(100 * mark) / MARKS}%` }} />`)}
      </div>
      <input
        type="range"
        aria-label="Position"
        min="0"
        max=${last}
        value=${at}
        aria-valuetext="Round ${frames[at].round}, step ${at + 1} of ${last + 1}"
        onInput=${(/** @type {any} */ event) => go(event.target.valueAsNumber)}
      />
    </div>
    <button type="button" class="button icon-only" aria-label="One step back" onClick=${() => go(at - 1)}>
      <${Icon} name="back" />
    </button>
    <button type="button" class="button primary" aria-label=${playing ? "Pause" : "Play"} onClick=${toggle}>
      <${Icon} name=${playing ? "pause" : "play"} />
    </button>
    <button type="button" class="button icon-only" aria-label="One step on" onClick=${() => go(at + 1)}>
      <${Icon} name="arrow" />
    </button>
    <button type="button" class="button icon-only" aria-label="Speed ${speed}×" onClick=${faster}>
      ${speed}×
    </button>
    ${stops.length > 0 &&
      html`<button type="button" class="button" onClick=${() => go(stops.find((n) => n > at) ?? stops[0])}>
        Next bluff
      </button>`}
  </div>`;
}
