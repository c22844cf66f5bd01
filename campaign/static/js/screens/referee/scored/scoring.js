// How a game is scored: the referee's tool for it, and what has been entered so far.
import { page } from "../../../api.js";
import { send } from "../../../live.js";
import { everyTab } from "../../../memory.js";
import { useStoredDraft } from "../entry.js";
import { isEnding } from "./field.js";
import { holding } from "./hold.js";
import { asTyped, scoresOf } from "./pad.js";
import { useTags } from "./tags.js";

/** @typedef {import("./pad.js").Counts} Counts */
/** @typedef {import("./pad.js").Typed} Typed */
/** @typedef {import("../../../types.js").Command} Command */
/** @typedef {"pad" | "tags" | "hold" | "winner"} Tool */
/** Without `counting`, the scores are typed. @typedef {{typed?: Typed, players?: Counts, counting?: boolean}} Draft */
/** @typedef {ReturnType<typeof useScoring>} Scoring */
/**
 * @typedef {{view: import("../../../types.js").View, call: import("./field.js").Call,
 *   clock: import("../clock.js").Reading, scoring: Scoring}} ToolProps
 */

/** The gear stays the same all day, so the next game is scored the way that the last was. */
const COUNTING = `counting-tags-${page.campaign}`;
/** Another tablet may have counted too, so these tools leave the adding up to the server. */
const CONFIRMS = /** @type {const} */ ({
  tags: "confirm_tags",
  hold: "confirm_holds",
  pad: null,
  winner: null,
});

/** @param {import("./game.js").GameProps} props @param {import("../clock.js").Reading} clock */
export function useScoring({ view, pending, call }, clock) {
  const { game, sides } = call;
  const { draft, change } = useStoredDraft(game.id, [game.teams, game.mission], /** @type {Draft} */ ({}));
  /** @type {Tool} */
  const wanted = call.briefing?.tool ?? "pad";
  /** The tool that is offered in place of the pad. */
  const own = wanted === "pad" ? "tags" : wanted;
  const tags = useTags(call, pending);
  const { holder, seconds, held } = holding(call, pending, clock);
  const [tally, tallied] =
    own === "hold" ? [seconds, held] : [tags, own === "tags" && Object.values(tags).some(Boolean)];
  const counting =
    draft.counting ?? (tallied || wanted !== "pad" || everyTab.recall(COUNTING, view.rules.count_tags));
  /** @type {Tool[]} */
  const [tool, otherTool] = counting ? [own, "pad"] : ["pad", own];
  const typed = draft.typed ?? (tallied ? asTyped(tally) : {});
  const players = { ...sides, ...draft.players };
  const confirms = CONFIRMS[tool];
  // While the game is being played, a stray tap must not end it.
  const stopped = clock.over || (tallied && !clock.running);
  const scores = confirms ? (stopped ? tally : null) : scoresOf(game.teams, typed);
  /** @type {Command | null} */
  const figures = scores && { type: "scores", game: game.id, scores, players };
  /** Scores go with the players that were shown as they were entered, whoever arrives later. @param {Draft} entered */
  function enter(entered) {
    if (!draft.typed && !view.under_way.includes(game.id)) send({ type: "keep_lineup", bout: game.id });
    change({ players, counting, ...entered });
  }
  return {
    ...{ tool, otherTool, tally, tallied, holder, typed, players, scores, figures },
    command: figures && confirms ? { type: confirms, game: game.id, players } : figures,
    begun: tallied || Boolean(draft.typed) || view.under_way.includes(game.id),
    chosen: draft.counting !== undefined,
    sent: isEnding(pending, game.id),
    type: (/** @type {Typed} */ typed) => enter({ typed }),
    fill: (/** @type {Draft} */ read) => enter({ ...read, players: { ...sides, ...read.players } }),
    setPlayers: (/** @type {Counts} */ players) => change({ players }),
    clear: () => change(null),
    switchTool() {
      if (wanted === "pad") everyTab.remember(COUNTING, !counting);
      change({ counting: !counting });
    },
  };
}
