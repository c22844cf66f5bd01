// The room's screen. It has the spectators' key, so all that it can show is public.
import { Chances } from "../../planner/chances.js";
import { useFittedType } from "../../show/fit.js";
import { Standings } from "../../show/standings.js";
import { useClock } from "../../ui/clock.js";
import { WayBack } from "../../ui/controls.js";
import { useHorn } from "../../ui/horn.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { mountScreen } from "../../ui/screen.js";
import { isDemo } from "./captions.js";
import { Feed } from "./feed.js";
import { Masthead } from "./masthead.js";
import { useMoments } from "./moments.js";
import { Theatre } from "./theatre.js";

/** @param {import("../../ui/screen.js").ScreenProps} props */
function Projector({ view: latest, chart }) {
  const { view, moment } = useMoments(latest);
  useFittedType();
  const finished = view.status === "finished";
  return html`<main class="projector">
    <${Masthead} view=${view} />
    <${Theatre} view=${view} chart=${chart} moment=${moment} />
    <aside class="sidebar">
      <h2 class="sidebar-title">
        <span>${finished ? "Final standings" : "Standings"}</span>
        <span>Territories</span>
      </h2>
      <${Standings} teams=${view.teams} chart=${chart} turn=${view.turn} winners=${view.winners} />
      <${Chances} view=${view} />
      <${Feed} lines=${view.feed} />
      <footer>
        ${view.demo && html`<${WayBack} />`}
        ${!finished && !isDemo(view) && html`<${Sound} clock=${latest.clocks.bout} />`}
        ${chart.credit && html`<p class="credit">${chart.credit}</p>`}
      </footer>
    </aside>
  </main>`;
}

/** @param {{clock: import("../../types.js").View["clocks"]["bout"]}} props */
function Sound({ clock }) {
  const on = useHorn(useClock(clock));
  return !on && html`<p class="sound-hint"><${Icon} name="sound" /> Click or press a key for sound</p>`;
}

/** Browsers offer this only on the server's own laptop or over https, and may refuse it even there. */
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
mountScreen(Projector);
