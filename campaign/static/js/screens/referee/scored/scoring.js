// How a game is scored: the referee's tool for it, and what has been entered so far.
import { page } from "../../../api.js";
import { send } from "../../../live.js";
import { everyTab } from "../../../memory.js";
import { useStoredDraft } from "../entry.js";
import { isEnding } from "./field.js";
import { asTyped, scoresOf, Typing } from "./pad.js";
import { TagCounter, useTags } from "./tags.js";

/** @typedef {import("./pad.js").Counts} Counts */
/** @typedef {import("./pad.js").Typed} Typed */
/** @typedef {import("../../../types.js").Command} Command */
/** @typedef {keyof typeof TOOLS} Tool */
/** @typedef {{typed?: Typed, players?: Counts, counting?: boolean}} Draft */
/** @typedef {ReturnType<typeof useScoring>} Scoring */
/**
 * @typedef {{view: import("../../../types.js").View, call: import("./field.js").Call,
 *   clock: import("../clock.js").Reading, scoring: Scoring}} ToolProps
 */

/** Each tool's button and component, and what the referee does with it during the game and after. */
export const TOOLS = {
  pad: {
    name: "Type scores",
    Entry: Typing,
    during: "Watch the field until the horn.",
    after: "Type each team's score, then tap Confirm scores.",
  },
  tags: {
    name: "Count tags",
    Entry: TagCounter,
    during: "Tap +1 for a team each time that it scores. Confirm after the horn.",
    after: "Tap Confirm scores.",
  },
};

/** The gear stays the same all day, so the next game is scored the way that the last was. */
const COUNTING = `counting-tags-${page.campaign}`;

/** @param {import("./game.js").GameProps} props @param {import("../clock.js").Reading} clock */
export function useScoring({ view, pending, call }, clock) {
  const { game, sides } = call;
  const { draft, change } = useStoredDraft(game.id, game.teams, /** @type {Draft} */ ({}));
  const tally = useTags(call, pending);
  const tallied = Object.values(tally).some(Boolean);
  const counting = draft.counting ?? (tallied || everyTab.recall(COUNTING, view.rules.count_tags));
  const typed = draft.typed ?? (tallied ? asTyped(tally) : {});
  const players = { ...sides, ...draft.players };
  // A stray tap beside a +1 must not end the game.
  const stopped = (!clock.running && tallied) || clock.over;
  const scores = counting ? (stopped ? tally : null) : scoresOf(game.teams, typed);
  /** @type {Command | null} */
  const figures = scores && { type: "scores", game: game.id, scores, players };
  /** Scores go with the players that were shown as they were entered, whoever arrives later. @param {Draft} entered */
  function enter(entered) {
    if (!draft.typed && !view.under_way.includes(game.id)) send({ type: "keep_lineup", bout: game.id });
    change({ players, counting: false, ...entered });
  }
  return {
    /** @type {Tool} */
    tool: counting ? "tags" : "pad",
    /** @type {Tool} */
    otherTool: counting ? "pad" : "tags",
    tally,
    tallied,
    typed,
    players,
    scores,
    figures,
    /** Another tablet may have counted too, so a tally is left for the server to add up. @type {Command | null} */
    command: figures && counting ? { type: "confirm_tags", game: game.id, players } : figures,
    begun: tallied || Boolean(draft.typed) || view.under_way.includes(game.id),
    sent: isEnding(pending, game.id),
    type: (/** @type {Typed} */ typed) => enter({ typed }),
    fill: (/** @type {Draft} */ read) => enter({ ...read, players: { ...sides, ...read.players } }),
    setPlayers: (/** @type {Counts} */ players) => change({ players }),
    clear: () => change(null),
    switchTool() {
      everyTab.remember(COUNTING, !counting);
      change({ counting: !counting });
    },
  };
}
