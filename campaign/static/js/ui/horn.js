// The countdown's beeps and the horn. They only make a noise: a result is always the referee's.
import { useEffect, useRef, useState } from "./preact.js";

/** @type {AudioContext | undefined} */
let audio;

/** Browsers play nothing until the first tap or key. */
function unlock() {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "playback"; // Otherwise the iOS silent switch mutes it.
  audio ??= new AudioContext();
  return audio.resume();
}

/** @param {number[]} pitches @param {number} seconds @param {OscillatorType} type */
function sound(pitches, seconds, type) {
  if (audio?.state !== "running") return;
  const volume = audio.createGain();
  volume.gain.value = 0.7 / pitches.length;
  volume.gain.setTargetAtTime(0, audio.currentTime + seconds, 0.03);
  volume.connect(audio.destination);
  for (const frequency of pitches) {
    const voice = new OscillatorNode(audio, { frequency, type });
    voice.connect(volume);
    voice.start();
    voice.stop(audio.currentTime + seconds + 0.2);
  }
}

const beep = () => sound([880], 0.12, "square");
export const horn = (seconds = 2) => sound([233, 294, 349], seconds, "sawtooth");

/** Turns the sound on at the first tap or key, and says whether it is on yet. */
export function useSound() {
  const [on, setOn] = useState(audio?.state === "running");
  useEffect(() => {
    const stop = new AbortController();
    const allow = () => unlock().then(() => setOn(true));
    for (const type of ["click", "keydown"]) addEventListener(type, allow, { signal: stop.signal });
    return () => stop.abort();
  }, []);
  return on;
}

/**
 * Beeps down to a bout's start and end, and sounds the horn at both.
 * @param {ReturnType<typeof import("./clock.js").useClock>} clock
 */
export function useHorn({ running, countdown, left }) {
  const before = useRef({ countdown, left });
  useEffect(() => {
    const was = before.current;
    before.current = { countdown, left };
    if (!running) return;
    if (countdown) beep();
    else if (was.countdown) horn(0.6);
    else if (left === 0 && was.left) horn();
    else if (left && left <= 10) beep();
  }, [running, countdown, left]);
}
