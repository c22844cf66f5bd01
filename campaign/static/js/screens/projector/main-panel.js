// The map, and all that is shown over it.
import { resting } from "../../season/next-meeting.js";
import { focusOn } from "../../show/focus.js";
import { PlayOut } from "../../show/play-out.js";
import { LazyTable } from "../../tabletop/lazy-table.js";
import { classes, html, useRef } from "../../ui/preact.js";
import { useSize } from "../../ui/size.js";
import { AnnouncementCard, Pause } from "./announcements.js";
import { Countdown, Fight } from "./bout.js";
import { Briefing } from "./briefing.js";
import { Caption, isDemo, ScoredCaption } from "./captions.js";
import { Fields, onTheFields } from "./fields.js";
import { Final } from "./final.js";
import { Lobby } from "./lobby.js";
import { Members } from "./members.js";
import { FogLifts, Suspense } from "./reveal.js";
import { Victory } from "./victory.js";

/** For the back of the room. */
const MAGNIFY = 1.25;
const CAPTIONS = { classic: Caption, everybody: ScoredCaption };

/**
 * @param {{view: import("../../types.js").View, chart: import("../../types.js").Chart, announcement?:
 *   import("./announcements.js").Announcement, script: import("../../show/script.js").Script | null}} props
 */
export function MainPanel({ view, chart, announcement, script }) {
  const lower = useRef(/** @type {HTMLElement | null} */ (null));
  const bottom = useSize(lower).height;
  const beside = useRef(/** @type {HTMLElement | null} */ (null));
  const left = useSize(beside).width;
  const atTable = !!view.table && !script;
  const { status, turn, battle: fight, units, stakes, final } = script?.before ?? view;
  const battle = fight?.territory;
  const betweenMeetings = !!resting(view);
  const inPlay = status === "playing" && !betweenMeetings;
  const games = onTheFields(view);
  // Where dice stand in for every game, nobody is called.
  const called = (script && !games.length ? script.before : view).calls.some(({ game }) => !game.dice);
  const moving = units.filter((unit) => !turn || unit.team === turn);
  const fronts = stakes.length ? stakes.map(({ territory }) => territory) : null;
  const focus =
    status === "finished" ? null : (fronts ?? focusOn(chart, moving, battle ?? announcement?.territory));
  // An announcement must not cover the place that it is about.
  const place = chart.territories.find(({ id }) => id === announcement?.near);
  const low = place && place.y < chart.height / 2;
  // The briefing has the height that the lower third leaves, so its key has it fitted anew.
  return html`<div class="main-panel" style=${{ "--covered": `${bottom}px` }}>
    <div class=${classes("map-area", atTable && "is-table", called && "is-called")}>
      ${atTable
        ? html`<${LazyTable} view=${view} />`
        : html`<${PlayOut}
            view=${view}
            script=${script}
            chart=${chart}
            active=${turn}
            battle=${battle}
            focus=${focus}
            insets=${{ bottom, left }}
            magnify=${MAGNIFY}
          />`}
    </div>
    ${betweenMeetings && view.keeps_records && !script && html`<${Members} view=${view} />`}
    ${final && inPlay && html`<${Final} view=${view} final=${final} covered=${bottom} />`}
    <div class="briefing-place" ref=${beside}>
      ${!script && !betweenMeetings && html`<${Briefing} key=${bottom} view=${view} />`}
    </div>
    <div class="lower-third" ref=${lower}>
      ${status === "setup" && html`<${Lobby} view=${view} chart=${chart} />`}
      ${battle && !atTable && !betweenMeetings && html`<${Fight} view=${view} chart=${chart} />`}
      ${called && html`<${Fields} chart=${chart} view=${games.length || !script ? view : script.before} />`}
      ${status === "finished" && html`<${view.revealed ? Victory : Suspense} view=${view} />`}
      ${status === "playing" &&
        isDemo(view) &&
        html`<${CAPTIONS[view.format.id]} view=${view} part=${script?.kind} />`}
    </div>
    <div class=${classes("announcements", low && "is-low")} role="status">
      ${announcement
        ? html`<${AnnouncementCard} key=${announcement.key} announcement=${announcement} />`
        : view.clocks.paused && status === "playing" && html`<${Pause} />`}
    </div>
    <${FogLifts} view=${script?.before ?? view} />
    <${Countdown} clock=${games.length === 1 ? games[0].clock : view.clocks.bout} />
  </div>`;
}
