// The room's screen. It has the spectators' key, so all that it can show is public.
import { GameMap } from "../../map/map.js";
import { focusOn } from "../../show/focus.js";
import { homesOf } from "../../show/names.js";
import { Standings } from "../../show/standings.js";
import { useClock } from "../../ui/clock.js";
import { useHorn } from "../../ui/horn.js";
import { Icon } from "../../ui/icons.js";
import { html, useLayoutEffect, useRef, useState } from "../../ui/preact.js";
import { stage } from "../../ui/stage.js";
import { Countdown, Fight } from "./bout.js";
import { Caption, isDemo } from "./captions.js";
import { Feed } from "./feed.js";
import { Lobby, Pause, Victory } from "./interludes.js";
import { Masthead } from "./masthead.js";
import { Moment, useMoments } from "./moments.js";
import { TableGame } from "./table.js";

/** @typedef {import("../../ui/stage.js").ScreenProps} Props */

/** @param {Props} props */
function Projector({ view: latest, chart }) {
  const { view, moment } = useMoments(latest);
  const playing = view.status === "playing";
  return html`<main class="projector">
    <${Masthead} view=${view} />
    <${Theatre} view=${view} chart=${chart} moment=${moment} />
    <aside class="sidebar">
      <h2 class="sidebar-title"><span>${view.status === "finished" ? "Final standings" : "Standings"}</span><span>Territories</span></h2>
      <${Standings} teams=${view.teams} chart=${chart} turn=${view.turn} winners=${view.winners} />
      <${Feed} lines=${view.feed} />
      <footer>
        ${(playing || view.status === "setup") && !isDemo(view) && html`<${Sound} view=${latest} />`}
        ${chart.credit && html`<p class="credit truncate">${chart.credit}</p>`}
      </footer>
    </aside>
  </main>`;
}

/** The map, and all that comes over it. @param {Omit<Props, "pending"> & {moment?: import("./moments.js").Scene}} props */
function Theatre({ view, chart, moment }) {
  const [lower, bottom] = useHeight();
  const battle = view.battle?.territory;
  const { paused } = view.clocks;
  return html`<div class="theatre">
    ${
      view.table
        ? html`<${TableGame} view=${view} />`
        : html`<${GameMap} chart=${chart} owners=${view.owners} units=${view.units} round=${view.round}
          homes=${homesOf(view.teams)} active=${view.turn} battle=${battle} insets=${{ bottom }}
          focus=${view.winners.length ? null : focusOn(chart, view.units, battle ?? moment?.territory)} />`
    }
    <div class="lower-third" ref=${lower}>
      ${view.status === "setup" && html`<${Lobby} view=${view} chart=${chart} />`}
      ${view.battle && !view.table && html`<${Fight} view=${view} chart=${chart} />`}
      ${view.status === "finished" && html`<${Victory} view=${view} />`}
      ${isDemo(view) && view.status === "playing" && html`<${Caption} view=${view} />`}
    </div>
    <div class="spotlight" role="status">
      ${paused && !view.winners.length ? html`<${Pause} />` : moment && html`<${Moment} key=${moment.key} scene=${moment} />`}
    </div>
    <${Countdown} clock=${view.clocks.bout} />
  </div>`;
}

/** @param {{view: Props["view"]}} props */
function Sound({ view }) {
  const on = useHorn(useClock(view.clocks.bout));
  return !on && html`<p class="sound-hint"><${Icon} name="sound" /> Click or press a key for sound</p>`;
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

stage(Projector);
