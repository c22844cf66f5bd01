// The names of territories and continents, which take the room that the pieces leave.
import { Icon } from "../ui/icons.js";
import { html, memo } from "../ui/preact.js";
import { TeamMark } from "../ui/team.js";
import { collide, emsOf, linesOf, overlap, within } from "./boxes.js";
import { anchored } from "./geometry.js";
import { nameOf } from "./layout.js";

/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {import("./geometry.js").Territory} Territory */
/** @typedef {import("./geometry.js").Survey} Survey */
/** @typedef {import("./layout.js").Layout} Layout */
/**
 * @typedef {object} Props
 * @property {Survey} survey
 * @property {Layout} layout
 * @property {Record<string, string>} owners
 * @property {Record<string, string>} homes
 * @property {Record<string, string>} missions
 * @property {boolean} moving A unit is selected, so the lit territories are where it can go.
 */

/** The corners and sides of a stack, in half-widths and half-heights. */
const AROUND = [-0.5, 0.5, -1, 1].flatMap((x) =>
  (Math.abs(x) < 1 ? [1, -1] : [0, 0.5, -0.5]).map((y) => [x, y]),
);
/** Where a continent's mission is tried, in its own widths and heights from the chart's spot. */
const NEARBY = [0, -0.3, 0.3, -0.6, 0.6].flatMap((x) => [0, -0.6, 0.6, -1.2, 1.2].map((y) => [x, y]));

/**
 * Where a name could go, best first. One that is needed is tried all round its stack.
 * @param {Territory} place
 * @param {{home: boolean, needed: boolean}} role
 * @param {Layout} layout
 */
function labelSpots(place, { home, needed }, { k, step, font, stacks, sheet }) {
  const { label, x, y } = place;
  const [lines, stack] = [nameOf(place), stacks.find((stack) => stack.place === place)?.box];
  const [w, h] = [(emsOf(lines) + (home ? 1.6 : 0.3)) * font, lines.length * font * 1.05];
  // A name much wider than its land would seem to belong to a neighbour.
  if (!needed && (w > step * 1.8 || step < font * 3.5)) return [];
  const at = (/** @type {number} */ x, /** @type {number} */ y) => within({ place, x, y, w, h }, sheet);
  const drawn = label ? [at(label.x * k, label.y * k)] : [];
  if (!stack) return [...drawn, ...[0, h / 2, -h / 2].map((by) => at(x * k, y * k + by))];
  const side = label && label.y < y ? -1 : 1;
  const beside = [[0, side], [0, -side], ...(needed ? AROUND : [])].map(([dx, dy]) =>
    at(stack.x + (dx * (stack.w + w)) / 2, stack.y + (dy * (stack.h + h)) / 2),
  );
  return [...drawn, ...beside];
}

/**
 * Where a continent's name could go: whole, then on two lines, and at last as its bonus alone.
 * @param {Survey["continents"][number]} continent @param {string | undefined} mission @param {Layout} layout
 */
function continentSpots(continent, mission, { k, step, font, sheet }) {
  const { x = 0, y = 0, name } = continent;
  const forms = step < font * 3.5 ? [[]] : [[name], linesOf(name), []];
  return forms.flatMap((lines) => {
    const capitals = lines.map((line) => line.toUpperCase());
    const ems = Math.max(emsOf(capitals, "display") * 1.65 + 4, mission ? emsOf([mission]) + 2.6 : 0);
    const [w, h] = [ems * font, ((lines.length || 1) + (mission ? 1.1 : 0)) * font * 1.6];
    return (mission ? NEARBY : [[0, 0]])
      .map(([dx, dy]) => ({ continent, lines, x: x * k + dx * w, y: y * k + dy * h, w, h }))
      .filter((spot) => !lines.length || Math.abs(within(spot, sheet).x - spot.x) < w / 3)
      .map((spot) => within(spot, sheet));
  });
}

/** @param {Props} props */
function placeNames({ survey, layout, homes, missions, moving }) {
  const { stacks, plates, sight, charted } = layout;
  /** @type {Box[]} */
  const taken = [...stacks.map(({ box }) => box), ...plates.filter(({ pinned }) => pinned)];
  const isFree = (/** @type {Box} */ box) => !taken.some((other) => collide(box, other));
  /** Takes the first spot that is free, and near enough to be seen soon. @template {Box} T @param {T[]} spots */
  const claim = (spots) => {
    const spot = spots.find((box) => collide(box, sight, sight.w / 2) && isFree(box));
    if (spot) taken.push(spot);
    return spot ? [spot] : [];
  };
  /** @param {Territory} place @param {boolean} needed */
  const spotsFor = (place, needed) =>
    labelSpots(place, { home: Object.hasOwn(homes, place.id), needed }, layout);

  // A battle's ribbon is its name.
  const ribboned = stacks.filter(({ ribbon }) => ribbon).map(({ place }) => place);
  const unnamed = survey.chart.territories.filter((place) => !ribboned.includes(place));
  // Where the selected unit can go is always named, if need be where the name hides least.
  const targets = unnamed.filter((place) => moving && plates.some((p) => p.place === place && !p.pinned));
  const hidden = (/** @type {Box} */ spot) => taken.reduce((sum, box) => sum + overlap(spot, box), 0);
  const named = targets.map((place) => {
    const spots = spotsFor(place, true);
    const spot = spots.find(isFree) ?? spots.reduce((a, b) => (hidden(b) < hidden(a) ? b : a));
    taken.push(spot);
    return spot;
  });

  const continents = survey.continents
    .filter(({ x, y, members }) => (x || y) && members.length)
    .flatMap((continent) => claim(continentSpots(continent, missionOf(missions, continent), layout)));
  const stacked = (/** @type {Territory} */ place) => stacks.some((stack) => stack.place === place);
  const rest = unnamed.filter((place) => !targets.includes(place));
  const labels = [...rest.filter(stacked), ...rest.filter((place) => !stacked(place))].flatMap((place) =>
    charted && place.label
      ? spotsFor(place, true).slice(0, 1)
      : claim(spotsFor(place, Object.hasOwn(homes, place.id))),
  );
  // Names keep one order, so that a tap lays out only those that it adds.
  return { continents, labels: [...named, ...labels].sort((a, b) => (a.place.id < b.place.id ? -1 : 1)) };
}

/** @param {Props["missions"]} missions @param {{id: string}} continent */
const missionOf = (missions, { id }) => (Object.hasOwn(missions, id) ? missions[id] : undefined);

/** @typedef {ReturnType<typeof anchored>} Spot */

const Label = memo(
  (/** @type {{place: Territory, home?: string} & Spot} */ { place, home, ...style }) =>
    html`<span class="map-label" style=${style} data-name=${place.id}>
      ${home && html`<span class="team-${home}"><${Icon} name="home" /></span>`}
      <bdi>${nameOf(place).join("\n")}</bdi>
    </span>`,
);

/** @param {{continent: Survey["continents"][number], text: string, holder?: string, mission?: string} & Spot} props */
const drawContinent = ({ continent: { bonus, color }, text, holder, mission, ...style }) =>
  html`<span class="map-continent" style=${{ ...style, "--continent": color }}>
    <span>
      ${holder && html`<${TeamMark} color=${holder} />`}
      ${text && html`<bdi>${text}</bdi>`}
      <b>${bonus < 0 ? bonus : `+${bonus}`}</b>
    </span>
    ${mission && html`<span class="map-mission"><${Icon} name="flag" /><bdi>${mission}</bdi></span>`}
  </span>`;
const Continent = memo(drawContinent);

/** @param {Props} props */
export function Names(props) {
  const { survey, layout, owners, homes, missions } = props;
  const { continents, labels } = placeNames(props);
  /** @param {Survey["continents"][number]} continent */
  function holderOf({ members }) {
    const [holder, ...others] = new Set(members.map((place) => owners[place.id]));
    return others.length ? undefined : holder;
  }
  return html`<div class="map-names" aria-hidden="true">
    ${continents.map(
      ({ continent, lines, ...spot }) => html`<${Continent}
        key=${continent.id}
        continent=${continent}
        text=${lines.join("\n")}
        holder=${holderOf(continent)}
        mission=${missionOf(missions, continent)}
        ...${anchored(survey.chart, layout.k, { x: continent.x ?? 0, y: continent.y ?? 0 }, spot)}
      />`,
    )}
    ${labels.map(
      ({ place, ...spot }) => html`<${Label}
        key=${place.id}
        place=${place}
        home=${Object.hasOwn(homes, place.id) ? homes[place.id] : undefined}
        ...${anchored(survey.chart, layout.k, place, spot)}
      />`,
    )}
  </div>`;
}
