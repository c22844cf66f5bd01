// A player's own day. The players of a team share one key, so each phone is told once whose it is.
import { page } from "../../api.js";
import { button } from "../../command/parts.js";
import { fixture, gamesOf } from "../../command/scored.js";
import { everyTab } from "../../memory.js";
import { resting } from "../../season/next-meeting.js";
import { Dialog } from "../../ui/controls.js";
import { html, useState } from "../../ui/preact.js";
import { counted, teamName } from "../../ui/words.js";

/** @typedef {import("../../types.js").View} View */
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

/** @param {{view: View}} props */
export function OwnDay({ view }) {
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
  const { game, games } = view.format;
  return html`<section class="leader-news leader-day" aria-label="Your day">
    ${player
      ? html`<div class="grow">
          <h2><bdi>${player.label}</bdi></h2>
          <p role="status">${nextGame(view, player)}</p>
          ${player.bouts > 0 && html`<p>You have played ${counted(player.bouts, game, games)}.</p>`}
        </div>`
      : html`<p class="grow">Pick your name to see your own day.</p>`}
    ${button(player ? "Not you?" : "Who are you?", null, () => setAsking(true), player ? "quiet" : "primary")}
    ${asking &&
      html`<${Dialog} title="Who are you?" onClose=${() => setAsking(false)}>
        ${team.map((one) => button(html`<bdi>${one.label}</bdi>`, null, () => choose(one), "post-option"))}
      <//>`}
  </section>`;
}
