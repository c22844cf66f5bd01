// The top of the screen: whose turn it is, who is waited for, the round and the time left.
import { when } from "../../season/dates.js";
import { ordersClose, resting } from "../../season/next-meeting.js";
import { useClock } from "../../ui/clock.js";
import { Wordmark } from "../../ui/controls.js";
import { classes, html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { teamName } from "../../ui/words.js";
import { Digits } from "./digits.js";

/** @typedef {{view: import("../../types.js").View}} Props */

/** The headline names this many teams that are still planning. The standings show them all. */
const NAMED = 2;

/** @param {Props["view"]} view @param {boolean} moving */
function headline(view, moving) {
  const [{ games, stakes, waiting_text }, season] = [view, resting(view)];
  if (moving) return "The plans are carried out, one move at a time.";
  if (season) return `Next meeting: ${when(season.meeting.starts)}. ${ordersClose(season) || ""}`;
  if (view.planning && view.waiting.length > NAMED) return "Leaders, plan your moves in secret.";
  if (!games.length) return waiting_text;
  return stakes.length ? "The better your team scores, the harder its units fight." : "The games are on.";
}

/** @param {Props & {moving: boolean}} props */
export function Masthead({ view, moving }) {
  const { turn, round, rules, status, season } = view;
  const planning = view.planning && !moving && !resting(view);
  return html`<header class=${classes("masthead", turn && `team-${turn}`)}>
    <h1><${Wordmark} /><bdi data-fit>${view.name}</bdi></h1>
    ${turn &&
      html`<p key=${turn} class="masthead-turn team-fill display" data-fit>
        <small>Turn</small>
        <${TeamName} color=${turn} name=${teamName(view, turn)} />
      </p>`}
    ${planning && html`<p class="masthead-planning display">Planning <${Deadline} view=${view} /></p>`}
    <p class="masthead-waiting">
      <span data-fit>${headline(view, moving)}</span>
      ${!planning && html`<${Deadline} view=${view} />`}
    </p>
    <dl class="masthead-figures">
      ${status !== "setup" &&
        html`<div>
          <dt>Round</dt>
          <dd class="display">${round}${rules.rounds && html`<small>${" "}/ ${rules.rounds}</small>`}</dd>
        </div>`}
      ${season &&
        html`<div>
          <dt>${season.open ? "Meeting" : "Next meeting"}</dt>
          <dd class="display">${season.number}<small>${" "}/ ${season.count}</small></dd>
        </div>`}
      ${(!season || season.open) && html`<${TimeLeft} view=${view} />`}
    </dl>
  </header>`;
}

/** @param {Props} props */
function TimeLeft({ view: { clocks, status } }) {
  const finished = status === "finished";
  const { text, left, over } = useClock(finished ? { ...clocks.campaign, limit: null } : clocks.campaign);
  return html`<div class=${classes(over && "is-over")}>
    <dt>${left === null ? "Time played" : over ? "Time is up" : "Time left"}</dt>
    <dd class="display">${over ? "Last round" : html`<${Digits} text=${text} />`}</dd>
  </div>`;
}

/** @param {Props} props */
function Deadline({ view: { clocks } }) {
  const { text, left } = useClock(clocks.decision);
  return (
    left !== null &&
    html`<b class=${classes("display", left <= 10 && "is-over")}><${Digits} text=${text} /></b>`
  );
}
