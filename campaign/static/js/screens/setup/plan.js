// The plan that the form edits.
import { COLORS } from "../../ui/team.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {Pick<Shapes["TeamPlan"], "color"> & Partial<Shapes["TeamPlan"]>} Team */
/** @typedef {Partial<Shapes["Rules"]>} Rules */
/** @typedef {{name?: string, map: string, teams: Team[], rules: Rules, opening?: "homes" | "fronts"}} Plan */
/** @typedef {(changes: Partial<Plan> | ((plan: Plan) => Partial<Plan>)) => void} Change */
/** @typedef {{plan: Plan, change: Change}} Props */

/** @type {Plan} */
export const FRESH = {
  map: "world",
  teams: [{ color: "red" }, { color: "blue" }],
  rules: { units: 5, ghosts: 0, fog: true, rounds: 10, minutes: 180, hold_minutes: 5, bout_minutes: 10 },
};

/** @param {Team} team */
export const titleOf = ({ name, color }) => name ?? color[0].toUpperCase() + color.slice(1);

/** Homes on one map mean nothing on another. @param {Plan} plan @param {string} map @returns {Plan} */
export const onMap = (plan, map) =>
  map === plan.map ? plan : { ...plan, map, teams: plan.teams.map((team) => ({ ...team, home: null })) };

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
