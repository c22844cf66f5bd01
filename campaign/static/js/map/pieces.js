// All that stands on the board and keeps its size on screen: tokens, battles' ribbons and lit territories' plates.
import { Afterwards } from "../ui/afterwards.js";
import { Icon } from "../ui/icons.js";
import { classes, html, memo, useLayoutEffect, useRef } from "../ui/preact.js";
import { Face, faceOf } from "../ui/team.js";
import { anchored, clamp } from "./geometry.js";
import { byUnit, layOut, nameOf } from "./layout.js";
import { Names } from "./names.js";

/** @typedef {import("../ui/team.js").Unit} Unit */
/** @typedef {import("./geometry.js").Territory} Territory */
/** @typedef {import("./layout.js").Layout} Layout */
/** @typedef {ReturnType<typeof anchored>} Spot */
/** A territory that can be tapped now. @typedef {{kind: string, badge?: string | number, label?: string}} Light */
/**
 * With a `game`, it is that game's main battle.
 * @typedef {{territory: string, game?: number | null, winner?: string | null}} Battle
 */

/** @type {Record<string, [import("../ui/icons.js").IconName, string]>} */
const KINDS = {
  move: ["arrow", "Move to"],
  attack: ["swords", "Attack"],
  refuge: ["flag", "Retreat to"],
  pick: ["plus", "Choose"],
};
/** The names make way after the land has changed, in a frame of their own. */
const NAMES_MS = 50;
const MARCH = { duration: 600, easing: "ease-in-out" };

/** @param {{team: string, number: number}} unit */
export const unitId = ({ team, number }) => `${team}-${number}`;

/** @param {Unit[] | undefined} units @param {{team: string, number: number} | null} [wanted] */
export const findUnit = (units, wanted) =>
  wanted ? units?.find(({ team, number }) => team === wanted.team && number === wanted.number) : undefined;

/**
 * Every prop is a plain value, so that a tap draws again only the pieces that it changes.
 * @param {{ids: string, place: Territory, look: string, tap: boolean, pressed: boolean, callout?: string} & Spot &
 *   ReturnType<typeof faceOf>} props
 */
function drawPiece({ ids, place, look, tap, pressed, callout, left, top, transform, ...face }) {
  const [Tag, piled] = [tap ? "button" : "span", face.depth > 1];
  return html`<${Tag}
    type=${tap ? "button" : null}
    class=${look}
    style=${{ left, top, transform }}
    data-place=${place.id}
    data-unit=${piled ? null : ids}
    data-pile=${piled ? ids : null}
    aria-pressed=${tap && !piled ? pressed : null}
  >
    <${Face} ...${face} said="${face.said} in ${place.name}" />
    ${callout && html`<b class="map-callout display">${callout}</b>`}
  <//>`;
}
const Piece = memo(drawPiece);

/** @param {{place: Territory, pinned: boolean} & Light & Spot} props */
function drawPlate({ place, pinned, kind, badge = "", label, left, top, transform }) {
  const [icon, verb] = KINDS[kind] ?? KINDS.pick;
  return html`<button
    type="button"
    class=${classes("map-plate", `is-${kind}`, pinned && "is-pinned")}
    style=${{ left, top, transform }}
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
}
const Plate = memo(drawPlate);

/**
 * A battle's one mark, which is its territory's name too.
 * @param {{place: Territory, main: boolean, winner?: string} & Spot} props
 */
const drawRibbon = ({ place, main, winner, ...style }) =>
  html`<span
    class=${classes("map-ribbon", main && "is-main", winner && `is-won team-${winner}`)}
    style=${style}
    data-place=${place.id}
    role="img"
    aria-label="${main ? "Main battle" : "Battle"} in ${place.name}"
  >
    <${Icon} name=${winner ? "flag" : "swords"} />
    <bdi>${nameOf(place).join("\n")}</bdi>
  </span>`;
const Ribbon = memo(drawRibbon);

/**
 * A line back to its land from a stack that has had to make way.
 * @param {import("./layout.js").Stack} stack @param {import("./geometry.js").Chart} chart @param {Layout} layout
 */
function tether({ place, box }, chart, { k, size }) {
  const [x, y] = [place.x * k, place.y * k];
  const beyond = Math.hypot(
    clamp(x, box.x - box.w / 2, box.x + box.w / 2) - x,
    clamp(y, box.y - box.h / 2, box.y + box.h / 2) - y,
  );
  if (beyond < size / 8) return [];
  const { left, top } = anchored(chart, k, place, box);
  const [dx, dy] = [box.x - x, box.y - y];
  const style = { left, top, width: Math.hypot(dx, dy), transform: `rotate(${Math.atan2(dy, dx)}rad)` };
  return [html`<i key=${place.id} class="map-tether" style=${style} />`];
}

/**
 * Its children are the pieces. One that has changed territory glides there from where it stood.
 * @param {{layout: Layout, children: unknown}} props
 */
function Marching({ layout, children }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const last = useRef(layout);
  useLayoutEffect(() => {
    const before = last.current;
    last.current = layout;
    const stood = new Map(before.tokens.flatMap((token) => token.units.map((unit) => [unitId(unit), token])));
    for (const { units, place, x, y } of layout.tokens) {
      const from = stood.get(unitId(units[0]));
      if (!from || from.place === place || matchMedia("(prefers-reduced-motion: reduce)").matches) continue;
      const [id, zoom] = [unitId(units[0]), layout.k / before.k];
      const transform = [`translate(${from.x * zoom - x}px, ${from.y * zoom - y}px)`, "none"];
      ref.current
        ?.querySelector(`[data-unit="${id}"] > *, [data-pile~="${id}"] > *`)
        ?.animate({ transform }, MARCH);
    }
  }, [layout]);
  return html`<div ref=${ref}>${children}</div>`;
}

/**
 * @param {import("./map.js").MapProps & {survey: import("./geometry.js").Survey, view:
 *   import("./camera.js").View, opened?: string}} props
 */
function drawPieces({
  survey,
  view,
  units = [],
  owners = {},
  homes = {},
  missions = {},
  lit = {},
  ...props
}) {
  const { active, battle, onUnit, magnify, printed } = props;
  const selected = findUnit(units, props.selected);
  const tappable = (/** @type {Unit} */ unit) => !!onUnit && (!active || unit.team === active);
  const plates = new Map(Object.entries(lit).map(([id, { badge = "" }]) => [id, String(badge)]));
  const battles = new Map(battlesOf(props).map((one) => [one.territory, one]));
  const opened = props.opened ?? battle;
  const layout = layOut(survey, view, {
    units,
    plates,
    battles,
    tappable,
    selected,
    opened,
    magnify,
    printed,
  });
  /** @param {Territory} place @param {import("./geometry.js").Point} spot */
  const at = (place, spot) => anchored(survey.chart, view.k, place, spot);

  // A fixed order keeps each piece's element where it is in the page.
  const pieces = layout.tokens
    .sort((a, b) => byUnit(a.units[0], b.units[0]))
    .map(({ place, units: cell, ...spot }) => {
      const [unit] = cell;
      const ready = unit.team === active && cell.some(({ steps }) => steps);
      const fight = battles.get(place.id);
      // All have just sighted the units of a main battle.
      const sure = fight?.game != null && !fight.winner;
      return html`<${Piece}
        key=${unitId(unit)}
        ids=${cell.map(unitId).join(" ")}
        place=${place}
        look=${classes("map-piece", ready && "is-ready", unit === selected && "is-selected")}
        tap=${tappable(unit)}
        pressed=${unit === selected}
        callout=${unit === selected ? props.callout : undefined}
        ...${faceOf(cell, printed)}
        ...${sure && { sure }}
        ...${at(place, spot)}
      />`;
    });
  const ribbons = layout.stacks
    .filter(({ ribbon }) => ribbon)
    .map(
      ({ place, ribbon, box }) => html`<${Ribbon}
        key=${place.id}
        place=${place}
        main=${battles.get(place.id)?.game != null}
        winner=${battles.get(place.id)?.winner}
        ...${at(place, { x: box.x, y: box.y - (box.h - ribbon) / 2 })}
      />`,
    );
  const buttons = layout.plates.map(
    ({ place, pinned, ...spot }) =>
      html`<${Plate}
        key=${place.id}
        place=${place}
        pinned=${pinned}
        ...${lit[place.id]}
        ...${at(place, spot)}
      />`,
  );
  const naming = { survey, layout, owners, homes, missions, moving: !!selected };

  return html`<div
    class=${classes(layout.size < 24 && "is-distant")}
    style=${{ fontSize: `${layout.font}px`, "--token": `${layout.size}px` }}
  >
    <${Afterwards} ms=${NAMES_MS} urgent=${view}><${Names} ...${naming} /><//>
    <div>${layout.stacks.flatMap((stack) => tether(stack, survey.chart, layout))}</div>
    <div>${ribbons}</div>
    <${Marching} layout=${layout}>${pieces}<//>
    <div>${buttons}</div>
  </div>`;
}
export const Pieces = memo(drawPieces);

/**
 * The battles to mark, the most important first.
 * @param {Pick<import("./map.js").MapProps, "battle" | "battles">} props @returns {readonly Battle[]}
 */
export const battlesOf = ({ battle, battles = [] }) =>
  battle ? [{ territory: battle }, ...battles] : battles;
