// A double tap acts once. iOS does not count taps in `event.detail`, so a finger is judged by time and place.

const DOUBLE_TAP_MS = 700;
const DOUBLE_TAP_PX = 32;
const CONTROLS = "button, a, label, summary, [data-place]";

/** Such controls, as a stepper's plus or a number pad's keys, are meant to be pressed in quick succession. */
const repeats = (/** @type {Element | null} */ control) => control?.hasAttribute("data-repeat");

export function guardDoubleTaps() {
  /** The latest click that was let through. */
  let last = { time: -Infinity, x: 0, y: 0, control: /** @type {Element | null} */ (null) };
  let press = { byMouse: true, again: false, exempt: false };
  const controlOf = (/** @type {Event} */ { target }) =>
    target instanceof Element ? target.closest(CONTROLS) : null;

  /** It is judged as it lands, since a label turns one tap into two clicks. @param {PointerEvent} event */
  function pressed(event) {
    const control = controlOf(event);
    const same = control !== null && control === last.control;
    const near = same || Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP_PX;
    press = {
      byMouse: event.pointerType === "mouse",
      again: near && event.timeStamp - last.time < DOUBLE_TAP_MS,
      // Taps on a table game's paper, such as a ship's shells, may fall as fast and as close as they like.
      exempt: [control, last.control].every(repeats) || (!control && !last.control),
    };
  }

  /** @param {MouseEvent} event */
  function clicked(event) {
    if (!event.detail) return; // It came from the keyboard or a screen reader.
    if (!press.exempt && (press.byMouse ? event.detail > 1 : press.again)) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { time: event.timeStamp, x: event.clientX, y: event.clientY, control: controlOf(event) };
  }
  addEventListener("pointerdown", pressed, true);
  addEventListener("click", clicked, true);
}
