// Between this tablet's games: the last scores, and the line-ups to kit up.
import { useClock } from "../../../ui/clock.js";
import { html, useState } from "../../../ui/preact.js";
import { Equipment } from "../limits.js";
import { Battles } from "./battles.js";
import { FieldPicker } from "./field.js";
import { latestGames, Results } from "./results.js";
import { Lineup, TeamCard } from "./team.js";

/** @typedef {import("./field.js").Call} Call */
/** @typedef {import("../../../types.js").View} View */

/** @param {import("../main.js").PanelProps & {children?: unknown}} props The children are the map. */
export function Round({ view, chart, field, onCorrect, children }) {
  const [changing, setChanging] = useState(false);
  const doing = view.planning ? "Kit up" : "Waiting for the other games";
  const battles = (view.planning && view.last_round?.battles) || [];
  const away = (/** @type {Call} */ { game }) => Number(game.field !== field.number);
  const open = view.calls.filter(({ game }) => !game.scores).sort((a, b) => away(a) - away(b));
  return html`<div class="stack round" role="region" aria-label="The round's games">
    <div class="row wrap">
      <h2 class="grow">
        ${field.number ? doing : "Which field is this tablet at?"}
      </h2>
      <${FieldPicker} field=${field} />
      <button class="button" onClick=${() => setChanging(true)}>Taggers and fields</button>
    </div>
    <${Results} view=${view} games=${latestGames(view)} onCorrect=${onCorrect} />
    ${battles.length > 0 &&
      html`<details>
        <summary>How each battle went</summary>
        <${Battles} view=${view} chart=${chart} battles=${battles} />
      </details>`}
    ${open.map(
      (call) => html`<${Called} key=${call.game.id} view=${view} call=${call} fields=${field.count} />`,
    )}
    <${SittingOut} view=${view} />
    ${children}
    ${changing && html`<${Equipment} view=${view} onClose=${() => setChanging(false)} />`}
  </div>`;
}

/** With too few taggers, the referee must be able to say who goes without. @param {{view: View}} props */
function SittingOut({ view: { sitting_out, players } }) {
  const left = players.filter(({ id }) => sitting_out.includes(id));
  if (!left.length) return null;
  return html`<p class="small sitting-out">
    <strong>Sitting this round out:</strong>
    ${left.map(({ label }, n) => [n ? ", " : " ", html`<bdi>${label}</bdi>`])}
  </p>`;
}

/** @param {{view: View, call: Call, fields: number}} props */
function Called({ view, call, fields }) {
  const { game, sides } = call;
  const clock = useClock(call.clock);
  if (game.dice)
    return html`<p class="banner">Too few teams have players, so dice throw this round's scores.</p>`;
  const waits = view.calls.some(({ game: other }) => other.heat < game.heat && !other.scores);
  return html`<section class="stack called-game" data-game=${game.id}>
    <p class="row spread">
      <span class="eyebrow">
        ${waits ? "Then" : clock.started ? "Now" : "Next"}
        ${fields > 1 && ` on field ${game.field}`} · game ${game.id}
      </span>
      ${clock.started
        ? html`<strong class="numeric">${clock.over ? "Awaits its scores" : clock.text}</strong>`
        : html`<span class="muted small">Tap a name to swap</span>`}
    </p>
    <div class="game-teams" data-teams=${game.teams.length}>
      ${game.teams.map(
        (color) => html`<${TeamCard} key=${color} view=${view} color=${color} players=${sides[color]}>
          <${Lineup} view=${view} call=${call} color=${color} />
        <//>`,
      )}
    </div>
  </section>`;
}
