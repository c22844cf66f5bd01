// The one map, shared by every screen. docs/developers/screens.md describes its props.
import { Afterwards } from "../ui/afterwards.js";
import { Icon } from "../ui/icons.js";
import { classes, html, useLayoutEffect, useMemo, useRef, useState } from "../ui/preact.js";
import { useSize } from "../ui/size.js";
import { Camera } from "./camera.js";
import { survey as surveyOf } from "./geometry.js";
import { attachGestures, NUDGE_MS, ZOOM_STEP } from "./gestures.js";
import { Land } from "./land.js";
import { battlesOf, findUnit, Pieces, unitId } from "./pieces.js";

/** @typedef {import("../ui/team.js").Unit} Unit */
/**
 * @typedef {object} MapProps
 * @property {import("./geometry.js").Chart} chart
 * @property {Record<string, string>} [owners]
 * @property {Unit[]} [units]
 * @property {Record<string, string>} [homes]
 * @property {Record<string, import("./pieces.js").Light>} [lit]
 * @property {{team: string, number: number} | null} [selected]
 * @property {string | null} [active]
 * @property {string} [callout] A word or two over the selected unit.
 * @property {string | null} [battle]
 * @property {readonly import("./pieces.js").Battle[]} [battles]
 * @property {Record<string, string>} [missions]
 * @property {string[] | null} [focus]
 * @property {import("./camera.js").Insets} [insets]
 * @property {boolean} [interactive]
 * @property {boolean} [steady]
 * @property {number} [magnify]
 * @property {boolean} [printed] Paper shows finer type than a screen, so names keep their size and place on the chart.
 * @property {unknown} [children] Laid over the land, and placed in percentages of the chart.
 * @property {(id: string) => void} [onTerritory]
 * @property {(unit: Unit) => void} [onUnit]
 */

/** The map's `homes`. @param {{color: string, home: string}[]} teams */
export const homesOf = (teams) => Object.fromEntries(teams.map(({ home, color }) => [home, color]));

/**
 * Keeps a camera on the map, following `focus` until the user steers.
 * @param {import("./geometry.js").Survey} survey
 * @param {MapProps} props
 */
function useCamera(survey, { focus, insets = {}, interactive, steady, units, selected, battles }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const [view, setView] = useState(/** @type {import("./camera.js").View | null} */ (null));
  const [camera, setCamera] = useState(/** @type {Camera | null} */ (null));
  const size = useSize(root);

  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (root.current);
    const made = new Camera(element, survey, setView);
    setCamera(made);
    return () => made.stop();
  }, [survey.chart.width, survey.chart.height]);
  if (camera) camera.survey = survey; // An edited chart stays where it is on the screen.

  useLayoutEffect(
    () => (camera && root.current && interactive ? attachGestures(root.current, camera) : undefined),
    [camera, interactive],
  );

  // What the camera is aimed at lasts as long as the focus does, whatever resizes the map meanwhile.
  const aim = useMemo(() => {
    if (camera) camera.steered = false;
    return findUnit(units, selected)?.territory ?? battles?.[0]?.territory;
  }, [JSON.stringify(focus)]);

  useLayoutEffect(() => {
    if (!camera || !size.width || !size.height) return;
    const resized = camera.width !== size.width;
    Object.assign(camera, size, { insets });
    if (camera.steered && !resized) return camera.glide(camera.confine(camera.pose));
    const points = ((steady && camera.roomy ? null : focus) ?? []).flatMap(
      (id) => survey.places.get(id) ?? [],
    );
    const centre = interactive && points.find(({ id }) => id === aim);
    camera.glide(centre ? camera.closeUp(centre, points) : camera.framing(points), resized ? 0 : undefined);
  }, [camera, JSON.stringify([focus, insets, size])]);

  return { root, camera, view };
}

/** @param {{camera: Camera, insets?: import("./camera.js").Insets}} props */
function Zoom({ camera, insets: { top = 0, right = 0 } = {} }) {
  /** @param {string} icon @param {string} label @param {number} factor */
  const button = (icon, label, factor) =>
    html`<button
      type="button"
      class="button icon-only"
      aria-label=${label}
      data-repeat
      onClick=${() => camera.glide(camera.shifted(factor), NUDGE_MS)}
    >
      <${Icon} name=${icon} />
    </button>`;
  return html`<div class="map-zoom" style=${{ top, right }}>
    ${button("plus", "Zoom in", ZOOM_STEP)}
    ${button("minus", "Zoom out", 1 / ZOOM_STEP)}
    ${button("fit", "Show the whole map", 0)}
  </div>`;
}

/**
 * The territory whose name is under a tap. A name that gives way to pieces may lie on a neighbour's land.
 * @param {MouseEvent} event
 */
function namedAt({ currentTarget, clientX: x, clientY: y }) {
  const names = [.../** @type {Element} */ (currentTarget).querySelectorAll("[data-name]")];
  const found = names.find((name) => {
    const { left, right, top, bottom } = name.getBoundingClientRect();
    return left <= x && x <= right && top <= y && y <= bottom;
  });
  return found?.getAttribute("data-name");
}

/** @param {MapProps} props */
export function GameMap(props) {
  const { chart, owners = {}, lit = {}, units = [], interactive, onTerritory, onUnit } = props;
  const survey = useMemo(() => surveyOf(chart), [chart]);
  const { root, camera, view } = useCamera(survey, props);
  const [opened, setOpened] = useState(/** @type {string | undefined} */ (undefined));

  /** @param {MouseEvent} event */
  function tap(event) {
    const target = /** @type {Element} */ (event.target);
    const hit = /** @type {HTMLElement | null} */ (target.closest("[data-place]"));
    const { pile, unit: id } = hit?.dataset ?? {};
    const place = (!target.closest(".map-pieces, .map-zoom") && namedAt(event)) || hit?.dataset.place;
    const unit = hit?.matches("button") && units.find((unit) => unitId(unit) === id);
    if (interactive || onUnit) setOpened(pile && place);
    if (unit) return onUnit?.(unit);
    if (!place) return;
    if (pile && interactive && !Object.hasOwn(lit, place)) camera?.approach(survey.places.get(place));
    onTerritory?.(place);
  }

  return html`<div
    ref=${root}
    class=${classes("map", interactive && "is-interactive")}
    role="group"
    aria-label="Map: ${chart.name}"
    tabindex=${interactive ? 0 : null}
    onClick=${tap}
  >
    <${Afterwards} urgent=${survey}>
      <${Land}
        survey=${survey}
        owners=${owners}
        lit=${lit}
        battles=${battlesOf(props)}
        picture=${chart.picture}
      />
    <//>
    <div class="map-pieces">
      ${view && html`<${Pieces} ...${props} survey=${survey} view=${view} opened=${opened} />`}
      ${props.children}
    </div>
    ${interactive && camera && html`<${Zoom} camera=${camera} insets=${props.insets} />`}
  </div>`;
}
