// While a team plans scored battles: who picks the main one, and what an attack would meet.
import { BattleSum } from "../show/sum.js";
import { html } from "../ui/preact.js";
import { teamName } from "../ui/words.js";

/** @typedef {import("./post.js").Post} Post */
/** @typedef {import("../types.js").Shapes} Shapes */

/** The territories that the plan picks as main battles. @param {Post["view"]} view */
export const picked = ({ plan }) =>
  plan.flatMap(({ order, pick }) => (pick && order.type === "move" ? order.path.slice(-1) : []));

/** What a game for this territory would be. @param {Post} post @param {string} id */
export const missionAt = ({ view, places }, id) => view.missions[places.get(id)?.continent ?? ""];

/** Who picks the main battle of the team's game. @param {Post} post */
export function whoPicks(post) {
  const { view, team, name } = post;
  const picks = view.picks.filter(({ teams }) => teams.includes(team));
  const [own] = picked(view);
  if (!picks.length) return null;
  if (picks.every((pick) => pick.team !== team)) {
    const rivals = html`<bdi>${teamName(view, picks[0].team)}</bdi>`;
    return html`<b>${rivals} pick the main battle.</b> If they do not attack, your first attack does.`;
  }
  if (!own) return html`<b>Your first attack picks the main battle,</b> which the game decides.`;
  const mission = missionAt(post, own);
  return html`
    <b>Your pick is <bdi>${name(own)}</bdi>.</b> Win ${mission ? html`at <bdi>${mission}</bdi>` : "the game"},
    and you win it.
  `;
}

/**
 * One side before the game, whose bonus is not known yet. A strength that was only sighted has a question mark.
 * @param {Shapes["Sum"]} force @param {number | null} strength
 */
function beforeGame(force, strength) {
  const others = force.terms.filter(({ kind }) => kind !== "units" && kind !== "bonus");
  const figure = strength ?? force.seen;
  const marked = (/** @type {number} */ n) => (strength === null ? `${n}?` : n);
  const units = { kind: "units", label: "strength", value: figure == null ? null : marked(figure) };
  const terms = strength === 0 && others.length ? others : [units, ...others];
  const total = others.reduce((sum, { value }) => sum + (value ?? 0), figure ?? 0);
  return { ...force, terms, power: figure == null || terms.length < 2 ? null : marked(total) };
}

/**
 * The sum in a territory as far as the team may know it, or null where it could fight no battle.
 * @param {Post} post @param {string} id @param {Post["units"][0]} [joining] A unit that might be sent there.
 */
export function targetSum({ view, team, units }, id, joining) {
  if (!Object.hasOwn(view.targets, id)) return null;
  // The team's units are counted where the map shows them, which may be ahead of the server.
  const there = units.filter((unit) => unit.territory === id || unit === joining);
  const own = there.reduce((sum, { strength }) => sum + (strength ?? 0), 0);
  const forces = view.targets[id].forces.map((f) => beforeGame(f, f.team === team ? own : f.strength));
  return html`<${BattleSum} battle=${{ ...view.targets[id], forces }} view=${view} />`;
}

/** An attack of the plan: what will decide it, and its sum. @param {Post} post @param {string} id */
export function attackOn(post, id) {
  const { view, team, name, pending } = post;
  const sum = targetSum(post, id);
  const ours = picked(view).includes(id) && view.picks.some((pick) => pick.team === team);
  const mission = missionAt(post, id);
  const decider = ours
    ? html`your pick. ${mission ? html`<bdi>${mission}</bdi>` : "The game"} decides it.`
    : "the game’s winner adds 3.";
  return sum && html`<p><b><bdi>${name(id)}</bdi>:</b> ${pending.length ? "sending…" : decider}</p>${sum}`;
}
