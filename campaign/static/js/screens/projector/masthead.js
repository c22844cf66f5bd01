// The top of the screen: whose turn it is, who is waited for, the round and the time left.
import { when } from "../../season/dates.js";
import { ordersClose, resting } from "../../season/next-meeting.js";
import { useFittedType } from "../../show/fit.js";
import { usePage } from "../../show/paging.js";
import { useClock } from "../../ui/clock.js";
import { Wordmark } from "../../ui/controls.js";
import { birthdayWish } from "../../ui/players.js";
import { classes, html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { teamName } from "../../ui/words.js";
import { Digits } from "./digits.js";
import { onTheFields } from "./fields.js";

/** @typedef {{view: import("../../types.js").View}} Props */

/** The headline names this many teams that are still planning. The standings show them all. */
const NAMED = 2;
const SECONDS_A_FIELD = 6;
const PLAYING = { moves: "The plans are carried out, one move at a time.", battles: "The scores are in." };

/** @param {Props["view"]} view */
function whoPicks(view) {
  const names = [...new Set(view.picks.map(({ team }) => teamName(view, team)))];
  const what = view.picks.length > 1 ? "battles" : "battle";
  return `${new Intl.ListFormat("en-GB").format(names)} pick the main ${what} with their first attack.`;
}

/** What is going on, or what each field's game is for. @param {Props["view"]} view */
function headlines(view) {
  const season = resting(view);
  if (season) {
    const next = `Next meeting: ${when(season.meeting.starts)}. ${ordersClose(season) || ""}`;
    return [[season.closed, next].filter(Boolean).join(" ")];
  }
  if (view.picks.length) return [whoPicks(view)];
  if (view.planning && view.decisions.length > NAMED) return ["Leaders, plan your moves in secret."];
  const now = onTheFields(view).map(({ game }) => game.id);
  const games = view.games.filter(({ id, scores }) => now.includes(id) && !scores);
  if (!games.length) return [view.waiting_text];
  return games.map(({ field, headline }) => (now.length > 1 ? `Field ${field}: ${headline}` : headline));
}

/** @param {Props & {part?: keyof PLAYING}} props */
function Headline({ view, part }) {
  // A wish takes its turn only while nobody is on a field.
  const calm = view.format.together ? view.planning : !view.battle && view.status !== "finished";
  const wish = calm && birthdayWish(view);
  const texts = part ? [PLAYING[part]] : [...headlines(view), ...(wish ? [wish] : [])];
  useFittedType();
  return html`<span data-fit>${texts[usePage(texts.length, SECONDS_A_FIELD)]}</span>`;
}

/** @param {Props & {part?: keyof PLAYING}} props The `part` of the round that is being played out. */
export function Masthead({ view, part }) {
  const { turn, round, rules, status, season } = view;
  const planning = view.planning && part !== "moves" && !resting(view);
  return html`<header class=${classes("masthead", turn && `team-${turn}`)}>
    <h1><${Wordmark} /><bdi data-fit>${view.name}</bdi></h1>
    ${turn &&
      html`<p key=${turn} class="masthead-turn team-fill display" data-fit>
        <small>Turn</small>
        <${TeamName} color=${turn} name=${teamName(view, turn)} />
      </p>`}
    ${planning && html`<p class="masthead-planning display">Planning <${Deadline} view=${view} /></p>`}
    <p class="masthead-waiting">
      <${Headline} view=${view} part=${part} />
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
