// A round's scored games: each field's clock and count of tags, and the players who are called.
import { resting } from "../../season/next-meeting.js";
import { useFittedType } from "../../show/fit.js";
import { heldSoFar } from "../../show/holds.js";
import { usePage } from "../../show/paging.js";
import { digits, useClock } from "../../ui/clock.js";
import { Icon } from "../../ui/icons.js";
import { classes, html } from "../../ui/preact.js";
import { TeamMark, TeamName } from "../../ui/team.js";
import { placeName, teamName } from "../../ui/words.js";
import { Called } from "./bout.js";
import { Digits } from "./digits.js";
import { Fixtures } from "./fixtures.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("../../types.js").Chart} Chart */
/** @typedef {import("../../types.js").Shapes["Call"]} Call */
/** @typedef {{call: Call, color: string, places: Call["lineup"]}} Side */

/** More names than this would be too small for the back of the room, so they take turns. */
const PAGE = { letters: 340, sides: 4, seconds: 6 };

/** @param {Call} call */
const isOver = ({ game }) => game.scores != null;
/** @param {Call} call */
export const hasBegun = ({ clock, tags }) =>
  (!!clock && (clock.since !== null || clock.used !== 0)) || Object.values(tags).some(Boolean);

/** The game that each field is playing or waiting for, or else its last. @param {View} view */
export function onTheFields({ calls }) {
  return [...new Set(calls.map(({ game }) => game.field))].sort().map((field) => {
    const own = calls.filter(({ game }) => game.field === field);
    return own.find((call) => !isOver(call)) ?? own[own.length - 1];
  });
}

/** A game's sides stay on one page if they fit on one. @param {Call[]} calls */
function pagesOf(calls) {
  const fits = (/** @type {Side[]} */ sides) =>
    sides.length <= PAGE.sides &&
    sides.flatMap(({ places }) => places).reduce((sum, { name }) => sum + (name?.length ?? 0) + 3, 0) <=
      PAGE.letters;
  /** @type {Side[][]} */
  const pages = [];
  for (const call of calls) {
    const sides = call.game.teams
      .map((color) => ({
        call,
        color,
        places: call.lineup.filter(({ team, name }) => team === color && name),
      }))
      .filter(({ places }) => places.length);
    for (const group of fits(sides) ? [sides] : sides.map((side) => [side])) {
      const last = pages.at(-1);
      if (last && fits([...last, ...group])) last.push(...group);
      else if (group.length) pages.push(group);
    }
  }
  return pages;
}

/** @param {{view: View, chart: Chart}} props */
export function Fields({ view, chart }) {
  const season = resting(view);
  if (season) return html`<${Fixtures} view=${view} season=${season} />`;
  const now = onTheFields(view);
  const waiting = view.calls.filter((call) => !isOver(call) && !hasBegun(call));
  const due = waiting.filter((call) => now.includes(call));
  const pages = pagesOf(view.planning || !due.length ? waiting : due);
  return html`<section class=${classes("fields", pages.length > 0 && "is-calling")} aria-label="Games">
    <ol class="plain" data-fields=${now.length}>
      ${now.map(
        (call) =>
          html`<${Field}
            key=${call.game.field}
            view=${view}
            chart=${chart}
            call=${call}
            brief=${!!pages.length}
          />`,
      )}
    </ol>
    ${pages.length > 0 && html`<${Lineups} view=${view} pages=${pages} now=${now} />`}
  </section>`;
}

/** @param {{view: View, chart: Chart, call: Call, brief: boolean}} props */
function Field({ view, chart, call, brief }) {
  const { game, briefing } = call;
  const prize = [game.main && placeName(chart, game.main), briefing?.mission].filter(Boolean);
  return html`<li class="field-card" data-field=${game.field}>
    <${FieldClock} call=${call} planning=${view.planning} />
    <${Scoreboard} key=${brief} view=${view} call=${call} brief=${brief} />
    ${prize.length > 0 &&
      html`<p class="field-prize display truncate" data-fit key="prize ${brief}">
        <${Icon} name=${game.main ? "swords" : "flag"} />
        ${prize.map((words) => html`${" "}<bdi>${words}</bdi>`)}
      </p>`}
  </li>`;
}

/** Each team's score, its count of tags, or its hold clock. @param {{view: View, call: Call, brief: boolean}} props */
function Scoreboard({ view, call, brief }) {
  const { game, tags } = call;
  const timed = call.briefing?.tool === "hold" && hasBegun(call);
  const { holder, seconds } = heldSoFar(call, useClock(timed ? call.clock : null));
  useFittedType();
  /** @param {string} team */
  function figure(team) {
    if (game.scores) return html`<b>${game.scores[team]?.toLocaleString() ?? "–"}</b>`;
    if (timed) return html`<b><${Digits} text=${digits(seconds[team])} /></b>`;
    return Object.keys(tags).length > 0 && html`<b>${tags[team] ?? 0}</b>`;
  }
  return html`<ul class="field-teams plain display" data-fit>
    ${game.teams.map(
      (color) => html`<li class=${classes(`team-${color}`, timed && color === holder && "is-holding")}>
        ${brief
          ? html`
              <${TeamMark} color=${color} />
              <span class="visually-hidden">${teamName(view, color)}</span>
            `
          : html`<${TeamName} color=${color} name=${teamName(view, color)} />`}
        ${figure(color)}
      </li>`,
    )}
  </ul>`;
}

/** @param {{call: Call, planning: boolean}} props */
function FieldClock({ call: { game, clock }, planning }) {
  const { text, started, running, over, left, countdown } = useClock(clock);
  const waiting = game.dice ? "Dice decide" : planning ? "Kit up!" : "To the field!";
  const playing = over ? "Time!" : running ? "Playing" : started ? "Stopped" : waiting;
  const state = !game.scores ? playing : Object.keys(game.scores).length ? "Over" : "Void";
  return html`<header>
    <div>
      <h2>Field ${game.field}</h2>
      <p class=${classes("field-state display", !running && "is-calling")}>${state}</p>
    </div>
    ${clock &&
      !game.dice &&
      html`<p class=${classes("field-clock display", started && left !== null && left <= 10 && "is-over")}>
        <${Digits} text=${countdown ? `${countdown}` : text} />
      </p>`}
  </header>`;
}

/** @param {{view: View, pages: Side[][], now: Call[]}} props */
function Lineups({ view, pages, now }) {
  const page = usePage(pages.length, PAGE.seconds);
  useFittedType();
  const label = (/** @type {Call} */ call) =>
    [!now.includes(call) && "Later", now.length > 1 && `Field ${call.game.field}`]
      .filter(Boolean)
      .join(" · ");
  return html`<div class="lineups">
    ${pages[page].map(
      ({ call, color, places }) => html`<div
        key="${call.game.id} ${color} ${pages[page].length}"
        class="team-${color}"
      >
        <h3 data-fit>
          ${label(call) && html`<span class="lineup-field team-fill">${label(call)}</span>`}
          <${TeamName} color=${color} name=${teamName(view, color)} />
        </h3>
        <${Called} places=${places} />
      </div>`,
    )}
    ${pages.length > 1 && html`<p class="lineup-page">${page + 1}/${pages.length}</p>`}
  </div>`;
}
