// Decides, for one view, where each token and label stands on screen, and which must give way.
import { clamp } from "./geometry.js";

/** @typedef {import("../ui/team.js").Unit} Unit */
/** @typedef {import("./geometry.js").Territory} Territory */
/** A rectangle by its centre, in pixels from the chart's corner. @typedef {{x: number, y: number, w: number, h: number}} Box */
/** A territory's tokens in rows, with a plate below if it is lit. Each cell is one token or a pile.
 * @typedef {{place: Territory, units: Unit[], cells: Unit[][], plate: number, box: Box}} Stack */

const TOUCH = 44;
const PLATE_HEIGHT = 32;
/** The width of an average letter of a label, in ems. */
const LETTER = 0.54;

/** @param {Box} a @param {Box} b */
const overlap = (a, b) => ({
  x: (a.w + b.w) / 2 - Math.abs(a.x - b.x),
  y: (a.h + b.h) / 2 - Math.abs(a.y - b.y),
});

/** @param {Box} a @param {Box} b */
const collide = (a, b) => Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2;

/** @param {number} cells */
const columnsFor = (cells) => (cells <= 3 ? cells : Math.ceil(Math.sqrt(cells * 1.2)));

/** @template T @param {T[]} items @param {(item: T) => string} keyOf */
function groupBy(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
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

/** Eases overlapping stacks apart, without letting one stray from home. @param {Stack[]} stacks @param {number} k @param {number} reach */
function separate(stacks, k, reach) {
  const pairs = stacks.flatMap((a, i) =>
    stacks
      .slice(i + 1)
      .filter((b) => Math.min(...Object.values(overlap(a.box, b.box))) > -reach)
      .map((b) => [a, b]),
  );
  for (let pass = 0; pass < 6; pass++) {
    for (const [a, b] of pairs) {
      if (!collide(a.box, b.box)) continue;
      const depth = overlap(a.box, b.box);
      const axis = depth.x < depth.y ? "x" : "y";
      const push = (depth[axis] / 2) * (a.box[axis] < b.box[axis] ? -1 : 1);
      const move = (/** @type {Stack} */ { box, place }, /** @type {number} */ by) =>
        (box[axis] = clamp(box[axis] + by, place[axis] * k - reach, place[axis] * k + reach));
      move(a, push);
      move(b, -push);
    }
  }
}

/**
 * @param {import("./geometry.js").Survey} survey
 * @param {import("./camera.js").View} view
 * @param {object} scene
 * @param {Unit[]} scene.units
 * @param {Map<string, number>} scene.plates How many letters each lit or embattled territory's badge has.
 * @param {Record<string, string>} scene.homes
 * @param {(unit: Unit) => boolean} scene.tappable
 * @param {string} [scene.opened] A territory whose stack fans out whether there is room or not.
 */
export function layOut(survey, view, { units, plates, homes, tappable, opened }) {
  const { k } = view;
  const step = survey.spacing * k;
  const screen = clamp(Math.min(view.width, view.height * 1.6) / 1100, 1, 3);
  const size = Math.round(clamp(step * 0.4, 20 * screen, 36 * screen));
  const font = Math.round(clamp(step * 0.13, 10.5 * screen, 13 * screen));
  const plateHeight = PLATE_HEIGHT * screen;
  const pitchOf = (/** @type {Unit[][]} */ cells) =>
    Math.max(size * 1.2, cells.length > 1 && cells.flat().some(tappable) ? TOUCH : 0);

  /** @param {Territory} place @param {Unit[][]} cells @param {number} plate @returns {Box} */
  const boxOf = (place, cells, plate) => {
    const [columns, pitch] = [columnsFor(cells.length), pitchOf(cells)];
    const h = (columns && Math.ceil(cells.length / columns)) * (pitch + size * 0.15) + (plate && plateHeight);
    return { x: place.x * k, y: place.y * k, w: Math.max(columns * pitch, plate), h };
  };

  const garrisons = groupBy(
    [...units].sort((a, b) => a.team.localeCompare(b.team) || a.number - b.number),
    (unit) => unit.territory,
  );
  /** @type {Stack[]} */
  const stacks = survey.chart.territories
    .filter(({ id }) => garrisons.has(id) || plates.has(id))
    .map((place) => {
      const here = garrisons.get(place.id) ?? [];
      const cells = [...groupBy(here, (unit) => unit.team).values()];
      const plate = plates.has(place.id) ? TOUCH * screen + (plates.get(place.id) ?? 0) * font * LETTER : 0;
      return { place, units: here, cells, plate, box: boxOf(place, cells, plate) };
    });

  for (const stack of stacks.filter(({ units, cells }) => units.length > cells.length)) {
    const cells = stack.units.map((unit) => [unit]);
    const box = boxOf(stack.place, cells, stack.plate);
    const core = { ...box, w: box.w - size / 2, h: box.h - size / 2 };
    const fits =
      core.w <= step * 1.05 && !stacks.some((other) => other !== stack && collide(core, other.box));
    if (fits || stack.place.id === opened) Object.assign(stack, { cells, box });
  }
  separate(stacks, k, Math.min(size, step * 0.35));

  const tokens = stacks.flatMap(({ place, cells, box }) => {
    const [columns, pitch] = [columnsFor(cells.length), pitchOf(cells)];
    return cells.map((cell, index) => {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, cells.length - row * columns);
      const dx = box.x - place.x * k + ((index % columns) - (inRow - 1) / 2) * pitch;
      const dy = box.y - place.y * k - box.h / 2 + row * (pitch + size * 0.15) + pitch / 2;
      return { place, units: cell, dx, dy };
    });
  });
  const badges = stacks
    .filter(({ plate }) => plate)
    .map(({ place, box }) => ({
      place,
      dx: box.x - place.x * k,
      dy: box.y - place.y * k + (box.h - plateHeight) / 2,
    }));

  const taken = stacks.map(({ box }) => ({ ...box, h: box.h - 2 }));
  const nearby = {
    x: view.width / 2 - view.x,
    y: view.height / 2 - view.y,
    w: view.width * 2,
    h: view.height * 2,
  };
  /** Takes the space if it is free. @param {Box} box */
  const claim = (box) =>
    collide(box, nearby) && !taken.some((other) => collide(box, other)) && taken.push(box) > 0;

  const boxes = new Map(stacks.map(({ place, box }) => [place.id, box]));
  /** @param {Territory} place */
  const labelFor = (place) => {
    const lines = linesOf(place.name);
    const w = (Math.max(...lines.map((line) => line.length)) * LETTER + (homes[place.id] ? 1.3 : 0.3)) * font;
    const h = lines.length * font * 1.05;
    const { x, y, h: stacked } = boxes.get(place.id) ?? { x: place.x * k, y: place.y * k, h: 0 };
    const offsets = stacked ? [(stacked + h) / 2, -(stacked + h) / 2] : [0, h / 2, -h / 2];
    const dy = w < step * 2 ? offsets.find((by) => claim({ x, y: y + by, w, h })) : undefined;
    return dy == null ? [] : [{ place, lines, dx: x - place.x * k, dy: y + dy - place.y * k }];
  };

  const continents = survey.continents.flatMap((continent) => {
    const { x = 0, y = 0, name } = continent;
    const fits = (/** @type {number} */ letters) =>
      claim({ x: x * k, y: y * k, w: (letters * 0.66 + 2.4) * font, h: font * 1.8 });
    if (!x && !y) return [];
    const full = name.length * font * 0.66 < step * 3 && fits(name.length);
    return full || fits(0) ? [{ ...continent, x, y, full }] : [];
  });
  const rank = (/** @type {Territory} */ { id }) => (plates.has(id) ? 0 : boxes.has(id) ? 1 : 2);
  const labels = [...survey.chart.territories].sort((a, b) => rank(a) - rank(b)).flatMap(labelFor);
  return { size, font, tokens, badges, labels, continents };
}
