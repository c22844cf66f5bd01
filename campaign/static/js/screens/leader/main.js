// A team's own screen: its leader gives orders here, and its players watch.
import { tellTimeZone } from "../../api.js";
import { button, named, teamOf } from "../../command/parts.js";
import { CommandPost, decisionOf } from "../../command/post.js";
import { DroppedOrders } from "../../command/queued.js";
import { gamesOf } from "../../command/scored.js";
import { Standings } from "../../command/standings.js";
import { send } from "../../live.js";
import { NextMeeting, resting } from "../../season/next-meeting.js";
import { LazyTable } from "../../tabletop/lazy-table.js";
import { useClock } from "../../ui/clock.js";
import { WayBack } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { classes, html, memo, useEffect, useState } from "../../ui/preact.js";
import { mountScreen } from "../../ui/screen.js";
import { Drawer } from "./drawer.js";
import { Correction, Outcome, Sighted, Welcome } from "./news.js";
import { OwnDay } from "./own-day.js";
import { HeldUp, LastFinal, LastRound, NextGame } from "./round.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("../../types.js").Color} Color */

/** A name of more letters than this is set smaller, on two lines. */
const LONG_NAME = 12;
const RESULTS = { classic: Outcome, everybody: LastRound };

/**
 * Calls the leader by the tab's title, and by vibration while the page is showing.
 * @param {View} view
 * @param {Color} team
 */
function useTurnAlert(view, team) {
  const idle = !!resting(view) && !view.season?.from_home;
  const asked = view.you.role === "leader" && !view.computers[team] && !idle && decisionOf(view, team)?.id;
  const inBout = view.lineup.some((place) => place.team === team) && view.bout?.id;
  const called = !idle && (inBout || (!view.planning && gamesOf(view, team)[0]?.game.id));
  const title = `${asked ? "● Your move · " : ""}${teamOf(view, team).name} · Laser/WAR`;
  useEffect(() => void (document.title = title), [title]);
  useEffect(() => {
    if (asked || called) navigator.vibrate?.([200, 100, 200]);
  }, [asked, called]);
}

/** @param {{view: View}} props */
function Progress({ view: { status, round, rules, clocks, season, final } }) {
  const { text, left, over } = useClock(clocks.campaign);
  if (status !== "playing") return null;
  return html`<p class="leader-progress">
    <b>${final ? "The Final" : `Round ${round}${rules.rounds ? ` of ${rules.rounds}` : ""}`}</b>
    ${!final &&
      (!season || season.open) &&
      (over ? (rules.final ? "The Final is next" : "Last round") : left !== null && `${text} left`)}
  </p>`;
}

/** @param {{view: View, team: Color}} props */
function ComputerLeads({ view, team }) {
  if (!view.computers[team] || view.status === "finished") return null;
  const takeCommand = () => send({ type: "hand_over", team, computer: null });
  return html`<p class="banner" role="status">
    <b class="grow">The computer is leading your team.</b>
    ${view.you.role === "leader" && button("Take command", null, takeCommand)}
  </p>`;
}

const Bar = memo(
  (/** @type {{view: View, team: Color, onMenu: (open: boolean) => void}} */ { view, team, onMenu }) =>
    html`<header class="leader-bar">
      <h1 class=${classes(teamOf(view, team).name.length > LONG_NAME && "is-long")}>${named(view, team)}</h1>
      ${view.demo && html`<${WayBack} />`}
      <${Progress} view=${view} />
      <button
        type="button"
        class="button quiet icon-only"
        aria-label="Standings, story and help"
        onClick=${() => onMenu(true)}
      >
        <${Icon} name="menu" />
      </button>
    </header>`,
);

/** Only a tablet has room for this beside the map. */
const Roomy = memo(
  (/** @type {{view: View}} */ { view }) => html`<div class="leader-roomy stack">
    <${Standings} view=${view} />
    <ol class="plain leader-story" aria-label="Latest" tabindex="0">
      ${view.feed
        .slice(-5)
        .reverse()
        .map(({ text }) => html`<li>${text}</li>`)}
    </ol>
  </div>`,
);

/** @param {import("../../ui/screen.js").ScreenProps} props */
function Leader({ view, chart, pending }) {
  const team = /** @type {Color} */ (view.you.team);
  const [drawer, setDrawer] = useState(false);
  useTurnAlert(view, team);
  useEffect(() => void (view.revealed && tellTimeZone()), [view.revealed]);
  // News goes with the first order. Classic's replacements do not count, as their sheet can leave it no room.
  const acted = pending.some(({ type }) => type !== "reinforce" || !view.format.head_counts);
  const Result = RESULTS[view.format.id];
  const playing = view.status === "playing";
  return html`<div class="leader team-${team}">
    <${Bar} view=${view} team=${team} onMenu=${setDrawer} />
    <div class="leader-notices" role="group" aria-label="Notices">
      <${DroppedOrders} chart=${chart} />
      <${Correction} view=${view} />
      <${ComputerLeads} view=${view} team=${team} />
      ${view.clocks.paused &&
        playing &&
        html`<p class="banner" role="status">
          <${Icon} name="pause" />
          <span><b>Paused.</b> Every clock has stopped.</span>
        </p>`}
    </div>
    ${drawer && html`<${Drawer} view=${view} chart=${chart} onClose=${() => setDrawer(false)} />`}
    <main>
      ${view.table?.seats.includes(team)
        ? html`<${LazyTable} view=${view} pending=${pending} />`
        : html`<${CommandPost} view=${view} chart=${chart} pending=${pending} team=${team}>
            ${view.you.role === "player" && html`<${OwnDay} view=${view} chart=${chart} />`}
            <${NextMeeting} view=${view} />
            <${LastFinal} view=${view} />
            <${HeldUp} view=${view} chart=${chart} acted=${acted} />
            <${Result} view=${view} chart=${chart} team=${team} acted=${acted} />
            ${!resting(view) && html`<${NextGame} view=${view} team=${team} />`}
            <${Welcome} view=${view} team=${team} />
            <${Sighted} view=${view} team=${team} acted=${acted} />
            ${playing && html`<${Roomy} view=${view} />`}
          <//>`}
    </main>
  </div>`;
}

mountScreen(Leader);
