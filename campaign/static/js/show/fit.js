// An element marked `data-fit` gets the largest font size, up to its own, that cuts none of its names off.
import { useLayoutEffect } from "../ui/preact.js";

/** Below this share of its size, type could not be read anyway, so the text is cut short instead. */
const SMALLEST = 0.4;
const HALVINGS = 5;
/** Fitting lays the page out several times, so a slow laptop spreads the elements over a few frames. */
const MS_A_FRAME = 8;

/** What each element held when it was last fitted. @type {WeakMap<Element, string>} */
const fittedTo = new WeakMap();

/**
 * An icon takes room too, so the elements are counted. So does a neighbour, such as a growing score.
 * @param {Element} box
 */
const contents = (box) => `${box.querySelectorAll("*").length} ${box.parentElement?.textContent}`;

/**
 * Widths are read in fractions of a pixel, since the least excess brings an ellipsis.
 * @param {Element} part
 */
function isCutShort(part) {
  const range = new Range();
  range.selectNodeContents(part);
  return range.getBoundingClientRect().width > part.getBoundingClientRect().width + 0.01;
}

/** Tall letters overhang a tight line, so a little too much is allowed. @param {Element} box @param {number} size */
const overflows = (box, size) =>
  box.scrollHeight > box.clientHeight + size / 5 ||
  box.scrollWidth > box.clientWidth ||
  [box, ...box.querySelectorAll(".truncate")].some((part) => part.matches(".truncate") && isCutShort(part));

/** @param {HTMLElement} box */
const fontSize = (box) => parseFloat(getComputedStyle(box).fontSize);

/** @param {HTMLElement} box */
function fit(box) {
  fittedTo.set(box, contents(box));
  box.style.fontSize = "";
  let tooLarge = fontSize(box);
  if (!overflows(box, tooLarge)) return;
  let fits = tooLarge * SMALLEST;
  for (let tries = 0; tries < HALVINGS; tries++) {
    const size = (fits + tooLarge) / 2;
    box.style.fontSize = `${size}px`;
    if (overflows(box, size)) tooLarge = size;
    else fits = size;
  }
  const rem = fontSize(document.documentElement); // In rem, it still fits when the whole screen is scaled.
  // Letters are not scaled exactly, so a little room is left for that.
  box.style.fontSize = `${(fits * 0.98) / rem}rem`;
}

const marked = () => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-fit]"))];
const fitAll = () => marked().forEach(fit);
addEventListener("resize", fitAll);
document.fonts.ready.then(fitAll);
document.fonts.addEventListener("loadingdone", fitAll);

/** Fits the elements that have changed. The page has `data-fitting` until they are all done. */
function fitChanged() {
  const changed = marked().filter((box) => fittedTo.get(box) !== contents(box));
  const deadline = performance.now() + MS_A_FRAME;
  if (changed.length) document.body.getBoundingClientRect(); // The frame's own layout counts too.
  for (let box; performance.now() < deadline && (box = changed.shift());) fit(box);
  if (changed.length) requestAnimationFrame(fitChanged);
  else delete document.documentElement.dataset.fitting;
}

/** Keeps the page's marked elements fitted. Call it in the component whose rendering changes their text. */
export function useFittedType() {
  useLayoutEffect(() => {
    if ("fitting" in document.documentElement.dataset) return;
    document.documentElement.dataset.fitting = "";
    requestAnimationFrame(fitChanged);
  });
}
