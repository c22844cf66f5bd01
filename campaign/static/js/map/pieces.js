// All that stands on the board and keeps its size on screen: names, tokens, piles and lit territories.
import { Icon } from "../ui/icons.js";
import { classes, html } from "../ui/preact.js";
import { describeUnit, Strength, TeamMark, Token } from "../ui/team.js";
import { layOut } from "./layout.js";

/** @typedef {import("../ui/team.js").Unit} Unit */
/** A territory that can be tapped now. @typedef {{kind: string, badge?: string | number, label?: string}} Light */

/** @type {Record<string, [import("../ui/icons.js").IconName, string]>} */
const KINDS = {
  move: ["arrow", "Move to"],
  attack: ["swords", "Attack"],
  refuge: ["flag", "Retreat to"],
  pick: ["plus", "Choose"],
};

/** @param {{team: string, number: number}} unit */
export const unitId = ({ team, number }) => `${team}-${number}`;

/** A team's units in one territory, when there is no room to show each. @param {{units: Unit[]}} props */
function Pile({ units }) {
  const [{ team }] = units;
  const known = units.every((unit) => unit.strength != null);
  return html`<span class="token pile team-${team}" aria-hidden="true">
    <${TeamMark} color=${team} /><${TeamMark} color=${team} /><${TeamMark} color=${team} />
    <span class="token-number">×${units.length}</span>
    ${units.some((unit) => unit.defending) && html`<${Icon} name="shield" />`}
    ${known && html`<${Strength} strength=${units.reduce((sum, unit) => sum + (unit.strength ?? 0), 0)} />`}
  </span>`;
}

/** @param {import("./map.js").MapProps & {survey: import("./geometry.js").Survey, view: import("./camera.js").View, opened?: string}} props */
export function Pieces({ survey, view, units = [], owners = {}, homes = {}, lit = {}, ...props }) {
  const { round, selected, active, battle, onUnit } = props;
  const tappable = (/** @type {Unit} */ unit) => !!onUnit && (!active || unit.team === active);
  const isSelected = (/** @type {Unit} */ unit) => !!selected && unitId(unit) === unitId(selected);
  const plates = new Map(Object.entries(lit).map(([id, { badge = "" }]) => [id, String(badge).length]));
  if (battle && !plates.has(battle)) plates.set(battle, 0);
  const opened = units.find(isSelected)?.territory ?? props.opened ?? battle ?? undefined;
  const layout = layOut(survey, view, { units, plates, homes, tappable, opened });

  /** @param {import("./geometry.js").Point} point */
  const at = ({ x, y }, dx = 0, dy = 0) => ({
    left: `${(100 * x) / survey.chart.width}%`,
    top: `${(100 * y) / survey.chart.height}%`,
    transform: `translate(${Math.round(dx)}px, ${Math.round(dy)}px) translate(-50%, -50%)`,
  });

  const continents = layout.continents.map(({ id, name, bonus, color, members, full, ...point }) => {
    const [holder, ...others] = new Set(members.map((place) => owners[place.id]));
    return html`<span key=${id} class="map-continent" style=${{ ...at(point), "--continent": color }}>
      ${holder && !others.length && html`<${TeamMark} color=${holder} />`}
      ${full && html`<bdi>${name}</bdi>`}<b>${bonus < 0 ? bonus : `+${bonus}`}</b>
    </span>`;
  });

  const labels = layout.labels.map(
    ({ place, lines, dx, dy }) => html`<span key=${place.id} class="map-label" style=${at(place, dx, dy)}>
      ${homes[place.id] && html`<span class="team-${homes[place.id]}"><${Icon} name="home" /></span>`}
      <bdi>${lines.join("\n")}</bdi>
    </span>`,
  );

  const badges = layout.badges.map(({ place, dx, dy }) => {
    const style = at(place, dx, dy);
    if (!Object.hasOwn(lit, place.id)) {
      return html`<span key=${place.id} class="map-plate is-battle" style=${style} role="img" aria-label="Battle in ${place.name}">
        <span><${Icon} name="swords" /></span>
      </span>`;
    }
    const { kind, badge = "", label } = lit[place.id];
    const [icon, verb] = KINDS[kind] ?? KINDS.pick;
    return html`<button key=${place.id} type="button" class="map-plate is-${kind}" style=${style} data-place=${place.id}
      data-territory=${place.id} aria-label=${label ?? `${verb} ${place.name} ${badge}`.trim()}>
      <span><${Icon} name=${icon} />${badge}</span>
    </button>`;
  });

  // A fixed order keeps each token's element where it is in the page, which is what lets it glide.
  const tokens = layout.tokens
    .sort((a, b) => a.units[0].team.localeCompare(b.units[0].team) || a.units[0].number - b.units[0].number)
    .map(({ place, units: cell, dx, dy }) => {
      const [unit, piled] = [cell[0], cell.length > 1];
      const ready = unit.team === active && cell.some(({ steps }) => steps);
      const tap = tappable(unit);
      const Tag = tap ? "button" : "span";
      return html`<${Tag} key=${unitId(unit)} type=${tap ? "button" : null} role=${tap ? null : "img"}
        class=${classes("map-piece", ready && "is-ready", isSelected(unit) && "is-selected")}
        style=${at(place, dx, dy)} data-place=${place.id}
        data-unit=${piled ? null : unitId(unit)} data-pile=${piled ? cell.map(unitId).join(" ") : null}
        aria-pressed=${tap && !piled ? isSelected(unit) : null}
        aria-label="${piled ? `${cell.length} ${unit.team} units` : describeUnit(unit)}, in ${place.name}">
        ${piled ? html`<${Pile} units=${cell} />` : html`<${Token} unit=${unit} round=${round} />`}
      <//>`;
    });

  return html`<div style=${{ fontSize: `${layout.font}px`, "--token": `${layout.size}px` }}>
    <div aria-hidden="true">${continents}</div>
    <div aria-hidden="true">${labels}</div>
    <div>${tokens}</div>
    <div>${badges}</div>
  </div>`;
}
