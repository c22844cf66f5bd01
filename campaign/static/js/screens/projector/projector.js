// The room's screen. It has the spectators' key, so all that it can show is public.
import { MembersBoardLink } from "../../members/links.js";
import { Chances } from "../../planner/chances.js";
import { useFittedType } from "../../show/fit.js";
import { usePlayOut } from "../../show/play-out.js";
import { BattleList } from "../../show/stakes.js";
import { Standings } from "../../show/standings.js";
import { useClock } from "../../ui/clock.js";
import { WayBack } from "../../ui/controls.js";
import { useHorn, useSound } from "../../ui/horn.js";
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { isDemo } from "./captions.js";
import { Feed } from "./feed.js";
import { onTheFields } from "./fields.js";
import { Masthead } from "./masthead.js";
import { useAnnouncements } from "./announcements.js";
import { MainPanel } from "./main-panel.js";

/** @typedef {import("../../types.js").View} View */

/** How many battles fit under the standings, by the number of teams. @type {Record<number, number>} */
const BATTLE_ROWS = { 2: 3, 3: 2, 4: 2, 5: 2, 6: 1 };
const CATCH_UP_MS = 250;
/** A team's name longer than this takes a line of its own, and so costs a row. */
const SHORT_NAME = 14;

/** @param {View} view */
const battleRows = ({ teams }) =>
  Math.max(1, BATTLE_ROWS[teams.length] - Number(teams.some(({ name }) => name.length > SHORT_NAME)));

/** @param {import("../../ui/screen.js").ScreenProps} props */
export function Projector({ view: latest, chart }) {
  const script = usePlayOut(latest);
  const { view: announced, announcement } = useAnnouncements(latest, script);
  // The rest of the screen follows just after the map, since drawing both would take a slow laptop several frames.
  const followed = useDelayed(script);
  const view = script && script !== followed ? script.before : announced;
  const sidebar = (script ?? followed)?.before ?? view; // It must not give away what the map has yet to show.
  useFittedType();
  const finished = sidebar.status === "finished";
  const battles = !finished && (sidebar.games.length > 0 || sidebar.last_round);
  const clocks = latest.calls.length ? onTheFields(latest).map(({ clock }) => clock) : [latest.clocks.bout];
  return html`<main class="projector">
    <${Masthead} view=${view} moving=${script === followed && script?.kind === "moves"} />
    <${MainPanel} view=${view} chart=${chart} announcement=${announcement} script=${script} />
    <aside class="sidebar">
      <h2 class="sidebar-title">
        <span>${finished ? "Final standings" : "Standings"}</span>
        <span>${view.rules.win_points ? "Points" : "Territories"}</span>
      </h2>
      <${Standings}
        teams=${standingsOf(sidebar, view)}
        chart=${chart}
        turn=${sidebar.turn}
        winners=${sidebar.winners}
      />
      ${!(battles && view.teams.length > 4) && html`<${Chances} view=${sidebar} />`}
      ${battles
        ? html`<${BattleList} view=${sidebar} chart=${chart} rows=${battleRows(view)} />`
        : html`<${Feed} lines=${sidebar.feed} />`}
      <footer>
        <${MembersBoardLink} view=${view} />
        ${view.demo && html`<${WayBack} />`}
        ${!finished &&
          !isDemo(view) &&
          clocks.map((clock, at) => html`<${Sound} clock=${clock} hint=${!at} />`)}
        ${chart.credit && html`<p class="credit">${chart.credit}</p>`}
      </footer>
    </aside>
  </main>`;
}

/** The value as it was a moment ago. @template T @param {T} value */
function useDelayed(value) {
  const [delayed, setDelayed] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDelayed(value), CATCH_UP_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return delayed;
}

/** @param {View} sidebar @param {View} latest Who is ready always shows at once. */
const standingsOf = ({ teams, rules, points }, { planning, waiting }) =>
  teams.map((team) => ({
    ...team,
    points: rules.win_points ? points[team.color] : undefined,
    ready: planning ? !waiting.some(({ on }) => on === team.color) : undefined,
  }));

/** @param {{clock: View["clocks"]["bout"], hint: boolean}} props */
function Sound({ clock, hint }) {
  const on = useSound();
  useHorn(useClock(clock));
  return (
    hint && !on && html`<p class="sound-hint"><${Icon} name="sound" /> Click or press a key for sound</p>`
  );
}
