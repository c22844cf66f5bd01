// Paper Tigers: the table, and beside it the step being told or the question being asked.
import { counted } from "../../ui/words.js";
import { percent } from "../../planner/words.js";
import { Dialog } from "../../ui/controls.js";
import { classes, html, useLayoutEffect, useState } from "../../ui/preact.js";
import { distance } from "../geometry.js";
import { Grip, Surface } from "../surface.js";
import { centreOf, Counter, EnemyOfficers, Tag, Tracer } from "./counters.js";
import { Ground } from "./ground.js";
import { addCard, Officers, PANELS, Verdict } from "./panels.js";
import { StepReport, useSteps } from "./steps.js";

/** @import {Draft, Formation, Play, Point, Step} from "./types.js" */

/**
 * The nearest point to `to` that is within reach.
 * @param {Point} from
 * @param {Point} to
 * @param {number} reach
 * @returns {Point}
 */
function towards([x, y], to, reach) {
  const share = Math.min(1, reach / distance([x, y], to));
  return [x + (to[0] - x) * share, y + (to[1] - y) * share];
}

/** @param {Formation} formation @param {Point} to @returns {Formation} */
function shifted(formation, to) {
  const [x, y] = centreOf(formation);
  const pieces = formation.pieces.map((piece) => ({
    ...piece,
    at: /** @type {Point} */ ([piece.at[0] + to[0] - x, piece.at[1] + to[1] - y]),
  }));
  return { ...formation, pieces };
}

/** What dragging a formation does just now, if anything. @param {Play} play @param {Formation} formation */
function dragging({ board: { phase, offer }, changeDraft, act }, { id, kind }) {
  if (offer?.formation === id && offer.reach) {
    return (/** @type {Point} */ to) =>
      changeDraft({ moving: { id, to: towards(offer.at, to, offer.reach) } });
  }
  if (phase !== "deploy" && !(phase === "cards" && kind === "commander")) return undefined;
  return async (/** @type {Point} */ to, /** @type {boolean} */ dropped) => {
    changeDraft({ hint: "", moving: { id, to } });
    if (!dropped) return;
    await act({ type: "place", formation: id, to });
    changeDraft({ moving: undefined }); // Cards may have been laid meanwhile.
  };
}

/** @param {{play: Play, formation: Formation, asking: boolean, step?: Step}} props */
function Unit({ play, formation, asking, step }) {
  const { board, draft, names } = play;
  const { id, enemy } = formation;
  const team = enemy ? board.enemy : board.player;
  const shown = asking && draft.moving?.id === id ? shifted(formation, draft.moving.to) : formation;
  const laid = (step ?? board).orders.filter((order) => order.formation === id).map((order) => order.card);
  const played = step?.formation === id && step.card ? [step.card] : [];
  const cards = step ? [...played, ...laid] : [...laid, ...Array(draft.cards?.[id] ?? 0).fill(null)];
  const hurt = formation.pieces.filter((piece) => piece.damaged).length;
  const label =
    `${formation.name} of ${names[team]}${hurt ? `, ${hurt} damaged` : ""}` +
    `${cards.length ? `, cards: ${cards.length}` : ""}`;
  const onDrag = asking && !enemy ? dragging(play, formation) : undefined;
  const onTap = asking && !enemy && board.phase === "cards" ? () => addCard(play, id, true) : undefined;
  const active = (step ?? board.offer)?.formation === id;
  const counters = html`<g
    class=${classes(`team-${team}`, active && "tg-active", shown !== formation && "tg-held")}
  >
    ${shown.pieces.map((piece) => html`<${Counter} key=${piece.id} piece=${piece} />`)}
  </g>`;
  return html`
    ${onDrag || onTap
      ? html`<${Grip} id=${id} at=${centreOf(shown)} label=${label} onDrag=${onDrag} onTap=${onTap}>
          ${counters}
        <//>`
      : html`<g role="img" aria-label=${label}>${counters}</g>`}
    <g class="team-${team}" aria-hidden="true"><${Tag} formation=${shown} cards=${cards} /></g>
  `;
}

/** What is drawn under the counters while the player decides. @param {{play: Play}} props */
function Guides({ play: { board, draft } }) {
  const { width, depth = 0, deployment = 0 } = board.measures;
  if (board.phase === "deploy")
    return html`<rect class="tg-zone" y=${depth - deployment} width=${width} height=${deployment} />`;
  if (!board.offer) return null;
  const { at, reach, short_reach, shots } = board.offer;
  return html`
    <circle class="tg-zone" cx=${at[0]} cy=${at[1]} r=${reach} />
    <circle class="tg-zone is-sure" cx=${at[0]} cy=${at[1]} r=${short_reach} />
    ${draft.moving
      ? html`<path class="tg-way" d="M${at}L${draft.moving.to}" />`
      : shots.map(
          ({ start, end, odds }) => html`<${Tracer} start=${start} end=${end} label=${percent(odds)} />`,
        )}
  `;
}

/** @param {Omit<Play, "draft" | "changeDraft">} props */
export function Board(props) {
  const { board, seat, names } = props;
  const [reading, setReading] = useState(false);
  const { step, index, goTo, formations } = useSteps(board, reading);
  const journal = [...board.journal].reverse();
  useLayoutEffect(() => {
    props.onAnimating?.(!!step);
    return () => props.onAnimating?.(false);
  }, [!step]);
  const { turn } = step ?? board;
  const count = (/** @type {boolean} */ theirs) =>
    formations.filter(({ enemy = false, kind }) => enemy === theirs && kind !== "commander").length;
  // A draft outlives a placing, which tells no step, but not a card or a turn.
  const question = [board.verdicts.length, board.turn, board.phase, board.orders.length].join();
  const [kept, keep] = useState({ question, draft: /** @type {Draft} */ ({}) });
  /** @type {Play} */
  const play = {
    ...props,
    draft: kept.question === question ? kept.draft : {},
    changeDraft: (changes) =>
      keep((was) => ({ question, draft: { ...(was.question === question && was.draft), ...changes } })),
  };
  const panel = PANELS[board.phase];
  const asking = !step && seat === board.player && !!panel;
  const mover = asking && board.offer && formations.find(({ id }) => id === board.offer?.formation);
  const aim = mover ? dragging(play, mover) : undefined;

  return html`<div class="tg" data-phase=${step ? "telling" : board.phase} data-serial=${board.serial}>
    <header class="tg-status small">
      <b class="display">${turn ? `Turn ${turn} of ${board.turns}` : board.title || "Paper Tigers"}</b>
      <span class="muted grow">
        ${board.battles > 1 &&
          `Battle ${Math.min(board.verdicts.length + Number(board.phase !== "between"), board.battles)} ` +
            `of ${board.battles} · `}
        Units ${count(false)} v ${count(true)}
        ${turn > 0 && !step && ` · Reserve\u00a0${board.reserve}`}
      </span>
      <button type="button" class="button quiet" onClick=${() => setReading(true)}>Dispatches</button>
    </header>
    <${Surface}
      width=${board.measures.width}
      height=${board.measures.depth}
      margin=${0.6}
      label="The table"
      turn=${(/** @type {boolean} */ tall) => (tall ? 90 : 0)}
      onTap=${aim}
    >
      <${Ground} ...${board} />
      <${EnemyOfficers} team=${board.enemy} formations=${formations} />
      ${asking && html`<${Guides} play=${play} />`}
      ${step?.tracers?.map((tracer) => html`<${Tracer} ...${tracer} />`)}
      ${formations.map(
        (formation) =>
          html`<${Unit}
            key=${formation.id}
            play=${play}
            formation=${formation}
            asking=${asking}
            step=${step}
          />`,
      )}
    <//>
    <section class="tg-panel stack" aria-label="Your company" tabindex="0">
      ${step
        ? html`
            <div class="tg-pacing">
              <button type="button" class="button" onClick=${() => goTo(index - 1)}>Back</button>
              <button type="button" class="button" onClick=${() => goTo(index + 1)}>Next</button>
              <button type="button" class="button" onClick=${() => goTo(Infinity)}>Skip ahead</button>
            </div>
            <div role="status"><${StepReport} step=${step} board=${board} /></div>
          `
        : asking
          ? panel?.(play)
          : panel && board.phase !== "between"
            ? html`
                <p><bdi>${names[board.player]}</bdi> to play. ${board.goal}</p>
                <${Officers} corps=${board.corps} />
              `
            : html`<${Verdict} board=${board} />`}
    </section>
    ${reading &&
      html`<${Dialog} title="Dispatches" onClose=${() => setReading(false)}>
        <p>
          ${board.goal} The enemy has ${board.enemy_reserve} in reserve, and can call on${" "}
          ${counted(board.pool[0], "squad")}
          ${" "}and ${counted(board.pool[1], "vehicle")}.
          ${" "}<a href="/rules/tigers/" target="_blank">How to play</a>
        </p>
        <${Officers} corps=${board.corps} />
        ${journal.length > 0 && html`<h3>What has happened, newest first</h3>`}
        ${journal.map((step) => html`<${StepReport} step=${step} board=${board} />`)}
      <//>`}
  </div>`;
}
