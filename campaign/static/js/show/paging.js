import { useEffect, useState } from "../ui/preact.js";

/**
 * Which of several pages is due. It goes by the time of day, so parts that page at one pace keep in step.
 * @param {number} pages @param {number} seconds
 */
export function usePage(pages, seconds) {
  const [, tick] = useState(0);
  const period = 1000 * seconds;
  useEffect(() => {
    if (pages < 2) return;
    const timer = setTimeout(() => tick((n) => n + 1), period - (Date.now() % period) + 5);
    return () => clearTimeout(timer);
  });
  return Math.floor(Date.now() / period) % Math.max(1, pages);
}
