import { useLayoutEffect, useState } from "./preact.js";

/** The size of the element that has this ref, which is 0 by 0 at first. @param {{current: HTMLElement | null}} ref */
export function useSize(ref) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const observer = new ResizeObserver(() =>
      setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return size;
}

/**
 * Makes a ref that stands in for CSS container queries, which iOS 15 lacks. Its element gets `--cqw` and
 * `--cqh`, a hundredth of its width and height, and lists the shapes that it has in `data-shape`.
 * @param {Record<string, (width: number, height: number) => boolean>} shapes Their tests, in rem.
 */
export function container(shapes) {
  /** @param {HTMLElement} element */
  function measure(element) {
    const { clientWidth: width, clientHeight: height, style, dataset } = element;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    style.setProperty("--cqw", `${width / 100}px`);
    style.setProperty("--cqh", `${height / 100}px`);
    dataset.shape = Object.keys(shapes)
      .filter((name) => shapes[name](width / rem, height / rem))
      .join(" ");
  }
  // Preact keeps one clean-up for each ref, however many elements share it, so the observer lets go by itself.
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.isConnected) measure(/** @type {HTMLElement} */ (target));
      else observer.unobserve(target);
    }
  });
  return (/** @type {HTMLElement | null} */ element) => {
    if (!element) return;
    measure(element);
    observer.observe(element);
  };
}
