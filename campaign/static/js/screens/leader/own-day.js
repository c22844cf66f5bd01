// A player's own day. The players of a team share one key, so each phone is told once whose it is.
import { call, page } from "../../api.js";
import { button } from "../../command/parts.js";
import { fixture, gamesOf } from "../../command/scored.js";
import { everyTab } from "../../memory.js";
import { useQuery } from "../../query.js";
import { resting } from "../../season/next-meeting.js";
import { Dialog } from "../../ui/controls.js";
import { birthdayWish } from "../../ui/players.js";
import { html, useState } from "../../ui/preact.js";
import { counted, placeName, teamName } from "../../ui/words.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("../../types.js").Chart} Chart */
/** @typedef {View["players"][0]} Person */

const STORE = `player-${page.campaign}`;
const AWAY = {
  resting: "You are resting. Tell the referee when you are ready.",
  absent: "Tell the referee that you are here.",
  left: "The referee has you down as gone home.",
};

/** When and where this player plays next. @param {View} view @param {Person} player */
function nextGame(view, { id, team, presence }) {
  if (view.status !== "playing" || resting(view)) return null;
  if (presence !== "present") return AWAY[presence];
  const inBout = view.lineup.find(({ player }) => player === id);
  if (inBout) {
    const guest = inBout.guest && html`, for <bdi>${teamName(view, inBout.team)}</bdi>`;
    return inBout.mark === "in" ? html`<b>You are in this bout</b>${guest}.` : "Your bout is over.";
  }
  const games = gamesOf(view, team);
  const own = games.find(({ lineup }) => lineup.some(({ player }) => player === id));
  if (own) return fixture(view, team, own.game);
  return view.sitting_out.includes(id) ? "You have a break this round." : null;
}

/** What is theirs to do now. @param {{view: View, chart: Chart, player: Person}} props */
function Duties({ view, chart, player: { id, team } }) {
  const roles = view.calls.flatMap(({ briefing }) => briefing?.roles ?? []);
  const units = view.units.filter(
    (unit) => unit.team === team && view.parts.commanders[team][unit.number] === id,
  );
  return html`
    ${roles
      .filter(({ players }) => players?.includes(id))
      .map(({ name, duty }) => html`<p><b>You are the <bdi>${name}</bdi>.</b> ${duty}</p>`)}
    ${units.map(
      ({ number, territory }) =>
        html`<p><b>You command unit ${number}</b>, in <bdi>${placeName(chart, territory)}</bdi>.</p>`,
    )}
  `;
}

/** @param {{view: View, player: Person}} props */
function SoFar({ view, player }) {
  // A change to a plan or a clock changes nothing here, and is not in the feed.
  const inputs = [
    player.id,
    player.bouts,
    view.feed.at(-1)?.version,
    view.status === "finished" && view.version,
  ];
  const { answer, about } = useQuery(() => call("GET", `players/${player.id}/deeds/`), inputs);
  const { game, games } = view.format;
  const deeds = /** @type {string[]} */ ((about?.[0] === player.id && answer) || []);
  return html`
    ${player.bouts > 0 && html`<p>You have played ${counted(player.bouts, game, games)}.</p>`}
    ${deeds.length > 0 && html`<p class="small" data-deeds>${deeds.join(" · ")}</p>`}
  `;
}

/** @param {{view: View, chart: Chart}} props */
export function OwnDay({ view, chart }) {
  const [id, setId] = useState(() => everyTab.recall(STORE, 0));
  const [asking, setAsking] = useState(false);
  const team = view.players.filter((player) => player.team === view.you.team && !player.erased);
  const player = team.find((player) => player.id === id);
  /** @param {Person} chosen */
  function choose(chosen) {
    everyTab.remember(STORE, chosen.id);
    setId(chosen.id);
    setAsking(false);
  }
  if (!team.length) return null;
  return html`<section class="leader-news leader-day" aria-label="Your day">
    ${player
      ? html`<div class="grow">
          <div class="row">
            <h2 class="grow"><bdi>${player.label}</bdi></h2>
            ${button("Not you?", null, () => setAsking(true), "quiet")}
          </div>
          ${view.parts.birthdays.length > 0 && html`<p>${birthdayWish(view)}</p>`}
          <p role="status">${nextGame(view, player)}</p>
          <${Duties} view=${view} chart=${chart} player=${player} />
          <${SoFar} view=${view} player=${player} />
        </div>`
      : html`
          <p class="grow">Pick your name to see your own day.</p>
          ${button("Who are you?", null, () => setAsking(true), "primary")}
        `}
    ${asking &&
      html`<${Dialog} title="Who are you?" onClose=${() => setAsking(false)}>
        ${team.map((one) => button(html`<bdi>${one.label}</bdi>`, null, () => choose(one), "post-option"))}
      <//>`}
  </section>`;
}
