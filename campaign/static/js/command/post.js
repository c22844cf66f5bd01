// One team's command post: the map, and a sheet that asks the one thing needed now.
import { send } from "../live.js";
import { GameMap, homesOf } from "../map/map.js";
import { PlanArrows } from "../map/plan-arrows.js";
import { useClock } from "../ui/clock.js";
import { Icon } from "../ui/icons.js";
import { classes, html, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../ui/preact.js";
import { container } from "../ui/size.js";
import { fallBack, regroup, reinforce, sendUnit, stance } from "./decisions.js";
import { orders } from "./orders.js";
import { around } from "./parts.js";
import { awaitingPlans, ReadyMarks, routes, useEmptyReinforce } from "./plan.js";
import { numbering, sending, withPending } from "./queued.js";
import { Scouted } from "./scouted.js";
import { watching } from "./watching.js";

/** The zoom buttons stand beside the map, where they cover no unit. */
const ZOOM_RAIL = { right: 48 };
/** When the clock runs out, a tap that was on its way must not answer the next question. */
const GUARD_MS = 1200;
/** @type {Question} */
const OPENING = { title: "A new round", body: html`<p class="post-sending">Opening your plan…</p>` };
const measured = container({
  wide: (width, height) => width > height && width >= 32,
  low: (width, height) => width > height && height < 28,
  short: (width, height) => width <= height && height <= 44,
});

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Color} Color */
/** @typedef {import("../outbox.js").Command} Command */
/**
 * What has been picked but not yet ordered.
 * @typedef {{unit?: number, step?: string, shares?: Record<string, number>, focus?: string[], scouted?:
 *   string, attacked?: string}} Draft
 */
/**
 * All that a question is put from.
 * @typedef {object} Post
 * @property {View} view As it will be once the pending orders are accepted.
 * @property {import("../types.js").Chart} chart
 * @property {View["units"]} units The team's own.
 * @property {Color} team
 * @property {Command[]} pending The team's own.
 * @property {number} given How many of this turn's orders stand, counting the pending ones.
 * @property {unknown[]} unsettled The numbers of the units that the pending orders change.
 * @property {Map<string, import("../map/geometry.js").Territory>} places
 * @property {(id: string) => string} name A territory's.
 * @property {Draft} draft
 * @property {(draft: Draft) => void} pick
 * @property {(command: object, next?: Draft) => void} give
 */
/** @typedef {{title: unknown, body: unknown, map?: Partial<import("../map/map.js").MapProps>}} Question */

/** What this screen may order for the team now. @param {View} view @param {Color} team */
export const choicesOf = (view, team) => (view.computers[team] ? undefined : view.choices[team]);

/** @param {Post} post @returns {Question} */
function question(post) {
  const choices = choicesOf(post.view, post.team) ?? {};
  if (choices.reinforce) return reinforce(post, choices.reinforce);
  if (choices.orders) return orders(post, choices.orders);
  if (choices.stance) return stance(post, choices.stance);
  if (choices.send) return sendUnit(post, choices.send);
  if (choices.fall_back) return fallBack(post, choices.fall_back);
  if (choices.regroup) return regroup(post, choices.regroup);
  if (choices.reopen) return awaitingPlans(post, true);
  return watching(post, !!choices.roll && !!decisionOf(post.view, post.team));
}

/**
 * The team's open decision, if it has one. Nobody is asked to roll for first turn where teams plan together.
 * @param {View} view @param {Color} team
 */
export const decisionOf = (view, team) =>
  view.decisions.find(
    (decision) => decision.on === team && !(view.format.together && decision.for === "roll"),
  );

/**
 * Where the action is: the battle, or whoever moves and the fight that has just ended.
 * @param {Post} post
 * @param {number} width
 */
function sceneOf({ view, team, places }, width) {
  if (view.status === "finished") return null;
  if (view.battle) return around(places, width, [view.battle.territory]);
  if (view.stakes.length)
    return around(
      places,
      width,
      view.stakes.map(({ territory }) => territory),
    );
  const movers = view.units.filter((unit) => unit.team === (view.turn ?? team)).map((unit) => unit.territory);
  const near = around(places, width, movers);
  const fought = view.feed.flatMap((line) => (line.version === view.version && line.bout?.territory) || []);
  return [...fought, ...(choicesOf(view, team) ? near : around(places, width, near))];
}

/** @param {{clock: View["clocks"]["decision"]}} props */
function DecisionClock({ clock }) {
  const { text, left } = useClock(clock);
  return html`<span
    class=${classes("post-clock", (left ?? 0) <= 10 && "is-urgent")}
    role="timer"
    aria-label="Time to decide: ${text}"
  >
    <${Icon} name="clock" />
    ${text}
  </span>`;
}

/** A touch ends the glow that calls the leader, which would delay the tap's answer. @param {Event} event */
function endGlow({ currentTarget }) {
  for (const animation of /** @type {Element} */ (currentTarget).getAnimations({ subtree: true }))
    if (animation instanceof CSSAnimation && animation.animationName === "post-call") animation.finish();
}

/**
 * It is measured while still empty, so that all within it is styled and laid out only once.
 * @param {{look: string, children: unknown}} props
 */
function Measured({ look, children }) {
  const [sized, setSized] = useState(false);
  useLayoutEffect(() => setSized(true), []);
  return html`<div class=${look} ref=${measured} onPointerDown=${endGlow}>${sized && children}</div>`;
}

/** True for a moment after each new `event`. @param {number | false} event */
function useBriefly(event) {
  const [past, setPast] = useState(event);
  useEffect(() => {
    const timer = setTimeout(setPast, GUARD_MS, event);
    return () => clearTimeout(timer);
  }, [event]);
  return !!event && event !== past;
}

/** The draft, which lasts as long as its topic, and the way to change it. @param {string} topic */
function useDraft(topic) {
  const [kept, keep] = useState({ topic, draft: /** @type {Draft} */ ({}) });
  if (kept.topic !== topic) keep({ topic, draft: {} });
  return {
    draft: kept.topic === topic ? kept.draft : {},
    pick: (/** @type {Draft} */ draft) => keep({ topic, draft }),
  };
}

/**
 * Fills its parent, and needs css/command.css. Its children go above the map, or beside it where there is room.
 * @param {import("../ui/screen.js").ScreenProps & {team: Color, children?: unknown}} props
 */
export function CommandPost({ view: confirmed, chart, pending: sent, team, children }) {
  const pending = sent.filter((command) => "team" in command && command.team === team);
  const { view, given, unsettled, closed } = withPending(confirmed, team, pending);
  const places = useMemo(() => new Map(chart.territories.map((place) => [place.id, place])), [chart]);
  // The topic changes with the question, and when a correction changes what there is to share out.
  const { reinforce: due, regroup: survivors, reopen } = choicesOf(view, team) ?? {};
  const topic = JSON.stringify([
    team,
    decisionOf(view, team) ?? (view.planning || view.decisions[0]),
    due ?? survivors,
  ]);
  const opening = useEmptyReinforce(view, team, due);
  const { draft, pick } = useDraft(topic);
  const numbered = numbering(given);

  /** @type {Post} */
  const post = {
    view,
    chart,
    units: view.units.filter((unit) => unit.team === team),
    team,
    pending,
    given,
    unsettled,
    places,
    name: (id) => places.get(id)?.name ?? id,
    draft,
    pick,
    give(order, next = draft) {
      const command = /** @type {Command} */ ({ ...order, team });
      send(reopen ? command : numbered(command), { exact: true });
      pick(next);
    },
  };
  /** @type {Question} */
  const { title, body, map } = closed ? sending(post) : opening ? OPENING : question(post);
  const asked = !!choicesOf(view, team) && !!decisionOf(view, team);
  const outOfTime = view.feed.some(
    (line) => line.kind === "overdue" && line.team === team && line.version === view.version,
  );
  const guarded = useBriefly(outOfTime && view.version);

  // The camera is set once a question, so that a rival's moves never pull the map from under a finger.
  const scene = useMemo(() => sceneOf(post, chart.width), [topic, view.status]);

  // The button that was pressed often goes with its question, and the keyboard must not lose its place.
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (document.activeElement === document.body) sheet.current?.focus({ preventScroll: true });
  }, [topic, draft]);

  return html`<${Measured}
    look=${classes(
      "post",
      `team-${team}`,
      asked && "is-asked",
      (draft.unit || draft.step) && "is-picking",
      view.planning && "is-planning",
      guarded && "is-guarded",
    )}
  >
    <div class="post-grid">
      <div class="post-map">
        <${GameMap}
          chart=${chart}
          owners=${view.owners}
          units=${view.units}
          interactive
          steady
          insets=${ZOOM_RAIL}
          homes=${homesOf(view.teams)}
          active=${view.planning ? team : view.turn}
          battle=${view.battle?.territory}
          battles=${view.stakes}
          missions=${view.missions}
          focus=${draft.focus ?? scene}
          onTerritory=${(/** @type {string} */ scouted) => pick({ ...draft, scouted })}
          ...${map}
        >
          ${view.planning && html`<${PlanArrows} chart=${chart} routes=${routes(view)} />`}
        <//>
        ${draft.scouted && html`<${Scouted} ...${post} />`}
      </div>
      <section
        class="post-sheet"
        aria-label="Orders"
        aria-busy=${pending.length > 0}
        ref=${sheet}
        tabindex="-1"
      >
        <header>
          <h2 aria-live="polite">${title}</h2>
          ${view.planning && asked && !due && !draft.unit && html`<${ReadyMarks} view=${view} />`}
          ${view.clocks.decision && html`<${DecisionClock} clock=${view.clocks.decision} />`}
        </header>
        <div class="post-body" tabindex=${asked ? null : 0}>${body}</div>
      </section>
      <div class="post-aside">${children}</div>
    </div>
  <//>`;
}
