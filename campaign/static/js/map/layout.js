// Decides, for one view, where each token, plate and ribbon stands, so that none hides another.
// Lengths are pixels, and positions count from the chart's corner.
import { collide, emsOf, linesOf, nearestFree, within } from "./boxes.js";
import { clamp } from "./geometry.js";

/** @typedef {import("../ui/team.js").Unit} Unit */
/** @typedef {import("./boxes.js").Box} Box */
/** @typedef {import("./geometry.js").Territory} Territory */
/** @typedef {import("./geometry.js").Survey} Survey */
/** @typedef {import("./camera.js").View} View */
/** @typedef {ReturnType<typeof scaleOf>} Scale */
/** @typedef {ReturnType<typeof layOut>} Layout */
/**
 * A territory's tokens in rows, under a ribbon if it is in battle, and over a plate if it is lit.
 * @typedef {object} Stack
 * @property {Territory} place
 * @property {Unit[][]} cells Each is one token, or a pile.
 * @property {number} pitch From one cell to the next.
 * @property {number} plate Its width, or 0.
 * @property {number} ribbon Its height, or 0.
 * @property {Box} box
 */
/**
 * @typedef {object} Scene
 * @property {Unit[]} units
 * @property {Map<string, string>} plates The letters on each lit territory's plate.
 * @property {Map<string, unknown>} battles By territory, the most important first.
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
/** The room that a chart leaves for a name's letters and for a token, in its own units. */
const CHARTED = { font: 14, token: 30 };
const FINEST_PRINT = 6;
/** A ribbon's type, in the names' ems, and its swords and margins in its own. As in css/map.css. */
const RIBBON = { font: 1.35, beside: 2.1, around: 0.5 };
/** How many tokens' widths a stack may stray from its land. */
const STRAY = 4;

/** @param {number} cells */
const columnsFor = (cells) => (cells <= 3 ? cells : Math.min(8, Math.ceil(Math.sqrt(cells))));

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

/** The lines of a territory's name. @param {Territory} place */
export const nameOf = ({ label, name }) => label?.lines ?? linesOf(name);

/** @param {Territory} place @param {Unit[][]} cells @param {Scale} scale @param {Scene} scene @returns {Stack} */
function stackOf(place, cells, { k, size, font, plateWidth, plateHeight }, scene) {
  const tapped = cells.length > 1 && cells.some((cell) => cell.some(scene.tappable));
  const pitch = Math.max(size * (scene.printed ? 1.3 : 1.24), tapped ? TOUCH : 0);
  const letters = scene.plates.get(place.id);
  const plate = letters == null ? 0 : plateWidth + emsOf([letters]) * font;
  const [lines, em] = [scene.battles.has(place.id) && nameOf(place), RIBBON.font * font];
  const ribbon = lines ? (lines.length + RIBBON.around) * em : 0;
  const columns = columnsFor(cells.length);
  const w = Math.max(columns * pitch, plate, lines ? (emsOf(lines, "display") + RIBBON.beside) * em : 0);
  const h = ribbon + (columns && Math.ceil(cells.length / columns)) * pitch + (plate && plateHeight);
  // A plate hangs under the tokens, which therefore stay where they are when their land is lit.
  const y = place.y * k + (plate && columns && plateHeight / 2);
  return { place, cells, pitch, plate, ribbon, box: { x: place.x * k, y, w, h } };
}

/**
 * Starts every stack as piles, and fans out those that have room. A side in a battle stays one pile.
 * @param {Survey} survey @param {Scale} scale @param {Scene} scene
 */
function stackUp({ chart }, scale, scene) {
  const { units, plates, battles, selected, opened } = scene;
  const garrisons = groupBy([...units].sort(byUnit), (unit) => unit.territory);
  /** @param {Territory} place */
  const piles = ({ id }) => [
    ...groupBy(garrisons.get(id) ?? [], (unit) => (unit === selected ? "" : unit.team)).values(),
  ];
  const stacks = chart.territories
    .filter(({ id }) => garrisons.has(id) || plates.has(id) || battles.has(id))
    .map((place) => stackOf(place, piles(place), scale, scene));
  for (const stack of stacks.filter(({ cells }) => cells.some((cell) => cell.length > 1))) {
    const singly = (garrisons.get(stack.place.id) ?? []).map((unit) => [unit]);
    const fanned = stackOf(stack.place, singly, scale, scene);
    const crowded =
      stack.ribbon ||
      fanned.box.w > scale.step * 1.4 ||
      stacks.some((other) => other !== stack && collide(fanned.box, other.box));
    if (!crowded || stack.place.id === opened) Object.assign(stack, fanned);
  }
  return stacks;
}

/** Eases overlapping stacks apart, each giving a little. @param {Stack[]} stacks @param {Scale} scale */
function easeApart(stacks, { k, size, step }) {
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
 * Moves a stack up or down, just clear of where the chart prints its name.
 * @param {Stack} stack @param {Scale} scale
 */
function clearOfName({ place, box }, { k, font }) {
  if (!place.label) return;
  const { x, y, lines } = place.label;
  const name = { x: x * k, y: y * k, w: emsOf(lines) * font, h: lines.length * font * 1.05 };
  if (collide(name, box)) box.y = name.y + ((name.y < box.y ? 1 : -1) * (name.h + box.h)) / 2;
}

/**
 * Gives each stack a place of its own. Those that matter most choose first, and so stay on their land.
 * @param {Stack[]} stacks @param {Box} sheet @param {Scale} scale @param {Scene} scene
 */
function settle(stacks, sheet, { size }, { battles, selected }) {
  const first = [selected?.territory, ...battles.keys()];
  const rank = (/** @type {Stack} */ { place, plate }) =>
    first.includes(place.id) ? first.indexOf(place.id) : first.length + Number(!plate);
  /** @type {Box[]} */
  const taken = [];
  for (const stack of [...stacks].sort((a, b) => rank(a) - rank(b))) {
    const reach = STRAY * size + (stack.ribbon && stack.box.w);
    taken.push((stack.box = nearestFree(within(stack.box, sheet), taken, sheet, reach)));
  }
}

/** @param {Stack} stack */
function tokensOf({ place, cells, pitch, ribbon, box }) {
  const columns = columnsFor(cells.length);
  return cells.map((units, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, cells.length - row * columns);
    return {
      place,
      units,
      x: box.x + ((index % columns) - (inRow - 1) / 2) * pitch,
      y: box.y - box.h / 2 + ribbon + (row + 0.5) * pitch,
    };
  });
}

/**
 * A place that the selected unit can reach is pinned to the edge, by name, while it is out of sight.
 * @param {Stack[]} stacks @param {Box} sight @param {Scale} scale @param {number} pins
 */
function platesOf(stacks, sight, { font, plateHeight }, pins) {
  const zoom = { x: sight.x + sight.w / 2, y: sight.y - sight.h / 2, w: 2 * ZOOM.w, h: 2 * ZOOM.h };
  const belowZoom = { ...sight, y: sight.y + TOUCH / 2 + 4, h: sight.h - TOUCH - 8 };
  const inSight = (/** @type {Box} */ box) =>
    collide({ ...box, w: 0, h: 0 }, sight, -12) && !collide(box, zoom, -8);
  const taken = stacks.map(({ box }) => box);
  return stacks
    .filter(({ plate }) => plate)
    .map(({ place, plate, box }) => {
      const spot = { x: box.x, y: box.y + (box.h - plateHeight) / 2, w: plate, h: TOUCH };
      if (inSight(spot) || pins-- <= 0) return { ...spot, place, pinned: false };
      const w = plate + DOT / 2 + Math.min(emsOf([place.name]), 9) * font;
      const pin = nearestFree(within({ ...spot, w }, belowZoom), taken, belowZoom, sight.h);
      taken.push(pin);
      return { ...pin, place, pinned: true };
    });
}

/** @param {Survey} survey @param {View} view @param {Scene} scene */
export function layOut(survey, view, scene) {
  const onScreen = scaleOf(survey, view, scene.magnify);
  // On paper a name never moves, since nobody can zoom in to see whose it is. The units give way instead.
  const charted = !!scene.printed && CHARTED.font * view.k >= FINEST_PRINT;
  const scale = charted ? asCharted(onScreen) : onScreen;
  const [w, h] = [survey.chart.width * view.k, survey.chart.height * view.k];
  const sheet = { x: w / 2, y: h / 2, w: w - 8, h };
  const { x, y, width, height } = view.window;
  const sight = { x: x - view.x, y: y - view.y, w: width, h: height };

  const stacks = stackUp(survey, scale, scene);
  easeApart(stacks, scale);
  if (charted) for (const stack of stacks) clearOfName(stack, scale);
  settle(stacks, sheet, scale, scene);
  const plates = platesOf(stacks, sight, scale, scene.selected ? MAX_PINS : 0);
  return { ...scale, charted, sheet, sight, stacks, plates, tokens: stacks.flatMap(tokensOf) };
}
