// The result as it is being entered. Marks live on the server; the rest stays on this tablet.
import { page } from "../../api.js";
import { everyTab, useRemembered } from "../../memory.js";
import { useRef } from "../../ui/preact.js";
import { clears } from "./timing.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("../../types.js").Command} Command */
/** @typedef {import("../../types.js").Shapes["Bout"]} Bout */
/** @typedef {NonNullable<Bout["ending"]>} Ending */
/** @typedef {"attacker" | "defender"} Role */
/** @typedef {View["lineup"][number] & {place: number}} Place */
/**
 * A count that is left out follows the marks. Null is one that an arena's file could not give.
 * @typedef {{attacker?: number | null, defender?: number | null, ending?: Ending, questions?: string[]}} Draft
 */
/** @typedef {{attacker: number | null, defender: number | null, ending: Ending | null}} Score */

/** @type {Role[]} */
export const ROLES = ["attacker", "defender"];

/** A draft belongs to one bout, played one way, and is never offered for another. @param {Bout} bout */
export const useDraft = ({ id, game, attacker, defender, attacker_left, defender_left }) =>
  useStoredDraft(id, [game, attacker, defender, attacker_left, defender_left], /** @type {Draft} */ ({}));

/**
 * What has been entered for a bout or a scored game, for as long as its `subject` stays the same.
 * @template T
 * @param {number} id @param {unknown} subject @param {T} blank
 */
export function useStoredDraft(id, subject, blank) {
  const store = `result-${page.campaign}-${id}`;
  const about = JSON.stringify(subject);
  const nothing = /** @type {{about: string, draft: T} | null} */ (null);
  const [kept, keep] = useRemembered(store, nothing, undefined, everyTab);
  const draft = kept?.about === about ? kept.draft : blank;
  /** @param {Partial<T> | null} changes Null starts afresh. */
  function change(changes) {
    keep(changes && { about, draft: { ...draft, ...changes } });
    // A result is accepted only after its screen has gone, and that is not drawn again.
    if (!changes) everyTab.remember(store, null);
  }
  return { draft, change };
}

/**
 * The line-up, with the marks that are still on their way.
 * @param {View} view
 * @param {Command[]} pending
 * @returns {Place[]}
 */
export function lineupOf(view, pending) {
  const places = view.lineup.map((life, place) => ({ ...life, place }));
  for (const command of pending) {
    if (!("bout" in command) || command.bout !== view.bout?.id) continue;
    if (command.type === "mark_player" && places[command.place]) places[command.place].mark = command.mark;
    if (clears(command, command.bout)) places.forEach((life) => (life.mark = "in"));
  }
  return places;
}

/**
 * What the referee entered, and for the rest what the table, the marks and the horn suggest.
 * @param {View} view @param {Bout} bout @param {Place[]} lineup @param {Draft} draft @param {boolean} over
 * @returns {Score}
 */
export function scoreOf(view, bout, lineup, draft, over) {
  const outcome = view.table?.outcome;
  /** @param {Role} role @param {Place["mark"]} mark */
  const marked = (role, mark) =>
    lineup.filter((life) => life.team === bout[role].team && life.mark === mark).length;
  /** @param {Role} role */
  const standing = (role) => Math.min(bout[role].strength, (outcome ?? bout)[`${role}_left`] ?? 0);
  /** @param {Role} role */
  const left = (role) =>
    draft[role] === undefined ? Math.max(0, standing(role) - marked(role, "tagged")) : draft[role];
  const gone = ROLES.filter((role) => marked(role, "exited") && !marked(role, "in"));
  const seen = gone.length === 1 ? /** @type {Ending} */ (`${gone[0]}_withdrew`) : over ? "time" : null;
  return {
    attacker: left("attacker"),
    defender: left("defender"),
    ending: draft.ending ?? (outcome ? (outcome.ending ?? null) : seen),
  };
}

/** The fields of a result, once the score is complete. @param {Bout} bout @param {Score} score */
export function resultOf(bout, { attacker, defender, ending }) {
  if (attacker === null || defender === null || (attacker && defender && !ending)) return null;
  return {
    bout: bout.id,
    attacker_left: attacker,
    defender_left: defender,
    ending: attacker && defender ? ending : null,
  };
}

/**
 * A figure to add waiting commands to. The stream may show one of them before its answer comes, so while any
 * waits, only an answer is believed.
 * @template T
 * @param {T} value @param {number} waiting
 */
export function useAnswered(value, waiting) {
  const known = useRef({ value, waiting: 0 });
  if (!waiting || waiting < known.current.waiting) known.current.value = value;
  known.current.waiting = waiting;
  return known.current.value;
}
