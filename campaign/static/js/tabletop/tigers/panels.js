// The question that each phase asks of the player.
import { percent } from "../../planner/words.js";
import { html } from "../../ui/preact.js";
import { counted } from "../../ui/words.js";
import { CardFace, LooseCard } from "./cards.js";
import { signed } from "./counters.js";
import { modifiersOf } from "./steps.js";

/** @import {Officer, Play, View} from "./types.js" */

/** @param {Play} play @param {unknown} label @param {Parameters<Play["act"]>[0]} action */
const order = ({ act, pending }, label, action, look = "") =>
  html`<button
    type="button"
    class="button ${look}"
    aria-disabled=${pending}
    onClick=${() => pending || act(action)}
  >
    ${label}
  </button>`;

/** @param {Play} play */
const cardsLeft = ({ board, draft }) =>
  board.hand - Object.values(draft.cards ?? {}).reduce((sum, count) => sum + count, 0);

/**
 * One more card on a unit, or with `cycle`, none again once it can take no more.
 * @param {Play} play
 * @param {number} id
 */
export function addCard(play, id, cycle = false) {
  const { board, draft, changeDraft } = play;
  if (board.formations.find((formation) => formation.id === id)?.kind === "commander") {
    return changeDraft({ hint: "Cards go on platoons and vehicles. The commander can be dragged." });
  }
  const count = draft.cards?.[id] ?? 0;
  const room = cardsLeft(play) > 0 && count < Number(board.measures.cards_each);
  const hint = room || cycle ? "" : `A unit takes ${board.measures.cards_each} cards at most.`;
  changeDraft({ hint, cards: { ...draft.cards, [id]: room ? count + 1 : cycle ? 0 : count } });
}

/** @param {Play} play */
const deploy = (play) =>
  html`
    <h2>Deploy</h2>
    <p>${play.board.goal} Drag your units within the pale strip.</p>
    <div class="tg-actions">${order(play, "Begin", { type: "ready" }, "primary")}</div>
  `;

/** It says where the cards that are left will go, since the reserve has a limit. @param {Play} play */
function turnOverLabel(play) {
  const left = cardsLeft(play);
  const kept = Math.min(left, Number(play.board.measures.reserve) - play.board.reserve);
  const fates = [kept > 0 && `${kept} to the reserve`, left > kept && `${left - kept} discarded`];
  return left ? `Turn over, with ${fates.filter(Boolean).join(" and ")}` : "Turn them over";
}

/** @param {Play} play */
function cards(play) {
  const { draft } = play;
  const left = cardsLeft(play);
  return html`
    <h2>Place your cards</h2>
    <p role="status">
      ${draft.hint || "Drag a card on to a unit, or tap the unit. Each card is one move or one volley."}
    </p>
    <div class="tg-hand" role="img" aria-label="${left} to place">
      ${Array.from(
        { length: left },
        (_, i) => html`<${LooseCard} key=${i} onDrop=${(/** @type {number} */ id) => addCard(play, id)} />`,
      )}
    </div>
    <div class="tg-actions">
      ${order(play, turnOverLabel(play), { type: "assign", cards: draft.cards ?? {} }, left ? "" : "primary")}
    </div>
  `;
}

/** @param {Play} play */
function orders(play) {
  const { board, draft, changeDraft } = play;
  if (!board.offer) return null;
  const { formation, need, shots, why_no_shot, reach, short_reach, move_odds, can_leave } = board.offer;
  const heading = html`<h2 class="row">
    <${CardFace} card=${board.orders[0].card} team=${board.player} />
    <span>
      ${board.formations.find(({ id }) => id === formation)?.name} <small class="muted">needs ${need}</small>
    </span>
  </h2>`;
  if (draft.moving) {
    return html`
      ${heading}
      <p>
        <b>${percent(move_odds)}</b> to move up to ${reach} in. Otherwise it goes ${short_reach} in at most.
      </p>
      <div class="tg-actions">
        <button type="button" class="button" onClick=${() => changeDraft({ moving: undefined })}>
          Take back
        </button>
        ${order(play, "Move here", { type: "move", to: draft.moving.to }, "primary")}
      </div>
    `;
  }
  return html`
    ${heading}
    ${shots.map(
      (shot) =>
        html`<p class="small">
          <b>${percent(shot.odds)}</b> to hit <bdi>${shot.target}</bdi>
          ${modifiersOf(shot.modifiers)}
        </p>`,
    )}
    <p class="small">${why_no_shot} ${reach > 0 && "To move, drag it or tap the table."}</p>
    <div class="tg-actions">
      ${order(play, "Hold", { type: "hold" })}
      ${can_leave && order(play, "Withdraw", { type: "leave" })}
      ${shots.length > 0 && order(play, "Shoot", { type: "shoot" }, "primary")}
    </div>
  `;
}

/** @param {Play} play */
function recover(play) {
  const { formations, reserve } = play.board;
  const hurt = formations.flatMap(({ enemy, pieces }) =>
    enemy ? [] : pieces.filter((piece) => piece.damaged),
  );
  return html`
    <h2>Recover</h2>
    <p>Pick a piece. Each try costs a reserve card, and you have ${reserve}.</p>
    <div class="tg-traits">
      ${hurt.map((piece) =>
        order(play, html`<bdi>${piece.name}</bdi>`, { type: "recover", piece: piece.id }, "small"),
      )}
    </div>
    <div class="tg-actions">${order(play, "End the turn", { type: "ready" })}</div>
  `;
}

/** @param {Play} play */
const between = (play) =>
  html`
    <${Verdict} board=${play.board} />
    <div class="tg-actions">${order(play, "Next battle", { type: "ready" }, "primary")}</div>
  `;

/** @param {{board: View}} props */
export const Verdict = ({ board: { steps, verdicts, battles, corps } }) =>
  html`
    <p><b>${steps.at(-1)?.text}</b>${battles > 1 && ` So far: ${verdicts.join(", ")}.`}</p>
    <${Officers} corps=${corps} />
  `;

/** @param {{corps: View["corps"]}} props */
export const Officers = ({ corps: { commander, leaders = [] } }) =>
  html`<ul class="plain small" aria-label="Your officers">
    ${[commander, ...leaders].map(
      (who) =>
        who &&
        html`<li>
          <b><bdi>${who.name}</bdi> ${signed(who.modifier)}</b>${" "}
          <span class="muted">${[...who.traits, service(who)].filter(Boolean).join(", ")}</span>
        </li>`,
    )}
  </ul>`;

const service = (/** @type {Officer} */ { battles }) =>
  battles && `${counted(battles, "battle")} behind them`;

/** @type {Record<string, ((play: Play) => unknown) | undefined>} */
export const PANELS = { deploy, cards, orders, recover, between };
