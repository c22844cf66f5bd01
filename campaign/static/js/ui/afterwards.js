import { useEffect, useRef, useState } from "./preact.js";

/**
 * Its children change only after the next frame, and `ms` more, so that a slow screen first shows what matters most.
 * @param {{children: unknown, ms?: number, urgent?: unknown}} props With another `urgent` value they change at once.
 */
export function Afterwards({ children, ms = 0, urgent }) {
  const held = useRef({ shown: children, latest: children, urgent, timer: 0 }).current;
  const [, redraw] = useState(0);
  if (urgent !== held.urgent) held.shown = children;
  Object.assign(held, { latest: children, urgent });
  useEffect(() => {
    if (held.shown === held.latest || held.timer) return;
    held.timer = setTimeout(() => {
      Object.assign(held, { shown: held.latest, timer: 0 });
      redraw((n) => n + 1);
    }, ms);
  });
  return held.shown;
}
