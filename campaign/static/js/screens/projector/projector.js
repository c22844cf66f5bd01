// The room's screen. It has the spectators' key, so all that it can show is public.
import { MembersBoardLink } from "../../members/links.js";
import { Chances } from "../../planner/chances.js";
import { Awards } from "../../show/awards.js";
import { useFittedType } from "../../show/fit.js";
import { usePlayOut } from "../../show/play-out.js";
import { BattleList } from "../../show/stakes.js";
import { Standings } from "../../show/standings.js";
import { useClock } from "../../ui/clock.js";
import { WayBack } from "../../ui/controls.js";
import { useHorn, useSound } from "../../ui/horn.js";
import { Icon } from "../../ui/icons.js";
import { classes, html, memo, useEffect, useState } from "../../ui/preact.js";
import { CampaignMark } from "../../venue/mark.js";
import { isDemo } from "./captions.js";
import { Feed, news } from "./feed.js";
import { onTheFields } from "./fields.js";
import { MeetingWinners } from "./final.js";
import { Masthead } from "./masthead.js";
import { useAnnouncements } from "./announcements.js";
import { MainPanel } from "./main-panel.js";

/** @typedef {import("../../types.js").View} View */

const CATCH_UP_MS = 250;

/** The lines of battles that fit under the standings. @param {View} view */
const roomIn = ({ teams, finals, rules }) =>
  Math.max(6, 26.5 - teams.length * 2.5 - Math.min(4, finals.length) - 3 * Number(rules.show_chances));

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
  const clocks = latest.calls.length ? onTheFields(latest).map(({ clock }) => clock) : [latest.clocks.bout];
  return html`<main class=${classes("projector", sidebar.final && !finished && "is-final")}>
    <${Masthead} view=${view} part=${script === followed ? script?.kind : undefined} />
    <${MainPanel} view=${view} chart=${chart} announcement=${announcement} script=${script} />
    <aside class="sidebar">
      <${Sidebar} view=${sidebar} chart=${chart} planning=${view.planning && view.decisions} />
      ${sidebar.status !== "playing" && html`<${CampaignMark} view=${sidebar} />`}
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

/**
 * @param {{view: View, chart: import("../../types.js").Chart, planning: View["decisions"] | false}} props
 *   Who is still `planning` always shows at once.
 */
function drawSidebar({ view, chart, planning }) {
  const { teams, rules, points, revealed } = view;
  const finished = view.status === "finished";
  const battles = !finished && (view.games.length > 0 || view.last_round);
  const standings = teams.map((team) => ({
    ...team,
    points: rules.win_points ? points[team.color] : undefined,
    ready: planning ? !planning.some(({ on }) => on === team.color) : undefined,
  }));
  return html`
    <h2 class="sidebar-title">
      <span>${finished && revealed ? "Final places" : "Standings"}</span>
      <span>${rules.win_points ? "Points" : "Territories"}</span>
    </h2>
    <${Standings}
      teams=${standings}
      places=${view.places}
      chart=${chart}
      turn=${view.turn}
      winners=${revealed ? view.winners : []}
    />
    <${MeetingWinners} view=${view} />
    ${!(battles && teams.length > 4) && html`<${Chances} view=${view} />`}
    ${battles
      ? html`<${BattleList} view=${view} chart=${chart} lines=${roomIn(view)} />`
      : finished && revealed && view.players.length
        ? html`<${Awards} view=${view} />`
        : html`<${Feed} lines=${news(view)} />`}
  `;
}
const Sidebar = memo(drawSidebar);

/** @param {{clock: View["clocks"]["bout"], hint: boolean}} props */
function Sound({ clock, hint }) {
  const on = useSound();
  useHorn(useClock(clock));
  return (
    hint && !on && html`<p class="sound-hint"><${Icon} name="sound" /> Click or press a key for sound</p>`
  );
}
