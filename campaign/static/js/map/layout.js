// Decides, for one view, where each token and label stands on screen, and which must give way.
// Lengths are pixels, and positions count from the chart's corner.
import { clamp } from "./geometry.js";

/** @typedef {import("../ui/team.js").Unit} Unit */
/** @typedef {import("./geometry.js").Territory} Territory */
/** @typedef {import("./geometry.js").Survey} Survey */
/** @typedef {import("./camera.js").View} View */
/** @typedef {ReturnType<typeof scaleOf>} Scale */
/** A rectangle, by its centre. @typedef {{x: number, y: number, w: number, h: number}} Box */
/**
 * A territory's tokens in rows, with a plate below them if it is lit.
 * @typedef {object} Stack
 * @property {Territory} place
 * @property {Unit[][]} cells Each is one token, or a pile.
 * @property {number} pitch From one cell to the next.
 * @property {number} plate Its width, or 0.
 * @property {Box} box
 */
/**
 * @typedef {object} Scene
 * @property {Unit[]} units
 * @property {Map<string, number>} plates The letters on each lit or embattled territory's plate.
 * @property {Record<string, string>} homes
 * @property {(unit: Unit) => boolean} tappable
 * @property {number} [magnify]
 * @property {boolean} [printed]
 * @property {Unit} [selected] Never hidden in a pile.
 * @property {string | null} [opened] A territory whose stack fans out, room or no room.
 */

const TOUCH = 44;
/** The room that a plate gets when territories are closer together than a fingertip. */
const DOT = 26;
const MAX_PINS = 8;
/** The top right corner that the zoom buttons cover. */
const ZOOM = { w: 146, h: 50 };
/** The width of an average letter of a label, in ems. */
const LETTER = 0.56;
/** The room that a chart leaves for a name's letters and for a token, in its own units. */
const CHARTED = { font: 14, token: 30 };
const FINEST_PRINT = 6;

/** @param {Box} a @param {Box} b */
const collide = (a, b, margin = 0) =>
  Math.abs(a.x - b.x) < (a.w + b.w) / 2 + margin && Math.abs(a.y - b.y) < (a.h + b.h) / 2 + margin;

/** The area that two boxes share. @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.w, b.w, (a.w + b.w) / 2 - Math.abs(a.x - b.x))) *
  Math.max(0, Math.min(a.h, b.h, (a.h + b.h) / 2 - Math.abs(a.y - b.y)));

/** @param {number} cells */
const columnsFor = (cells) => Math.min(8, Math.ceil(Math.sqrt(cells)));

/** @param {Unit} a @param {Unit} b */
export const byUnit = (a, b) => (a.team === b.team ? a.number - b.number : a.team < b.team ? -1 : 1);

/** @template T @param {T[]} items @param {(item: T) => string} keyOf */
function groupBy(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

/** Pieces grow a little with the zoom, and more with the screen. @param {Survey} survey @param {View} view */
function scaleOf({ spacing }, { k, width, height }, magnify = 1) {
  const step = spacing * k;
  const screen = clamp((magnify * Math.min(width, height * 1.6)) / 1150, 1, 3);
  const size = Math.round(clamp(step * 0.38, 20 * screen, 36 * screen));
  const font = Math.round(clamp(step * 0.125, 10.5 * screen, (width > 700 ? 15 : 13) * screen));
  const plateWidth = step < TOUCH ? DOT : TOUCH;
  return { k, step, size, font, plateWidth, plateHeight: Math.min(plateWidth, 34) * screen };
}

/** The scale at which names fit where the chart puts them. @param {Scale} scale @returns {Scale} */
const asCharted = (scale) => ({
  ...scale,
  font: Math.min(scale.font, CHARTED.font * scale.k),
  size: Math.min(scale.size, Math.round(CHARTED.token * scale.k)),
});

/** Eases overlapping stacks apart, without letting one stray far. @param {Stack[]} stacks @param {Scale} scale */
function separate(stacks, { k, size, step }) {
  const reach = Math.min(size, step * 0.45);
  const pairs = stacks.flatMap((a, i) =>
    stacks.filter((b, j) => j > i && collide(a.box, b.box, reach)).map((b) => [a, b]),
  );
  /** @param {Stack} stack @param {"x" | "y"} axis @param {number} by */
  const push = ({ box, place }, axis, by) =>
    (box[axis] = clamp(box[axis] + by, place[axis] * k - reach, place[axis] * k + reach));
  for (let pass = 0; pass < 8; pass++) {
    for (const [a, b] of pairs.filter(([a, b]) => collide(a.box, b.box))) {
      const x = (a.box.w + b.box.w) / 2 - Math.abs(a.box.x - b.box.x);
      const y = (a.box.h + b.box.h) / 2 - Math.abs(a.box.y - b.box.y);
      const axis = x < y ? "x" : "y";
      const by = Math.min(x, y) / (a.box[axis] < b.box[axis] ? -2 : 2);
      push(a, axis, by);
      push(b, axis, -by);
    }
  }
}

/**
 * Starts every stack as piles, and fans out those that have room.
 * @param {Survey} survey
 * @param {Scale} scale
 * @param {Scene} scene
 */
function stackUp({ chart }, scale, { units, plates, tappable, selected, opened }) {
  const { k, step, size, font, plateWidth, plateHeight } = scale;
  const garrisons = groupBy([...units].sort(byUnit), (unit) => unit.territory);

  /** @param {Territory} place @param {Unit[][]} cells @returns {Stack} */
  const stackOf = (place, cells) => {
    const pitch = Math.max(size * 1.3, cells.length > 1 && cells.flat().some(tappable) ? TOUCH : 0);
    const plate = plates.has(place.id) ? plateWidth + (plates.get(place.id) ?? 0) * font * LETTER : 0;
    const columns = columnsFor(cells.length);
    const h = (columns && Math.ceil(cells.length / columns)) * pitch + (plate && plateHeight);
    return {
      place,
      cells,
      pitch,
      plate,
      box: { x: place.x * k, y: place.y * k, w: Math.max(columns * pitch, plate), h },
    };
  };
  /** @param {Territory} place */
  const piles = ({ id }) => [
    ...groupBy(garrisons.get(id) ?? [], (unit) => (unit === selected ? "" : unit.team)).values(),
  ];

  const stacks = chart.territories
    .filter(({ id }) => garrisons.has(id) || plates.has(id))
    .map((place) => stackOf(place, piles(place)));
  for (const stack of stacks.filter(({ cells }) => cells.some((cell) => cell.length > 1))) {
    const fanned = stackOf(
      stack.place,
      stack.cells
        .flat()
        .sort(byUnit)
        .map((unit) => [unit]),
    );
    const crowded =
      fanned.box.w > step * 1.4 ||
      stacks.some((other) => other !== stack && collide(fanned.box, other.box, -size / 3));
    if (!crowded || stack.place.id === opened) Object.assign(stack, fanned);
  }
  separate(stacks, scale);
  return stacks;
}

/** @param {Stack} stack */
function tokensOf({ place, cells, pitch, box }) {
  const columns = columnsFor(cells.length);
  return cells.map((units, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, cells.length - row * columns);
    return {
      place,
      units,
      x: box.x + ((index % columns) - (inRow - 1) / 2) * pitch,
      y: box.y - box.h / 2 + (row + 0.42) * pitch,
    };
  });
}

/** The nearest position that lies wholly inside a frame. @template {Box} T @param {T} box @param {Box} frame */
function within(box, frame) {
  const x = clamp(box.x, frame.x - (frame.w - box.w) / 2, frame.x + (frame.w - box.w) / 2);
  const y = clamp(box.y, frame.y - (frame.h - box.h) / 2, frame.y + (frame.h - box.h) / 2);
  return x === box.x && y === box.y ? box : { ...box, x, y };
}

/** Breaks a long name at the space nearest its middle. @param {string} name */
function linesOf(name) {
  const text = name.length > 30 ? `${[...name].slice(0, 28).join("")}…` : name;
  const offCentre = (/** @type {number} */ at) => Math.abs(at - text.length / 2);
  const [at] = [...text.matchAll(/ /g)]
    .map((match) => match.index)
    .sort((a, b) => offCentre(a) - offCentre(b));
  return text.length > 10 && at ? [text.slice(0, at), text.slice(at + 1)] : [text];
}

/** @param {string[]} lines */
const lettersIn = (lines) => Math.max(...lines.map((line) => line.length));

/** The corners and sides of a stack, in half-widths and half-heights. */
const AROUND = [-0.5, 0.5, -1, 1].flatMap((x) =>
  (Math.abs(x) < 1 ? [1, -1] : [0, 0.5, -0.5]).map((y) => [x, y]),
);

/**
 * Where a name could go, best first. One that is needed is tried all round its stack.
 * @param {Territory} place
 * @param {Box | undefined} stack
 * @param {{home: boolean, needed: boolean}} role
 * @param {Scale} scale
 */
function labelSpots(place, stack, { home, needed }, { k, step, font }) {
  const { name, label, x, y } = place;
  const lines = label?.lines ?? linesOf(name);
  const [w, h] = [(lettersIn(lines) * LETTER + (home ? 1.4 : 0.2)) * font, lines.length * font * 1.05];
  // A name much wider than its land would seem to belong to a neighbour.
  if (!needed && (w > step * 1.6 || step < font * 3.5)) return [];
  const at = (/** @type {number} */ x, /** @type {number} */ y) => ({ place, lines, x, y, w, h });
  const drawn = label ? [at(label.x * k, label.y * k)] : [];
  const sides = label && label.y < y ? [-1, 1] : [1, -1];
  const beside = stack
    ? sides.map((side) => at(stack.x, stack.y + side * ((stack.h + h) / 2 + 0.1)))
    : [0, h / 2, -h / 2].map((by) => at(x * k, y * k + by));
  const around =
    stack && needed
      ? AROUND.map(([dx, dy]) =>
          at(stack.x + dx * ((stack.w + w) / 2 + 0.1), stack.y + dy * ((stack.h + h) / 2 + 0.1)),
        )
      : [];
  return [...drawn, ...beside, ...around];
}

/** Moves a stack up or down, just clear of its territory's name. @param {Stack} stack @param {Scale} scale */
function clearOfName(stack, scale) {
  const { place, box } = stack;
  const [name] = labelSpots(place, box, { home: false, needed: true }, scale);
  if (!collide(name, box)) return stack;
  return { ...stack, box: { ...box, y: name.y + ((name.y < box.y ? 1 : -1) * (name.h + box.h)) / 2 } };
}

/** @param {Survey} survey @param {View} view @param {Scene} scene */
export function layOut(survey, view, scene) {
  const onScreen = scaleOf(survey, view, scene.magnify);
  // On paper a name never moves, since nobody can zoom in to see whose it is. The units give way instead.
  const charted = scene.printed && CHARTED.font * view.k >= FINEST_PRINT;
  const scale = charted ? asCharted(onScreen) : onScreen;
  const { k, step, font, plateHeight } = scale;
  const { chart } = survey;

  const sheet = {
    x: (chart.width * k) / 2,
    y: (chart.height * k) / 2,
    w: chart.width * k - 8,
    h: chart.height * k,
  };
  const stacks = stackUp(survey, scale, scene)
    .map((stack) => (charted ? clearOfName(stack, scale) : stack))
    .map((stack) => ({ ...stack, box: within(stack.box, sheet) }));
  const sight = {
    x: view.window.x - view.x,
    y: view.window.y - view.y,
    w: view.window.width,
    h: view.window.height,
  };

  const taken = stacks.map(({ box }) => box);
  const isFree = (/** @type {Box} */ box) => !taken.some((other) => collide(box, other));
  /**
   * Takes the first of these spots that is free, and near enough to be seen soon.
   * @template {Box} T
   * @param {T[]} spots
   */
  const claim = (spots) => {
    const spot = spots.find((box) => collide(box, sight, sight.w / 2) && isFree(box));
    if (spot) taken.push(spot);
    return spot ? [spot] : [];
  };

  // A place that the selected unit can reach is pinned to the edge, by name, while it is out of sight.
  const zoom = { x: sight.x + sight.w / 2, y: sight.y - sight.h / 2, w: 2 * ZOOM.w, h: 2 * ZOOM.h };
  const inSight = (/** @type {Box} */ box) =>
    collide({ ...box, w: 0, h: 0 }, sight, -12) && !collide(box, zoom, -8);
  let pins = scene.selected ? MAX_PINS : 0;
  const plates = stacks
    .filter(({ plate }) => plate)
    .map(({ place, plate, box }) => {
      const spot = {
        place,
        pinned: false,
        x: box.x,
        y: box.y + (box.h - plateHeight) / 2,
        w: plate,
        h: TOUCH,
      };
      if (inSight(spot) || pins-- <= 0) return spot;
      const pin = within(
        { ...spot, pinned: true, w: plate + DOT / 2 + Math.min(place.name.length, 16) * font * LETTER },
        sight,
      );
      const shifts = Array.from({ length: 24 }, (_, i) => (Math.ceil(i / 2) * (i % 2 ? 1 : -1) * TOUCH) / 2);
      const belowZoom = { ...sight, y: sight.y + TOUCH / 2 + 4, h: sight.h - TOUCH - 8 };
      return claim(shifts.map((by) => within({ ...pin, y: pin.y + by }, belowZoom)))[0] ?? spot;
    });

  /** Names take the room that is left, so call it only once. */
  function placeNames() {
    const boxes = new Map(stacks.map(({ place, box }) => [place.id, box]));
    /** @param {Territory} place @param {boolean} needed */
    const spotsFor = (place, needed) =>
      labelSpots(
        place,
        boxes.get(place.id),
        { home: Object.hasOwn(scene.homes, place.id), needed },
        scale,
      ).map((spot) => within(spot, sheet));
    // Where the selected unit can go is always named, if need be where the name hides least.
    const targets = scene.selected ? plates.filter(({ pinned }) => !pinned).map(({ place }) => place) : [];
    const hidden = (/** @type {Box} */ spot) => taken.reduce((sum, box) => sum + overlap(spot, box), 0);
    /** @template {Box} T @param {T[]} spots */
    function leastHiding(spots) {
      const costs = spots.map(hidden);
      return spots[costs.indexOf(Math.min(...costs))];
    }
    const named = targets.map((place) => {
      const spots = spotsFor(place, true);
      const spot = spots.find(isFree) ?? leastHiding(spots);
      taken.push(spot);
      return spot;
    });

    const continents = survey.continents.flatMap((continent) => {
      const { x = 0, y = 0, name } = continent;
      const forms = step < font * 3.5 ? [[]] : [[name], linesOf(name), []];
      const spots = forms.map((lines) => {
        const [w, h] = [(lettersIn(["", ...lines]) * 0.72 + 3) * font, (lines.length || 1) * font * 1.6];
        return { continent, lines, x: x * k, y: y * k, w, h };
      });
      const whole = spots.filter((spot) => Math.abs(within(spot, sheet).x - spot.x) < 1);
      return x || y ? claim([...whole, ...spots.slice(-1)].map((spot) => within(spot, sheet))) : [];
    });

    const rank = (/** @type {Territory} */ { id }) => (scene.plates.has(id) ? 0 : boxes.has(id) ? 1 : 2);
    const labels = chart.territories
      .filter((place) => !targets.includes(place))
      .sort((a, b) => rank(a) - rank(b))
      .flatMap((place) =>
        charted && place.label
          ? spotsFor(place, true).slice(0, 1)
          : claim(spotsFor(place, Object.hasOwn(scene.homes, place.id))),
      );
    return { labels: [...named, ...labels], continents };
  }
  return { ...scale, tokens: stacks.flatMap(tokensOf), plates, placeNames };
}
