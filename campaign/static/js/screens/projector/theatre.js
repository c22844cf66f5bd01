// The map, and all that comes over it.
import { GameMap } from "../../map/map.js";
import { focusOn } from "../../show/focus.js";
import { homesOf } from "../../show/names.js";
import { classes, html, useEffect, useLayoutEffect, useRef, useState } from "../../ui/preact.js";
import { Countdown, Fight } from "./bout.js";
import { Caption, isDemo } from "./captions.js";
import { Lobby, Pause, Victory } from "./interludes.js";
import { FogLifts, Suspense } from "./reveal.js";
import { Moment } from "./moments.js";

/** For the back of the room. */
const MAGNIFY = 1.25;

/**
 * @param {{view: import("../../types.js").View, chart: import("../../types.js").Chart, moment?:
 *   import("./moments.js").Scene}} props
 */
export function Theatre({ view, chart, moment }) {
  const [lower, bottom] = useHeight();
  const Table = useTable(!!view.table);
  const { status, turn } = view;
  const battle = view.battle?.territory;
  const moving = view.units.filter((unit) => !turn || unit.team === turn);
  const focus = status === "finished" ? null : focusOn(chart, moving, battle ?? moment?.territory);
  // News keeps clear of the place that it is about.
  const place = chart.territories.find(({ id }) => id === moment?.near);
  const low = place && place.y < chart.height / 2;
  return html`<div class="theatre" style=${{ "--covered": `${bottom}px` }}>
    <div class=${classes("scenery", Table && "is-table")}>
      ${Table
        ? html`<${Table} view=${view} />`
        : html`<${GameMap}
            chart=${chart}
            owners=${view.owners}
            units=${view.units}
            round=${view.round}
            active=${turn}
            homes=${homesOf(view.teams)}
            battle=${battle}
            focus=${focus}
            insets=${{ bottom }}
            magnify=${MAGNIFY}
          />`}
    </div>
    <div class="lower-third" ref=${lower}>
      ${status === "setup" && html`<${Lobby} view=${view} chart=${chart} />`}
      ${battle && !Table && html`<${Fight} view=${view} chart=${chart} />`}
      ${status === "finished" && html`<${view.revealed ? Victory : Suspense} view=${view} />`}
      ${status === "playing" && isDemo(view) && html`<${Caption} view=${view} />`}
    </div>
    <div class=${classes("spotlight", low && "is-low")} role="status">
      ${moment
        ? html`<${Moment} key=${moment.key} scene=${moment} />`
        : view.clocks.paused && status === "playing" && html`<${Pause} />`}
    </div>
    <${FogLifts} view=${view} />
    <${Countdown} clock=${view.clocks.bout} />
  </div>`;
}

/**
 * A table game takes the map's place. Its code is large, so it is fetched only when one is on.
 * @param {boolean} wanted
 */
function useTable(wanted) {
  const [module, setModule] = useState(/** @type {typeof import("../../tabletop/table.js") | null} */ (null));
  useEffect(() => void (wanted && import("../../tabletop/table.js").then(setModule)), [wanted]);
  return wanted && module?.Table;
}

/** A ref, and the height of the element that has it. @returns {[object, number]} */
function useHeight() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const observer = new ResizeObserver(() => setHeight(element.offsetHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, height];
}
