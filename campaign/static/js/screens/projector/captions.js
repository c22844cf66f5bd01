// A demo has nobody to explain it, so captions do.
import { html, useRef } from "../../ui/preact.js";

/** @typedef {import("../../types.js").View} View */

/** @param {View} view */
export const isDemo = (view) =>
  !view.players.length && view.teams.every(({ color }) => color in view.computers);

/** Shown in turn while no event calls for a lesson. */
const BASICS = [
  "Laser/WAR is a war for this map, whose battles are real games of lasertag. Here the computer plays every team.",
  "Each piece is a unit of players, its strength a secret. It moves two steps a turn, claiming land as it goes.",
  "The last team standing wins, or the one with most territories when the rounds run out.",
  "A unit’s strength is secret until an enemy comes close, so teams can bluff.",
  "At a real event, leaders give these orders on their phones, and the room watches this screen.",
];
/** Each part of a scored round has its caption, but for the battles, whose sums explain them. */
const SCORED = {
  planning:
    "Laser/WAR is a war for this map. Each leader plans in secret, and attacks by moving into enemy land.",
  moves: "The plans are carried out. The first attack of the team that is behind picks the main battle.",
  games: "Now everybody would play lasertag for the main battle. Here dice stand in for the game.",
  final: "The last game is the Final, and more points mean a head start. Here dice stand in for the game.",
};
/** @type {Partial<Record<import("../../types.js").EventKind, string>>} */
const LESSONS = {
  battle: "Ending a turn in the same territory as an enemy starts a battle. The defender stands or retreats.",
  bout: "Now one unit of each side would go out and play lasertag. In this demo, dice stand in for the players.",
  result: "Whoever is tagged is lost to their unit. The winner of the battle keeps the territory.",
  retreated: "A defender may retreat to its own land, and save its players for a better fight.",
  defended: "A shield marks a unit that is Defending. It wins a bout just by lasting until the horn.",
  continent: "A whole continent earns its bonus in fresh players, every turn.",
  raised: "Fresh players fill up weak units first. The rest form new units at home.",
  merged: "Two weak units can merge into one.",
  unmasked: "A ghost is a bluff: a piece with no players behind it.",
  out: "A team with no units left is out.",
};
/** Long enough to read one. */
const READING_MS = 6000;

/**
 * What to say after these events, if anything new. Nothing is said twice before the basics are told.
 * @param {import("../../types.js").EventKind[]} kinds
 * @param {Map<string, number>} said When each caption was last put up.
 * @param {boolean} fighting
 */
function nextCaption(kinds, said, fighting) {
  const when = (/** @type {string} */ text) => said.get(text) ?? -1;
  const [basic] = [...BASICS].sort((a, b) => when(a) - when(b));
  const lessons = kinds.flatMap((kind) => LESSONS[kind] ?? []);
  const lesson = lessons.filter((text) => !said.has(text) || said.has(basic)).at(-1);
  if (lesson && [LESSONS.bout, LESSONS.result].includes(lesson)) return lesson; // These keep pace with the fight.
  if (performance.now() - Math.max(...said.values()) < READING_MS) return null;
  return lesson && (fighting || said.has(BASICS[2])) ? lesson : basic;
}

/** @param {{view: View, part?: "moves" | "battles"}} props */
export function ScoredCaption({ view, part }) {
  const text = SCORED[part === "moves" ? part : view.planning ? "planning" : view.final ? "final" : "games"];
  return html`<p class="caption"><span key=${text}>${text}</span></p>`;
}

/** @param {{view: View}} props */
export function Caption({ view }) {
  const [text] = BASICS;
  const now = useRef({ text, said: new Map([[text, performance.now()]]), version: view.version }).current;
  if (view.version !== now.version) {
    const kinds = view.feed.filter(({ version }) => version > now.version).map(({ kind }) => kind);
    const next = nextCaption(kinds, now.said, !!view.battle);
    if (next) now.said.set((now.text = next), performance.now());
    now.version = view.version;
  }
  return html`<p class="caption"><span key=${now.text}>${now.text}</span></p>`;
}
