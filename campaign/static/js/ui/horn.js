// The countdown's beeps and the horn. They only make a noise: a result is always the referee's.
import { useEffect, useRef, useState } from "./preact.js";

/** @type {AudioContext | undefined} */
let audio;

/** @type {HTMLAudioElement | undefined} */
let silence;

/** The silent switch of iOS mutes Web Audio, unless the page counts as a player of media. */
function overrideSilentSwitch() {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  else if ("standalone" in navigator) {
    // This is iOS before 16.4, where a page counts as one only while an audio element plays.
    silence ??= new Audio(new URL("../../sounds/silence.wav", import.meta.url).href);
    silence.loop = true;
    silence.play().catch(() => {}); // The next tap tries again.
  }
}

/**
 * Browsers play nothing until a tap or a key. After a lock or a call, iOS leaves the context `interrupted`,
 * and resuming it may never succeed, so a new one takes its place.
 * @param {() => void} onChange
 */
function unlock(onChange) {
  overrideSilentSwitch();
  if (audio?.state !== "running") {
    audio?.close();
    audio = new AudioContext();
    audio.resume().catch(() => {}); // During a call it is refused, and the hint stays.
  }
  audio.onstatechange = onChange;
  onChange();
}

const audible = () => audio?.state === "running" && !silence?.paused;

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

/** Turns the sound on at any tap or key, and says whether the horn can sound now. */
export function useSound() {
  const [on, setOn] = useState(audible);
  useEffect(() => {
    const stop = new AbortController();
    const check = () => setOn(audible());
    for (const type of ["click", "keydown"])
      addEventListener(type, () => unlock(check), { signal: stop.signal });
    document.addEventListener("visibilitychange", check, { signal: stop.signal });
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
