// Homes: tapped on the map, picked from a list, or drawn.
import { call } from "../../api.js";
import { GameMap } from "../../map/map.js";
import { Problem, useAction } from "../../officials/host.js";
import { Icon } from "../../ui/icons.js";
import { html, useMemo, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { useQuery } from "../../query.js";
import { useChart } from "./maps.js";
import { titleOf } from "./plan.js";

/** @typedef {import("./plan.js").Team} Team */
/** @typedef {import("../../types.js").Shapes} Shapes */

/** The wheel goes on scrolling the form; a pinch still zooms. @param {WheelEvent} event */
const scrollPast = (event) => event.ctrlKey || event.stopPropagation();

/** @param {import("./plan.js").Props & {map: Shapes["ListedMap"]}} props */
export function Homes({ map, plan: { teams }, change }) {
  const { answer: chart, problem } = useChart(map);
  const [picked, pick] = useState("");
  const action = useAction();
  const placing = teams.find(({ color }) => color === picked) ?? teams[0];
  const homes = Object.fromEntries(teams.flatMap(({ home, color }) => (home ? [[home, color]] : [])));
  /** @param {Team[]} teams @returns {Promise<Shapes["Drawn"]>} */
  const ask = (teams) => call("POST", "/homes/", { map: map.id, teams });
  const checked = useQuery(
    () => ask(teams.map(({ color, home }) => ({ color, home }))),
    [JSON.stringify(homes), teams.length],
  );
  /** @param {(team: Team) => string | null | undefined} homeOf */
  const house = (homeOf) =>
    change(({ teams }) => ({ teams: teams.map((team) => ({ ...team, home: homeOf(team) })) }));
  /** A team whose home is taken gets the taker's old one. @param {Team} mover @param {string | null} home */
  const settle = (mover, home) =>
    house((team) =>
      team.color === mover.color ? home : home && team.home === home ? mover.home : team.home,
    );
  /** @param {string} home */
  function tapped(home) {
    settle(placing, home);
    pick(teams[(teams.indexOf(placing) + 1) % teams.length].color);
  }
  async function draw() {
    const drawn = await ask(teams.map(({ color }) => ({ color })));
    house(({ color }) => drawn.homes[color]);
  }
  const places = useMemo(
    () => [...(chart?.territories ?? [])].sort((a, b) => a.name.localeCompare(b.name)),
    [chart],
  );
  return html`
    <div class="row wrap spread">
      <p class="setup-prompt" role="status">
        Tap the map to give <strong><${TeamName} color=${placing.color} name=${titleOf(placing)} /></strong> a
        home.
      </p>
      <button type="button" class="button" onClick=${() => action.run(draw)}>
        <${Icon} name="dice" /> Draw homes
      </button>
    </div>
    <div class="setup-board" onWheelCapture=${scrollPast}>
      ${chart &&
        html`<${GameMap} chart=${chart} owners=${homes} homes=${homes} interactive onTerritory=${tapped} />`}
    </div>
    <div class="grid setup-homes">
      ${teams.map(
        (team) => html`<label key=${team.color} class="field">
          <span>
            <span class="visually-hidden">Home of${" "}</span>
            <${TeamName} color=${team.color} name=${titleOf(team)} />
          </span>
          <select
            value=${team.home ?? ""}
            onFocus=${() => pick(team.color)}
            onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ e) =>
              settle(team, e.currentTarget.value || null)}
          >
            <option value="">Drawn at random</option>
            ${places.map(({ id, name }) => html`<option key=${id} value=${id}>${name}</option>`)}
          </select>
        </label>`,
      )}
    </div>
    <${Problem} text=${problem || action.problem || checked.problem} />
    ${checked.answer?.warnings.map(
      (text) => html`<p class="banner" role="status"><${Icon} name="warning" />${text}</p>`,
    )}
  `;
}
