// A game's mission: its briefing to read aloud, how to judge it, and changing it for another.
import { send } from "../../../live.js";
import { Dialog } from "../../../ui/controls.js";
import { Icon } from "../../../ui/icons.js";
import { commandersAt, playersNamed } from "../../../ui/players.js";
import { html, useState } from "../../../ui/preact.js";
import { spoken, teamsSpoken } from "../prompt.js";
import { Lineup, TeamCard } from "./team.js";

/** @typedef {{view: import("../../../types.js").View, call: import("./field.js").Call}} Props */
/** @typedef {NonNullable<Props["call"]["briefing"]>} Mission */

const SCORED_BY = { pad: "Typed scores", tags: "+1 counters", hold: "Hold clocks", winner: "Just who won" };

/** It stands in the tool's place until the game starts. @param {Props & {onSkip: () => void}} props */
export const Briefing = ({ view, call, onSkip }) =>
  html`<div class="briefing">
    <section class="briefing-card stack" aria-label="The briefing" tabindex="0">
      <${MissionCard} view=${view} call=${call} />
      <button class="button" onClick=${onSkip}>Enter the result without the clock</button>
    </section>
    <div class="briefing-teams" role="region" aria-label="The line-ups" tabindex="0">
      ${call.game.teams.map(
        (color) => html`<${TeamCard} key=${color} view=${view} color=${color} players=${call.sides[color]}>
          <${Lineup} view=${view} call=${call} color=${color} />
        <//>`,
      )}
    </div>
  </div>`;

/** @param {Props & {open?: boolean}} props */
function MissionCard({ view, call, open }) {
  const { text, advantage, roles, props, setup, judging } = /** @type {Mission} */ (call.briefing);
  return html`
    ${(setup || props.length > 0) &&
      html`<p class="small">
        <span class="eyebrow">Set up</span> ${props.length > 0 && html`${spoken(props)}.`} ${setup}
      </p>`}
    <div class="briefing-aloud">
      <p class="eyebrow">Read aloud</p>
      <p>${text}</p>
      <${Commanders} view=${view} call=${call} />
      <${Roles} view=${view} roles=${roles} />
      ${advantage && html`<p><strong>${advantage}</strong></p>`}
    </div>
    ${judging.length > 0 &&
      html`<details class="briefing-rules" open=${open}>
        <summary>How to judge it</summary>
        <ul class="small">${judging.map((rule) => html`<li>${rule}</li>`)}</ul>
      </details>`}
  `;
}

/**
 * Each role is read out once, however many teams have it.
 * @param {{view: Props["view"], roles: Mission["roles"]}} props
 */
const Roles = ({ view, roles }) =>
  [...new Map(roles.map(({ name, duty }) => [name, duty]))].map(([name, duty]) => {
    const holders = roles
      .filter((role) => role.name === name)
      .map(
        ({ team, players = [] }, at) =>
          html`${at > 0 && ","} ${playersNamed(view, players)} for ${teamsSpoken(view, [team])}`,
      );
    return html`<p><strong><bdi>${name}</bdi>:${holders}.</strong> ${duty}</p>`;
  });

/** Who leads each side into the game's main battle. @param {Props} props */
function Commanders({ view, call: { game } }) {
  const sides = game.teams
    .map((team) => ({ team, players: commandersAt(view, team, game.main ?? null) }))
    .filter(({ players }) => players.length > 0)
    .map(({ team, players }) => {
      const verb = players.length > 1 ? "command" : "commands";
      return html`
        <strong>${playersNamed(view, players)}</strong> ${verb} for ${teamsSpoken(view, [team])}.${" "}
      `;
    });
  return sides.length > 0 && html`<p>${sides}</p>`;
}

/** Shows the card again at any time, and offers the rest of the deck. @param {Props} props */
export function MissionButton({ view, call }) {
  const [open, setOpen] = useState(false);
  const { id, mission } = call.game;
  const title = mission ?? "Plain game";
  /** @param {string | null} name @param {string} about */
  function choice(name, about) {
    const pick = () => {
      if (name !== mission) send({ type: "pick_mission", game: id, mission: name });
      setOpen(false);
    };
    return html`<button class="button game" aria-pressed=${name === mission} onClick=${pick}>
      <strong><bdi>${name ?? "Plain game"}</bdi></strong> <small>${about}</small>
    </button>`;
  }
  return html`
    <button class="button mission-button" aria-label="Mission: ${title}" onClick=${() => setOpen(true)}>
      <${Icon} name="flag" />
      <bdi>${title}</bdi>
    </button>
    ${open &&
      html`<${Dialog} wide title=${title} onClose=${() => setOpen(false)}>
        ${call.briefing && html`<${MissionCard} open view=${view} call=${call} />`}
        <h3>Play another mission instead</h3>
        <div class="games mission-choices">
          ${Object.entries(view.deck).map(([name, tool]) => choice(name, SCORED_BY[tool]))}
          ${choice(null, "The best score per player wins")}
        </div>
      <//>`}
  `;
}
