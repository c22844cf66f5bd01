// Before a game: its mission, who has the advantage, and the roles.
import { useFittedType } from "../../show/fit.js";
import { usePage } from "../../show/paging.js";
import { Icon } from "../../ui/icons.js";
import { commandersAt, playersNamed } from "../../ui/players.js";
import { html } from "../../ui/preact.js";
import { TeamMark } from "../../ui/team.js";
import { hasBegun, onTheFields } from "./fields.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("../../types.js").Shapes} Shapes */

/** About as long as a briefing takes to read aloud. */
const SECONDS_EACH = 20;

/** The games that are next on their fields, and have a mission to be told. @param {View} view */
const toBrief = (view) => onTheFields(view).filter((call) => call.briefing && !hasBegun(call));

/** @param {View} view @param {string} team @param {number[]} players */
const side = (view, team, players) =>
  html`<${TeamMark} color=${team} />${"\u00a0"}<strong>${playersNamed(view, players)}</strong>${" "}`;

/** Who leads each side into the game's main battle. @param {{view: View, game: Shapes["ScoredGame"]}} props */
function Commanders({ view, game }) {
  const sides = game.teams.flatMap((team) => {
    const commanders = commandersAt(view, team, game.main ?? null);
    return commanders.length ? side(view, team, commanders) : [];
  });
  return sides.length > 0 && html`<p class="briefing-role"><b>In command</b> ${sides}</p>`;
}

/** Each role once, with the teams that have it. @param {{view: View, roles: Shapes["TeamRole"][]}} props */
const Roles = ({ view, roles }) =>
  [...new Set(roles.map(({ name }) => name))].map((name) => {
    const holders = roles.filter((role) => role.name === name);
    return html`<p class="briefing-role">
      <b><bdi>${name}</bdi>${holders[0].count > 1 && ` × ${holders[0].count}`}</b> ${holders[0].duty}${" "}
      ${holders.map(({ team, players = [] }) => side(view, team, players))}
    </p>`;
  });

/** @param {{view: View}} props */
export function Briefing({ view }) {
  const calls = toBrief(view);
  const { game, briefing } = calls[usePage(calls.length, SECONDS_EACH)] ?? {};
  useFittedType();
  if (!briefing) return null;
  return html`<section key=${game.id} class="briefing" aria-label="Mission" data-fit>
    <p class="eyebrow">${onTheFields(view).length > 1 ? `Mission on field ${game.field}` : "Mission"}</p>
    <h2><${Icon} name="flag" /> <bdi>${briefing.mission}</bdi></h2>
    <p>${briefing.text}</p>
    <${Commanders} view=${view} game=${game} />
    <${Roles} view=${view} roles=${briefing.roles} />
    ${briefing.advantage &&
      html`<p class="briefing-advantage team-${game.advantage}">${briefing.advantage}</p>`}
  </section>`;
}
