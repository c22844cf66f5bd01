// The plan that the form edits.
import { COLORS } from "../../ui/team.js";
import { counted } from "../../ui/words.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {Pick<Shapes["TeamPlan"], "color"> & Partial<Shapes["TeamPlan"]>} Team */
/** @typedef {Partial<Shapes["Rules"]>} Rules */
/**
 * @typedef {{name?: string, map: string, teams: Team[], rules: Rules, opening?: "homes" | "fronts",
 *   missions?: import("../../missions/mission-form.js").Mission[],
 *   position?: Shapes["Position"] | null, meetings?: import("../../season/schedule.js").Meeting[]}} Plan
 */
/** @typedef {(changes: Partial<Plan> | ((plan: Plan) => Partial<Plan>)) => void} Change */
/** @typedef {{plan: Plan, change: Change}} Props */

/** @param {Team} team */
export const titleOf = ({ name, color }) => name ?? color[0].toUpperCase() + color.slice(1);

/** @param {Pick<Plan, "teams">} plan */
export const playersOf = ({ teams }) => teams.flatMap((team) => team.players ?? []);

/** @param {Plan} plan @param {{name: string}} map */
export const summaryOf = (plan, map) =>
  `${counted(plan.teams.length, "team")} · ${counted(playersOf(plan).length, "player")} · \u2068${map.name}\u2069`;

/**
 * The server lists Classic first, and any game that no other format sets is one of its bouts.
 * @param {Rules} rules @param {Shapes["PlannerDefaults"]} usual
 */
export const formatOf = ({ game }, { formats }) =>
  formats.find(({ sets }) => sets.game === game) ?? formats[0];

/** Names make no difference to the planner. A team of people with none is given `size`. @param {Plan} plan */
export const nameless = (plan, size = 0) => ({
  ...plan,
  name: undefined,
  teams: plan.teams.map(({ color, home, computer, players }) => {
    return { color, home, computer, players: Array(players?.length || (computer ? 0 : size)).fill("Player") };
  }),
});

/** @param {Team[]} teams */
export const homeless = (teams) => teams.map((team) => ({ ...team, home: null }));

/**
 * The plan after some changes. Fronts are drawn afresh for another number of teams, since fair homes depend on
 * it. A position fits only its own board.
 * @param {Plan} plan @param {Partial<Plan>} changes @returns {Plan}
 */
export function changed(plan, changes) {
  const next = { ...plan, ...changes };
  const differs = (/** @type {(plan: Plan) => unknown} */ part) => String(part(plan)) !== String(part(next));
  if (next.opening === "fronts" && differs(({ teams }) => teams.length)) next.teams = homeless(next.teams);
  if (differs(({ map, opening, teams }) => [map, opening, teams.map(({ home }) => home)]))
    next.position = null;
  if (next.rules.game !== "scored") next.missions = undefined;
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

/** A team takes another colour, and a team that had that colour takes its old one. @param {Team} team */
export const recolored =
  ({ color: from }, /** @type {Team["color"]} */ to) =>
  (/** @type {Plan} */ plan) => {
    const swap = (/** @type {Team["color"]} */ color) => (color === from ? to : color === to ? from : color);
    const { units = [], owners = {} } = plan.position ?? {};
    return {
      teams: plan.teams.map((team) => ({ ...team, color: swap(team.color) })),
      position: plan.position && {
        units: units.map((unit) => ({ ...unit, team: swap(unit.team) })),
        owners: Object.fromEntries(Object.entries(owners).map(([id, color]) => [id, swap(color)])),
      },
    };
  };

/** The other teams, with each of this one's players in the smallest. @param {Team[]} teams @param {Team} gone */
export function without(teams, gone) {
  const rest = teams
    .filter((team) => team !== gone)
    .map((team) => ({ ...team, players: [...(team.players ?? [])] }));
  const led = rest.some((team) => !team.computer) ? rest.filter((team) => !team.computer) : rest;
  for (const name of gone.players ?? []) {
    led
      .reduce((least, team) => (team.players.length < least.players.length ? team : least))
      .players.push(name);
  }
  return rest;
}

/** So many teams: the first of these, then new ones in free colours. @param {Team[]} teams @param {number} count */
export function resized(teams, count) {
  const free = COLORS.filter((color) => !teams.some((team) => team.color === color));
  return /** @type {Team[]} */ ([...teams, ...free.map((color) => ({ color }))]).slice(0, count);
}
