// What the editor lays over the map: a line for each border, and a handle for each territory.
import { distance } from "../../map/geometry.js";
import { classes, html, useMemo, useRef, useState } from "../../ui/preact.js";

/** @typedef {import("./edits.js").Chart} Chart */
/** @typedef {import("./edits.js").Territory} Territory */
/** @typedef {import("./edits.js").Point} Point */

const TAP_SLOP = 6;
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Where a pointer is, in the chart's units. @param {Chart} chart @param {MouseEvent} event */
export function pointAt(chart, { clientX, clientY }) {
  const box = /** @type {Element} */ (document.querySelector(".map-pieces")).getBoundingClientRect();
  return {
    x: ((clientX - box.x) / box.width) * chart.width,
    y: ((clientY - box.y) / box.height) * chart.height,
  };
}

/** @param {Territory[]} from @param {Territory[]} all */
function lines(from, all) {
  const places = new Map(all.map((t) => [t.id, t]));
  return from
    .flatMap((a) =>
      a.neighbors.flatMap((id) => places.get(id) ?? []).map((b) => `M${a.x} ${a.y}L${b.x} ${b.y}`),
    )
    .join("");
}

/**
 * @param {object} props
 * @param {Chart} props.chart
 * @param {string | null} props.chosen
 * @param {Set<string>} props.flawed
 * @param {(id: string) => void} props.onTap
 * @param {(territory: Territory, to: Point) => void} props.onMove
 */
export function Handles({ chart, chosen, flawed, onTap, onMove }) {
  const [drag, setDrag] = useState(/** @type {Point & {id: string} | null} */ (null));
  const press = useRef({ x: 0, y: 0, dragged: false });
  const territories = chart.territories.map((t) => (t.id === drag?.id ? { ...t, ...drag } : t));
  const borders = useMemo(() => lines(territories, territories), [chart, drag]);

  /** @param {Territory} territory */
  const handlers = (territory) => ({
    /** @param {PointerEvent} event */
    onPointerDown({ currentTarget, pointerId, clientX: x, clientY: y }) {
      /** @type {Element} */ (currentTarget).setPointerCapture(pointerId);
      press.current = { x, y, dragged: false };
    },
    /** @param {PointerEvent} event */
    onPointerMove(event) {
      if (!(/** @type {Element} */ (event.currentTarget).hasPointerCapture(event.pointerId))) return;
      press.current.dragged ||= distance(press.current, { x: event.clientX, y: event.clientY }) > TAP_SLOP;
      if (press.current.dragged) setDrag({ id: territory.id, ...pointAt(chart, event) });
    },
    /** @param {PointerEvent} event */
    onPointerUp(event) {
      if (press.current.dragged) onMove(territory, pointAt(chart, event));
    },
    onLostPointerCapture: () => setDrag(null),
    /** @param {MouseEvent} event */
    onClick(event) {
      event.stopPropagation();
      if (!press.current.dragged || !event.detail) onTap(territory.id);
    },
    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
      const [dx, dy] = ARROWS[event.key] ?? [];
      if (dx === undefined) return;
      event.preventDefault();
      const step = chart.width / 100;
      onMove(territory, { x: territory.x + dx * step, y: territory.y + dy * step });
    },
  });

  const picked = territories.filter(({ id }) => id === chosen);
  return html`
    <svg class="borders" viewBox="0 0 ${chart.width} ${chart.height}" aria-hidden="true">
      <path d=${borders} />
      <path class="is-chosen" d=${lines(picked, territories)} />
    </svg>
    ${territories.map(
      (t) => html`<button
        key=${t.id}
        data-dragged
        class=${classes("handle", flawed.has(t.id) && "is-flawed")}
        aria-label=${t.name}
        aria-pressed=${t.id === chosen}
        ...${handlers(t)}
        style=${{ left: `${(100 * t.x) / chart.width}%`, top: `${(100 * t.y) / chart.height}%` }}
      />`,
    )}
  `;
}
