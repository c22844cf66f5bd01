// An element marked `data-fit` shrinks from its own font size until it cuts none of its names off.
import { useLayoutEffect } from "../ui/preact.js";

/** Sizes come in steps, since a browser prepares a font anew for each size that it meets. */
const STEP = 0.93;
/** Smaller type than this could not be read anyway, so the text is cut short instead. */
const MOST_STEPS = 13;
/** Each new size is laid out with the next frame, and a slow laptop has time for only so many. */
const A_FRAME = 4;

/**
 * What each element held when it was last measured, and how far it has shrunk from its own size, in rem.
 * @type {WeakMap<Element, {own: string, around: string, steps: number, rem?: number, fits: boolean}>}
 */
let fitted = new WeakMap();

/**
 * Its text with every digit alike, so that a ticking clock does not start again from the full size.
 * @param {Element} box
 */
const shapeOf = (box) => `${box.textContent}`.replace(/\d/g, "0");

/** @param {Element} box */
const fontSize = (box) => parseFloat(getComputedStyle(box).fontSize);

/**
 * The share of its text that a line shows. The least excess brings an ellipsis, so fractions count.
 * @param {Element} line
 */
function shareShown(line) {
  const range = new Range();
  range.selectNodeContents(line);
  return Math.min(1, (line.getBoundingClientRect().width + 0.01) / range.getBoundingClientRect().width);
}

/** The factor by which its type seems to have to shrink, which is 1 if it fits. @param {HTMLElement} box */
function shrinkage(box) {
  // Tall letters overhang a tight line, so a little too much height is allowed.
  const room = box.clientHeight + fontSize(box) / 5;
  const lines = [box, ...box.querySelectorAll(".truncate")].filter((part) => part.matches(".truncate"));
  return Math.min(
    box.scrollHeight > room ? Math.max(STEP ** 4, Math.sqrt(room / box.scrollHeight)) : 1,
    box.scrollWidth > box.clientWidth ? box.clientWidth / box.scrollWidth : 1,
    ...lines.map(shareShown),
  );
}

/**
 * Other text starts again from the full size. A new neighbour, such as a growing score, only takes room.
 * @param {HTMLElement} box
 */
function stateOf(box) {
  const [own, around] = [`${box.childElementCount} ${shapeOf(box)}`, `${box.parentElement?.textContent}`];
  const last = fitted.get(box);
  if (last?.own !== own) box.style.fontSize = "";
  const state = last?.own === own ? last : { own, around, steps: 0, fits: false };
  fitted.set(box, Object.assign(state, { around, fits: state.fits && state.around === around }));
  return state;
}

/** All are measured before any is changed, so that the page is laid out once. */
function fitSome() {
  const boxes = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-fit]"))];
  const unfit = boxes
    .map((box) => ({ box, state: stateOf(box) }))
    .filter(({ state }) => !state.fits)
    .map(({ box, state }) => {
      const factor = state.steps < MOST_STEPS ? shrinkage(box) : 1;
      state.fits = factor === 1;
      state.rem ??= fontSize(box) / fontSize(document.documentElement);
      return { box, state, factor };
    })
    .filter(({ state }) => !state.fits);
  for (const { box, state, factor } of unfit.slice(0, A_FRAME)) {
    state.steps = Math.min(
      MOST_STEPS,
      state.steps + Math.max(1, Math.floor(Math.log(factor) / Math.log(STEP))),
    );
    // In rem, it still fits when the whole screen is scaled.
    box.style.fontSize = `${(state.rem ?? 1) * STEP ** state.steps}rem`;
  }
  if (unfit.length) requestAnimationFrame(fitSome);
  else delete document.documentElement.dataset.fitting;
}

/** The page has `data-fitting` until every element is done. */
function fitSoon() {
  if ("fitting" in document.documentElement.dataset) return;
  document.documentElement.dataset.fitting = "";
  requestAnimationFrame(fitSome);
}

function fitAfresh() {
  fitted = new WeakMap();
  fitSoon();
}
addEventListener("resize", fitAfresh);
document.fonts.ready.then(fitAfresh);
document.fonts.addEventListener("loadingdone", fitAfresh);

/** Keeps the page's marked elements fitted. Call it in the component whose rendering changes their text. */
export const useFittedType = () => useLayoutEffect(fitSoon);
