// A table to draw on in a game's own units: x runs right and y down. It zooms and pans as the map does.
import { Camera } from "../map/camera.js";
import { clamp } from "../map/geometry.js";
import { attachGestures, NUDGE_MS, TAP_SLOP, ZOOM_STEP } from "../map/gestures.js";
import { Icon } from "../ui/icons.js";
import { classes, createContext, html, useContext, useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { useSize } from "../ui/size.js";
import { turned } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/**
 * @typedef {object} SurfaceInfo
 * @property {number} pixel One pixel of the screen, in the game's units.
 * @property {number} turn How far the table is turned. `rotate(${-turn})` keeps a label upright.
 * @property {(event: {clientX: number, clientY: number}) => Point} pointOf
 */
/**
 * @typedef {object} SurfaceProps
 * @property {number} width
 * @property {number} height
 * @property {string} label
 * @property {number} [margin] Room to show around the table, in the game's units.
 * @property {number | ((tall: boolean) => number)} [turn] 0, 90, 180 or 270 degrees clockwise.
 * @property {Point[] | null} [focus] The camera glides to fit these whenever they change.
 * @property {boolean} [still] No zooming or panning, and no buttons for it.
 * @property {(point: Point) => void} [onTap] A tap anywhere but on a Grip.
 * @property {string} [aim] Names a crosshair that the keyboard moves, and taps with by Enter.
 * @property {string} [class]
 * @property {unknown} [children] SVG.
 */

const CLOSEST = 6;
const FOCUS_ROOM = 0.8;
const KEY_STEP = { plain: 12, fine: 2 }; // Pixels; Shift makes it fine.
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const SurfaceContext = createContext(
  /** @type {SurfaceInfo} */ ({ pixel: 1, turn: 0, pointOf: () => [0, 0] }),
);
/** For anything drawn inside a Surface. */
export const useSurface = () => useContext(SurfaceContext);

/** A table is cheap to draw, so every pose is rendered. */
class TableCamera extends Camera {
  /** @param {number} k */
  limit(k) {
    const { width, height } = this.survey.chart;
    const whole = Math.min(this.width / width, this.height / height);
    return clamp(k, whole, whole * CLOSEST);
  }

  /** @param {import("../map/geometry.js").Point[]} points */
  framing(points) {
    if (!points.length) return super.framing(points);
    const [xs, ys] = [points.map((p) => p.x), points.map((p) => p.y)];
    const [x0, x1, y0, y1] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const k = this.limit(FOCUS_ROOM * Math.min(this.width / (x1 - x0), this.height / (y1 - y0)));
    return this.confine({ x: (this.width - (x0 + x1) * k) / 2, y: (this.height - (y0 + y1) * k) / 2, k });
  }

  draw() {}

  /** @param {import("../map/camera.js").Pose} pose */
  show(pose) {
    this.pose = pose;
    this.onRest({ ...pose, width: this.width, height: this.height, window: this.window });
  }
}

/** @param {SurfaceProps} props */
function useCamera({ width, height, margin = 0, turn: wanted = 0, focus, still }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const [camera, setCamera] = useState(/** @type {Camera | null} */ (null));
  const [pose, setPose] = useState({ x: 0, y: 0, k: 0 });
  const size = useSize(root);
  const framed = useRef({ shape: "", focus: "" });
  // The window's shape decides, so that a growing panel never spins the table under a finger.
  const turn = typeof wanted === "number" ? wanted : wanted(innerHeight > innerWidth);
  const [across, down] = (turn % 180 ? [height, width] : [width, height]).map((side) => side + 2 * margin);

  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (root.current);
    const made = new TableCamera(element, /** @type {any} */ ({ chart: {} }), setPose);
    setCamera(made);
    return () => made.stop();
  }, []);

  useLayoutEffect(
    () => (camera && root.current && !still ? attachGestures(root.current, camera) : undefined),
    [camera, still],
  );

  useLayoutEffect(() => {
    if (!camera || !size.width || !size.height) return;
    const zoomed = camera.pose.k > camera.limit(0) * 1.01;
    const [before, after] = [framed.current, { shape: `${across} ${down} ${turn}`, focus: `${focus ?? ""}` }];
    framed.current = after;
    Object.assign(camera, size, { survey: { chart: { width: across, height: down } } });
    const points = (focus ?? []).map(([x, y]) => turned([x - width / 2, y - height / 2], turn));
    const fitted = camera.framing(points.map(([x, y]) => ({ x: x + across / 2, y: y + down / 2 })));
    if (before.shape !== after.shape) camera.glide(fitted, 0);
    else if (before.focus !== after.focus) camera.glide(fitted);
    else camera.glide(zoomed ? camera.shifted(1) : fitted, 0);
  }, [camera, JSON.stringify([focus, size, across, down, turn])]);

  const placed = `translate(${pose.x} ${pose.y}) scale(${pose.k}) translate(${across / 2} ${down / 2})`;
  const transform = `${placed} rotate(${turn}) translate(${-width / 2} ${-height / 2})`;
  return { root, camera, turn, transform, k: pose.k };
}

/** Fills its parent, which needs a height. @param {SurfaceProps} props */
export function Surface(props) {
  const { width, height, label, still, onTap, aim, children } = props;
  const { root, camera, turn, transform, k } = useCamera(props);
  const table = useRef(/** @type {SVGGElement | null} */ (null));
  const [crosshair, setCrosshair] = useState(/** @type {Point} */ ([width / 2, height / 2]));

  /** @type {SurfaceInfo["pointOf"]} */
  const pointOf = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(table.current?.getScreenCTM()?.inverse());
    return [x, y];
  };
  /** @param {string} icon @param {string} name @param {number} factor */
  const zoom = (icon, name, factor) =>
    html`<button
      type="button"
      class="button icon-only"
      aria-label=${name}
      data-repeat
      onClick=${() => camera?.glide(camera.shifted(factor), NUDGE_MS)}
    >
      <${Icon} name=${icon} />
    </button>`;

  return html`<div
    ref=${root}
    class=${classes("surface", props.class)}
    role="group"
    aria-label=${label}
    tabindex=${still ? null : 0}
  >
    <svg class="surface-sheet" onClick=${(/** @type {MouseEvent} */ event) => onTap?.(pointOf(event))}>
      ${k > 0 &&
        html`<g ref=${table} transform=${transform} data-table>
          <${SurfaceContext.Provider} value=${{ pixel: 1 / k, turn, pointOf }}>
            ${children}
            ${aim &&
              html`<${Grip}
                class="crosshair"
                at=${crosshair}
                label=${aim}
                onDrag=${setCrosshair}
                onTap=${() => onTap?.(crosshair)}
              >
                <path
                  transform="translate(${crosshair}) scale(${1 / k})"
                  d="M-16 0h12m8 0h12M0-16v12m0 8v12"
                />
              <//>`}
          <//>
        </g>`}
    </svg>
    ${!still &&
      html`<div class="surface-zoom">
        ${zoom("plus", "Zoom in", ZOOM_STEP)}
        ${zoom("minus", "Zoom out", 1 / ZOOM_STEP)}
        ${zoom("fit", "Show the whole table", 0)}
      </div>`}
  </div>`;
}

/** A drag must start no fling, because Chromium swallows the tap that stops one. @param {TouchEvent} event */
export const noFling = (event) => event.cancelable && event.preventDefault();

/**
 * Makes its children, which are drawn in the table's units, a button that can be dragged.
 * It is 44 px across. An arrow key is one short drag, and Enter or Space a tap.
 * @param {object} props
 * @param {Point} props.at
 * @param {string} props.label
 * @param {(to: Point, dropped: boolean, byKey?: boolean) => void} [props.onDrag] Where `at` has been dragged to.
 * @param {() => void} [props.onTap]
 * @param {boolean} [props.pressed]
 * @param {number} [props.radius] Of its target in pixels, where 22 is too little or would cover a neighbour.
 * @param {string | number} [props.id] Becomes `data-grip`.
 * @param {string} [props.class]
 * @param {unknown} [props.children]
 */
export function Grip({ at, label, onDrag, onTap, pressed, radius = 22, id = "", children, ...rest }) {
  const { pixel, turn, pointOf } = useSurface();
  const hold = useRef(/** @type {{finger: number, from: Point, at: Point, moved: boolean} | null} */ (null));

  /** @param {PointerEvent} event */
  function grab(event) {
    if (event.button || !event.isPrimary) return;
    hold.current = { finger: event.pointerId, from: pointOf(event), at, moved: false };
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  }
  /** @param {PointerEvent} event */
  function drag(event) {
    const [held, [x, y]] = [hold.current, pointOf(event)];
    if (held?.finger !== event.pointerId) return;
    const [dx, dy] = [x - held.from[0], y - held.from[1]];
    const dropped = event.type === "pointerup";
    held.moved ||= Math.hypot(dx, dy) > TAP_SLOP * pixel;
    if (dropped) hold.current = null;
    if (held.moved) onDrag?.([held.at[0] + dx, held.at[1] + dy], dropped);
    else if (dropped) onTap?.();
  }
  /** A pinch, or the browser, has taken the finger, so the piece goes back. */
  function lose() {
    if (hold.current?.moved) onDrag?.(hold.current.at, false);
    hold.current = null;
  }
  /** A screen reader's click comes with no pointer. @param {MouseEvent} event */
  function click(event) {
    event.stopPropagation();
    if (!event.detail && !(/** @type {PointerEvent} */ (event).pointerType)) onTap?.();
  }
  /** @param {KeyboardEvent} event */
  function press(event) {
    const arrow = onDrag && ARROWS[event.key];
    if (!arrow && !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    if (!arrow) return onTap?.();
    const [dx, dy] = turned(arrow, -turn).map(
      (way) => way * pixel * KEY_STEP[event.shiftKey ? "fine" : "plain"],
    );
    onDrag([at[0] + dx, at[1] + dy], true, true);
  }

  return html`<g
    class=${classes("grip", rest.class)}
    data-grip=${id}
    role="button"
    tabindex="0"
    aria-label=${label}
    aria-pressed=${pressed}
    onPointerDown=${grab}
    onPointerMove=${drag}
    onPointerUp=${drag}
    onClick=${click}
    onLostPointerCapture=${lose}
    onTouchMove=${noFling}
    onKeyDown=${press}
  >
    <circle class="grip-target" cx=${at[0]} cy=${at[1]} r=${radius * pixel} />
    ${children}
  </g>`;
}
