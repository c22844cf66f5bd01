// The board that a plan opens with.
import { call } from "../../api.js";
import { GameMap } from "../../map/map.js";
import { useQuery } from "../../query.js";
import { html } from "../../ui/preact.js";
import { useChart } from "./maps.js";

/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("../../types.js").Shapes} Shapes */

/** Only what decides the opening. @param {Plan} plan */
const essentials = ({ map, opening, teams, rules: { units, ghosts, game, together }, position }) => ({
  ...{ map, opening, position },
  teams: teams.map(({ color, home }) => ({ color, home })),
  rules: { units: units || 1, ghosts: ghosts || 0, unit_size: 100, game, together },
});

/** The server draws the homes that the plan leaves out. @param {Plan} plan */
export function useOpening(plan) {
  const body = essentials(plan);
  /** @returns {Promise<Shapes["Drawn"]>} */
  const ask = () => call("POST", "/homes/", body);
  return useQuery(ask, [JSON.stringify(body)]);
}

/** @param {Plan} plan @param {(team: import("./plan.js").Team) => string | null | undefined} homeOf */
export const withHomes = ({ teams }, homeOf) => ({
  teams: teams.map((team) => ({ ...team, home: homeOf(team) })),
});

/**
 * Draws other homes, and gives the change to make. It is none if the board has changed meanwhile.
 * @param {Plan} plan
 */
export async function drawHomes(plan) {
  const teams = plan.teams.map(({ color }) => ({ color }));
  const unlike = new URLSearchParams(plan.teams.flatMap(({ home }) => (home ? [["unlike", home]] : [])));
  const { homes } = await call("POST", `/homes/?${unlike}`, essentials({ ...plan, teams, position: null }));
  return (/** @type {Plan} */ now) =>
    now.map === plan.map && now.opening === plan.opening ? withHomes(now, ({ color }) => homes[color]) : {};
}

/** The wheel goes on scrolling the form; a pinch still zooms. @param {WheelEvent} event */
const scrollPast = (event) => event.ctrlKey || event.stopPropagation();

/**
 * @param {{map: Shapes["ListedMap"], opening?: Partial<Shapes["Drawn"]> | null,
 *   onTerritory?: (id: string) => void}} props
 */
export function OpeningMap({ map, opening, onTerritory }) {
  const { answer: chart, problem } = useChart(map);
  const homes = Object.fromEntries(Object.entries(opening?.homes ?? {}).map(([team, home]) => [home, team]));
  return html`<div class="setup-board" onWheelCapture=${scrollPast}>
    ${chart
      ? html`<${GameMap}
          chart=${chart}
          owners=${opening?.owners ?? homes}
          units=${opening?.units ?? []}
          homes=${homes}
          interactive=${!!onTerritory}
          onTerritory=${onTerritory}
        />`
      : problem}
  </div>`;
}
