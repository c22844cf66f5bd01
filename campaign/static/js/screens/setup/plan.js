// The plan that the form edits.
import { COLORS } from "../../ui/team.js";
import { counted } from "../../ui/words.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {Pick<Shapes["TeamPlan"], "color"> & Partial<Shapes["TeamPlan"]>} Team */
/** @typedef {Partial<Shapes["Rules"]>} Rules */
/**
 * @typedef {{name?: string, map: string, teams: Team[], rules: Rules, opening?: "homes" | "fronts",
 *   position?: Shapes["Position"] | null, meetings?: import("../../season/schedule.js").Meeting[]}} Plan
 */
/** @typedef {(changes: Partial<Plan> | ((plan: Plan) => Partial<Plan>)) => void} Change */
/** @typedef {{plan: Plan, change: Change}} Props */

/** @param {Team} team */
export const titleOf = ({ name, color }) => name ?? color[0].toUpperCase() + color.slice(1);

/** @param {Plan} plan @param {{name: string}} map */
export function summaryOf({ teams }, map) {
  const players = teams.flatMap((team) => team.players ?? []).length;
  return `${counted(teams.length, "team")} · ${counted(players, "player")} · \u2068${map.name}\u2069`;
}

/** @param {Team[]} teams */
export const homeless = (teams) => teams.map((team) => ({ ...team, home: null }));

/**
 * The plan after some changes. Fronts are drawn afresh for other teams or another format, since fair homes
 * depend on both. A position fits only its own board.
 * @param {Plan} plan @param {Partial<Plan>} changes @returns {Plan}
 */
export function changed(plan, changes) {
  const next = { ...plan, ...changes };
  const differs = (/** @type {(plan: Plan) => unknown} */ part) => String(part(plan)) !== String(part(next));
  const otherFormat = !changes.teams && differs(({ opening, rules }) => [opening, rules.game === "scored"]);
  if (next.opening === "fronts" && (otherFormat || differs(({ teams }) => teams.map(({ color }) => color)))) {
    next.teams = homeless(next.teams);
  }
  if (differs(({ map, opening, teams }) => [map, opening, teams.map(({ home }) => home)]))
    next.position = null;
  if (next.meetings && !next.rules.together) {
    next.meetings = next.meetings.map((meeting) => ({ ...meeting, orders_until: null }));
  }
  return next;
}

/** Homes on one map mean nothing on another. @param {Plan} plan @param {string} map @returns {Plan} */
export const onMap = (plan, map) => (map === plan.map ? plan : { ...plan, map, teams: homeless(plan.teams) });

/** @param {string} color @param {Partial<Team>} changes */
export const ofTeam = (color, changes) => (/** @type {Plan} */ plan) => ({
  teams: plan.teams.map((team) => (team.color === color ? { ...team, ...changes } : team)),
});

/** @param {Rules} changes */
export const ofRules = (changes) => (/** @type {Plan} */ plan) => ({ rules: { ...plan.rules, ...changes } });

/** So many teams: the first of these, then new ones in free colours. @param {Team[]} teams @param {number} count */
export function resized(teams, count) {
  const free = COLORS.filter((color) => !teams.some((team) => team.color === color));
  return /** @type {Team[]} */ ([...teams, ...free.map((color) => ({ color }))]).slice(0, count);
}
