// All that stands on the board and keeps its size on screen: names, tokens, piles and lit territories.
import { Icon } from "../ui/icons.js";
import { classes, html, memo, useEffect, useMemo, useState } from "../ui/preact.js";
import { Strength, TeamMark, Token } from "../ui/team.js";
import { byUnit, layOut } from "./layout.js";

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

/** @param {Unit[] | undefined} units @param {{team: string, number: number} | null} [wanted] */
export const findUnit = (units, wanted) =>
  wanted ? units?.find((unit) => unitId(unit) === unitId(wanted)) : undefined;

/** A team's units in one territory, when there is no room to show each. @param {{units: Unit[]}} props */
function Pile({ units }) {
  const [{ team }] = units;
  const known = units.every((unit) => unit.strength != null);
  return html`<span class="token pile team-${team}" role="img" aria-label="${units.length} ${team} units">
    <${TeamMark} color=${team} />
    <${TeamMark} color=${team} />
    <${TeamMark} color=${team} />
    <${Strength} strength=${known ? units.reduce((sum, unit) => sum + (unit.strength ?? 0), 0) : null} />
    <span class="token-number">×${units.length}</span>
    ${units.some((unit) => unit.defending) && html`<${Icon} name="shield" />`}
  </span>`;
}

/** @param {{id: string, text: string, home?: string, left: string, top: string, transform: string}} props */
const drawLabel = ({ id, text, home, ...style }) =>
  html`<span class="map-label" style=${style} data-name=${id}>
    ${home && html`<span class="team-${home}"><${Icon} name="home" /></span>`}
    <bdi>${text}</bdi>
  </span>`;
const Label = memo(drawLabel);

/**
 * Unless the camera has moved, the names make way a frame after the pieces change, which shows those sooner.
 * @param {{draw: () => unknown, view: object}} props
 */
function Names({ draw, view }) {
  const [painted, setPainted] = useState({ draw, view });
  useEffect(() => setPainted({ draw, view }), [draw]);
  const due = painted.view === view ? painted.draw : draw;
  return useMemo(due, [due]);
}

/**
 * @param {import("./map.js").MapProps & {survey: import("./geometry.js").Survey, view:
 *   import("./camera.js").View, opened?: string}} props
 */
function drawPieces({ survey, view, units = [], owners = {}, homes = {}, lit = {}, ...props }) {
  const { round, active, battle, onUnit } = props;
  const selected = findUnit(units, props.selected);
  const tappable = (/** @type {Unit} */ unit) => !!onUnit && (!active || unit.team === active);

  const plates = new Map(Object.entries(lit).map(([id, { badge = "" }]) => [id, String(badge).length]));
  if (battle && !plates.has(battle)) plates.set(battle, 0);

  const layout = layOut(survey, view, {
    units,
    plates,
    homes,
    tappable,
    selected,
    opened: props.opened ?? battle,
    magnify: props.magnify,
    printed: props.printed,
  });

  /**
   * Ties a spot to a point of the chart, so that it follows while the camera moves.
   * @param {import("./geometry.js").Point} point @param {import("./geometry.js").Point} spot
   */
  const at = ({ x, y }, spot) => ({
    left: `${(100 * x) / survey.chart.width}%`,
    top: `${(100 * y) / survey.chart.height}%`,
    transform:
      `translate(${Math.round(spot.x - x * view.k)}px, ${Math.round(spot.y - y * view.k)}px) ` +
      "translate(-50%, -50%)",
  });

  function drawNames() {
    const names = layout.placeNames();
    const continents = names.continents.map(({ continent, lines, ...spot }) => {
      const { id, bonus, color, members, x = 0, y = 0 } = continent;
      const [holder, ...others] = new Set(members.map((place) => owners[place.id]));
      return html`<span
        key=${id}
        class="map-continent"
        style=${{ ...at({ x, y }, spot), "--continent": color }}
      >
        ${holder && !others.length && html`<${TeamMark} color=${holder} />`}
        ${lines.length > 0 && html`<bdi>${lines.join("\n")}</bdi>`}
        <b>${bonus < 0 ? bonus : `+${bonus}`}</b>
      </span>`;
    });

    // Names keep one order too, so that a tap lays out only those that it adds.
    const labels = names.labels
      .sort((a, b) => (a.place.id < b.place.id ? -1 : 1))
      .map(
        ({ place, lines, ...spot }) => html`<${Label}
          key=${place.id}
          id=${place.id}
          text=${lines.join("\n")}
          home=${Object.hasOwn(homes, place.id) ? homes[place.id] : undefined}
          ...${at(place, spot)}
        />`,
      );

    return html`<div aria-hidden="true">${continents}</div><div aria-hidden="true">${labels}</div>`;
  }

  const badges = layout.plates.map(({ place, pinned, ...spot }) => {
    const style = at(place, spot);
    if (!Object.hasOwn(lit, place.id)) {
      return html`<span
        key=${place.id}
        class="map-plate is-battle"
        style=${style}
        role="img"
        aria-label="Battle in ${place.name}"
      >
        <span><${Icon} name="swords" /></span>
      </span>`;
    }
    const { kind, badge = "", label } = lit[place.id];
    const [icon, verb] = KINDS[kind] ?? KINDS.pick;
    return html`<button
      key=${place.id}
      type="button"
      class=${classes("map-plate", `is-${kind}`, pinned && "is-pinned")}
      style=${style}
      data-place=${place.id}
      data-territory=${place.id}
      aria-label=${label ?? `${verb} ${place.name} ${badge}`}
    >
      <span aria-hidden="true">
        <${Icon} name=${icon} />
        ${pinned && html`<bdi class="truncate">${place.name}</bdi>`}
        ${badge}
      </span>
    </button>`;
  });

  // A fixed order keeps each token's element where it is in the page, which is what lets it glide.
  const tokens = layout.tokens
    .sort((a, b) => byUnit(a.units[0], b.units[0]))
    .map(({ place, units: cell, ...spot }) => {
      const [unit, piled] = [cell[0], cell.length > 1];
      const ready = unit.team === active && cell.some(({ steps }) => steps);
      const tap = tappable(unit);
      const Tag = tap ? "button" : "span";
      return html`<${Tag}
        key=${unitId(unit)}
        type=${tap ? "button" : null}
        class=${classes(
          "map-piece",
          ready && "is-ready",
          place.id === props.opened && "is-opened",
          unit === selected && "is-selected",
        )}
        style=${at(place, spot)}
        data-place=${place.id}
        data-unit=${piled ? null : unitId(unit)}
        data-pile=${piled ? cell.map(unitId).join(" ") : null}
        aria-pressed=${tap && !piled ? unit === selected : null}
      >
        ${piled ? html`<${Pile} units=${cell} />` : html`<${Token} unit=${unit} round=${round} />`}
        <span class="visually-hidden">in ${place.name}</span>
      <//>`;
    });

  return html`<div
    class=${classes(layout.size < 24 && "is-distant")}
    style=${{ fontSize: `${layout.font}px`, "--token": `${layout.size}px` }}
  >
    <${Names} draw=${drawNames} view=${view} />
    <div>${tokens}</div>
    <div>${badges}</div>
  </div>`;
}
export const Pieces = memo(drawPieces);
