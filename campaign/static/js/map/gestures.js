// Drag, pinch, wheel and keys, turned into camera moves.
import { clamp, distance } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

/** A finger that travels fewer pixels than this is tapping. */
export const TAP_SLOP = 8;
export const ZOOM_STEP = 1.6;
export const NUDGE_MS = 200;

/** Zoom, and slide across and down. @type {Record<string, number[]>} */
const KEYS = {
  ArrowLeft: [1, 120, 0],
  ArrowRight: [1, -120, 0],
  ArrowUp: [1, 0, 120],
  ArrowDown: [1, 0, -120],
  "+": [ZOOM_STEP, 0, 0],
  "=": [ZOOM_STEP, 0, 0],
  "-": [1 / ZOOM_STEP, 0, 0],
};

/** Something on the map that is itself dragged. @param {EventTarget | null} target */
const ownsGestures = (target) => target instanceof Element && target.closest("[data-dragged]");

/** A table game's piece is dragged, and moved by the arrow keys, in place of the camera. @param {Event} event */
const onGrip = ({ target }) => target instanceof Element && target.matches("[data-grip], [data-grip] *");

/**
 * Lets the user steer. Returns the function that ends it.
 * @param {HTMLElement} root
 * @param {import("./camera.js").Camera} camera
 */
export function attachGestures(root, camera) {
  const ended = new AbortController();
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let dragged = false;
  const options = { signal: ended.signal, capture: true, passive: false };

  /**
   * @type {<K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
   *   void}
   */
  const on = (type, listener) =>
    root.addEventListener(type, (event) => ownsGestures(event.target) || listener(event), options);

  /** @param {{clientX: number, clientY: number}} event */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = root.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const grip = () => {
    const [a, b = a] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: distance(a, b) || 1 };
  };

  on("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    if (event.button === 0) fingers.set(event.pointerId, pointOf(event));
    dragged = fingers.size > 1;
  });
  on("pointermove", (event) => {
    const [last, now] = [fingers.get(event.pointerId), pointOf(event)];
    if (!last || !event.buttons || (!dragged && distance(last, now) < TAP_SLOP)) return;
    if (fingers.size < 2 && onGrip(event)) return; // A second finger makes it a pinch after all.
    dragged = true;
    root.setPointerCapture(event.pointerId);
    const before = grip();
    fingers.set(event.pointerId, now);
    const after = grip();
    camera.jump(camera.shifted(after.spread / before.spread, before, after.x - before.x, after.y - before.y));
  });
  // Left to itself, Chromium starts an unseen fling, and swallows the next tap to stop it.
  on("touchmove", (event) => dragged && event.cancelable && event.preventDefault());
  on("pointerup", (event) => fingers.delete(event.pointerId));
  on("pointercancel", (event) => fingers.delete(event.pointerId));
  // The click that ends a drag is no tap. One from the keyboard has no detail.
  on("click", (event) => dragged && event.detail && event.stopPropagation());

  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
    camera.jump(camera.shifted(Math.exp(-clamp(pixels, -200, 200) / 400), pointOf(event)));
  });
  on("keydown", (event) => {
    if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    if (onGrip(event) && event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const [factor, dx, dy] = KEYS[event.key];
    camera.glide(camera.shifted(factor, undefined, dx, dy), NUDGE_MS);
  });
  // Tabbing to a piece that is out of sight brings it in.
  on("focusin", ({ target }) => {
    if (!(target instanceof Element) || !target.matches(".map-pieces :focus-visible")) return;
    const box = target.getBoundingClientRect();
    const at = pointOf({ clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 });
    const { x, y, width, height } = camera.window;
    const hidden =
      Math.abs(x - at.x) > (width - box.width) / 2 || Math.abs(y - at.y) > (height - box.height) / 2;
    if (hidden) camera.glide(camera.shifted(1, undefined, x - at.x, y - at.y), NUDGE_MS);
  });
  return () => ended.abort();
}
