// The ways to keep a game's score: each one's button and component, and its prompts during the game and after.
import { HoldClocks } from "./hold.js";
import { Typing } from "./pad.js";
import { pointOf, TagCounter } from "./tags.js";
import { WhoWon } from "./winner.js";

/** @param {import("./field.js").Call} call */
export const toolsFor = (call) => ({
  pad: {
    name: "Type scores",
    Entry: Typing,
    during: "Watch the field until the horn.",
    after: "Type each team's score, then tap Confirm scores.",
  },
  tags: {
    name: pointOf(call) === "tag" ? "Count tags" : "+1 counters",
    Entry: TagCounter,
    during: `Tap +1 for each ${pointOf(call)}, under its team. Confirm after the horn.`,
    after: `Tap +1 for each ${pointOf(call)}, then tap Confirm scores.`,
  },
  hold: {
    name: "Hold clocks",
    Entry: HoldClocks,
    during: "Tap a team to run its clock, and tap it again to stop it.",
    after: "Tap Start to run the clocks, or Type scores to enter each team's seconds.",
  },
  winner: {
    name: "Who won",
    Entry: WhoWon,
    during: "Watch the field, and tap the team that wins.",
    after: "Tap the team that won, then tap Confirm scores.",
  },
});
