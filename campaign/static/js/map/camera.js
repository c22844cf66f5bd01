// Moves the map by writing styles directly: nothing is rendered again until the camera rests.
import { clamp, distance } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/** A chart point p is on screen at p * k + (x, y). @typedef {Point & {k: number}} Pose */
/** @typedef {Pose & {width: number, height: number, window: Camera["window"]}} View */
/** @typedef {{top?: number, right?: number, bottom?: number, left?: number}} Insets */

const GLIDE_MS = 650;
/** A glide waits this long after the next frame, so that a slow phone first shows what the tap changed. */
const WAIT_MS = 60;
const REST_MS = 120;
/** The longest that a short step gets on screen, in pixels. */
const CLOSEST_STEP = 480;
/** The shortest at which neighbours can still be tapped apart. */
const TAPPABLE_STEP = 64;
/** With this much, names and tokens have room too. */
const ROOMY_STEP = 96;
/** The width of a battle's ribbon on a phone, which must be in sight whole. */
const RIBBON = 96;

export class Camera {
  /** @type {Pose} */ pose = { x: 0, y: 0, k: 0 };
  /** @type {Insets} */ insets = {};
  width = 0;
  height = 0;
  /** The user has moved it since it was last given a focus. */
  steered = false;
  drawnAt = 0;
  frame = 0;
  timer = 0;

  /** @param {HTMLElement} root @param {import("./geometry.js").Survey} survey @param {(view: View) => void} onRest */
  constructor(root, survey, onRest) {
    this.land = /** @type {HTMLElement} */ (root.querySelector(".map-land"));
    this.pieces = /** @type {HTMLElement} */ (root.querySelector(".map-pieces"));
    this.survey = survey;
    this.onRest = onRest;
  }

  /** The part of the screen that nothing covers. */
  get window() {
    const { top = 0, right = 0, bottom = 0, left = 0 } = this.insets;
    const width = Math.max(this.width - left - right, 80);
    const height = Math.max(this.height - top - bottom, 80);
    return { left, top, width, height, x: left + width / 2, y: top + height / 2 };
  }

  /** Whether the whole chart can be played on without zooming in. */
  get roomy() {
    return this.limit(0) * this.survey.spacing >= ROOMY_STEP;
  }

  /** The nearest scale between the whole chart and a close-up. @param {number} k */
  limit(k) {
    const { chart, spacing } = this.survey;
    const whole = Math.min(this.window.width / chart.width, this.window.height / chart.height);
    return clamp(k, whole, Math.max(whole * 2, CLOSEST_STEP / spacing));
  }

  /** The nearest pose that keeps the chart in sight. @param {Pose} pose */
  confine({ x, y, k }) {
    const { left, top, width, height } = this.window;
    /** @param {number} at @param {number} start @param {number} room @param {number} size */
    const along = (at, start, room, size) => {
      const slack = clamp(size - room, 0, 60);
      return size <= room ? start + (room - size) / 2 : clamp(at, start + room - size - slack, start + slack);
    };
    const { chart } = this.survey;
    return { x: along(x, left, width, chart.width * k), y: along(y, top, height, chart.height * k), k };
  }

  /** The pose that frames these points, or the whole chart if there are none. @param {Point[]} points */
  framing(points) {
    if (!points.length) return this.confine({ x: 0, y: 0, k: this.limit(0) });
    const { x, y, width, height } = this.window;
    const [xs, ys] = [points.map((p) => p.x), points.map((p) => p.y)];
    const [x0, x1, y0, y1] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const margin = clamp(Math.min(width, height) * 0.25, 60, 260);
    const closest = Math.max(140, Math.min(width, height) / 4) / this.survey.spacing;
    // A stack with its name and plate is taller than it is wide.
    const k = this.limit(
      Math.min(
        Math.max(width - Math.max(margin, RIBBON), 20) / (x1 - x0),
        Math.max(height - margin * 1.6, 20) / (y1 - y0),
        closest,
      ),
    );
    return this.confine({ x: x - ((x0 + x1) / 2) * k, y: y - ((y0 + y1) / 2) * k, k });
  }

  /**
   * Frames as many of the points as can be tapped apart, nearest first.
   * @param {Point} centre
   * @param {Point[]} points
   */
  closeUp(centre, points) {
    const near = [centre, ...points].sort((a, b) => distance(a, centre) - distance(b, centre));
    while (near.length > 1 && this.framing(near).k * this.survey.spacing < TAPPABLE_STEP) near.pop();
    return this.framing(near);
  }

  /** Glides in on a point, unless the camera is closer already. @param {Point} [point] */
  approach(point) {
    const pose = this.framing(point ? [point] : []);
    if (pose.k > this.pose.k) this.glide(pose);
  }

  /** The pose after zooming about a screen point, then sliding. @param {number} factor @param {Point} [about] */
  shifted(factor, about = this.window, dx = 0, dy = 0) {
    const { x, y, k } = this.pose;
    this.steered = true;
    const grown = this.limit(k * factor) / k;
    return this.confine({
      x: about.x + (x - about.x) * grown + dx,
      y: about.y + (y - about.y) * grown + dy,
      k: k * grown,
    });
  }

  /** @param {Pose} pose */
  jump(pose) {
    this.stop();
    if (pose.k < this.drawnAt / 2) this.draw(pose.k);
    this.show(pose);
    this.timer = setTimeout(() => this.rest(pose), REST_MS);
  }

  /** @param {Pose} to */
  glide(to, ms = GLIDE_MS) {
    this.stop();
    const from = this.pose;
    if (!from.k || !ms || matchMedia("(prefers-reduced-motion: reduce)").matches) return this.rest(to);
    const step = (start = performance.now()) => {
      if (to.k < this.drawnAt) this.draw(to.k);
      const t = (performance.now() - start) / ms;
      if (t >= 1) return this.rest(to);
      const eased = (1 - Math.cos(Math.PI * t)) / 2;
      const mix = (/** @type {keyof Pose} */ key) => from[key] + (to[key] - from[key]) * eased;
      this.show({ x: mix("x"), y: mix("y"), k: mix("k") });
      this.frame = requestAnimationFrame(() => step(start));
    };
    this.frame = requestAnimationFrame(() => (this.timer = setTimeout(() => step(), WAIT_MS)));
  }

  stop() {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
  }

  /** @param {Pose} pose */
  rest(pose) {
    this.draw(pose.k);
    this.show({ x: Math.round(pose.x), y: Math.round(pose.y), k: pose.k });
    this.onRest({ ...this.pose, width: this.width, height: this.height, window: this.window });
  }

  /** @param {number} k */
  sizeAt(k) {
    return { width: `${this.survey.chart.width * k}px`, height: `${this.survey.chart.height * k}px` };
  }

  /** Drawing the land is slow, so a moving camera stretches its last drawing. @param {number} k */
  draw(k) {
    this.drawnAt = k;
    Object.assign(this.land.style, this.sizeAt(k));
  }

  /** @param {Pose} pose */
  show(pose) {
    const { x, y, k } = (this.pose = pose);
    this.land.style.transform = `translate(${x}px, ${y}px) scale(${k / this.drawnAt})`;
    // Pieces stand at percentages of their layer, so resizing it moves them without scaling them.
    Object.assign(this.pieces.style, this.sizeAt(k), { transform: `translate(${x}px, ${y}px)` });
  }
}
