// The opening, and its homes: tapped on the map, picked from a list, or drawn.
import { Select } from "../../officials/fields.js";
import { Problem, useAction } from "../../officials/host.js";
import { Icon } from "../../ui/icons.js";
import { html, useLayoutEffect, useMemo, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { useChart } from "./maps.js";
import { drawHomes, OpeningMap, useOpening, withHomes } from "./opening.js";
import { homeless, titleOf } from "./plan.js";

/** @typedef {import("./plan.js").Team} Team */
/** @typedef {import("../../types.js").Shapes} Shapes */

const OPENINGS = [
  ["fronts", "Fronts: the map is shared out"],
  ["homes", "Homes: every unit starts at home"],
];

/** @param {import("./plan.js").Props & {map: Shapes["ListedMap"]}} props */
export function Homes({ map, plan, change }) {
  const { teams } = plan;
  const { answer: chart } = useChart(map);
  const [picked, pick] = useState("");
  const action = useAction();
  const placing = teams.find(({ color }) => color === picked) ?? teams[0];
  const homes = Object.fromEntries(teams.flatMap(({ home, color }) => (home ? [[color, home]] : [])));
  const checked = useOpening(plan);
  const [fronts, drawn] = [plan.opening === "fronts", checked.stale ? null : checked.answer];
  // The fronts on show must be those that are played, so the homes drawn for them go into the plan.
  useLayoutEffect(() => {
    if (fronts && drawn && teams.some(({ home }) => !home)) setHomes(({ color }) => drawn.homes[color]);
  }, [drawn]);
  /** @param {(team: Team) => string | null | undefined} homeOf */
  const setHomes = (homeOf) => change((now) => withHomes(now, homeOf));
  /** A team whose home is taken gets the taker's old one. @param {Team} mover @param {string | null} home */
  const giveHome = (mover, home) =>
    setHomes((team) =>
      team.color === mover.color ? home : home && team.home === home ? mover.home : team.home,
    );
  /** @param {string} home */
  function tapped(home) {
    giveHome(placing, home);
    pick(teams[(teams.indexOf(placing) + 1) % teams.length].color);
  }
  const draw = async () => change(await drawHomes(plan));
  const places = useMemo(
    () => [...(chart?.territories ?? [])].sort((a, b) => a.name.localeCompare(b.name)),
    [chart],
  );
  return html`
    <div class="grid setup-games">
      <${Select}
        label="Opening"
        options=${OPENINGS}
        value=${plan.opening ?? "homes"}
        onChange=${(/** @type {any} */ opening) => change({ opening, teams: homeless(teams) })}
      />
    </div>
    ${plan.position &&
      html`<p class="banner">
        This campaign starts from a position. Other teams, homes or maps replace it.
      </p>`}
    <div class="row wrap spread">
      <p class="setup-prompt" role="status">
        Tap the map to give <strong><${TeamName} color=${placing.color} name=${titleOf(placing)} /></strong> a
        home.
      </p>
      <button type="button" class="button" onClick=${() => action.run(draw)}>
        <${Icon} name="dice" /> ${fronts ? "Draw again" : "Draw homes"}
      </button>
    </div>
    <${OpeningMap}
      map=${map}
      opening=${((fronts || plan.position) && drawn) || { homes }}
      onTerritory=${tapped}
    />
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
              giveHome(team, e.currentTarget.value || null)}
          >
            <option value="">Drawn at random</option>
            ${places.map(({ id, name }) => html`<option key=${id} value=${id}>${name}</option>`)}
          </select>
        </label>`,
      )}
    </div>
    <${Problem} text=${action.problem || checked.problem} />
    ${checked.answer?.warnings.map(
      (text) => html`<p class="banner" role="status"><${Icon} name="warning" />${text}</p>`,
    )}
  `;
}
