// What a team's screen says differently in each format.
import { counted } from "../../ui/words.js";

/** @typedef {import("../../types.js").View["rules"]} Rules */

const PLAN =
  "All teams plan at once, in secret. The moves then happen in the order of their numbers, one team after " +
  "another. A rival who reaches a unit before it leaves pins it there, so move urgent units first.";

/** @param {Rules} rules */
const most = ({ win_points, rounds }) =>
  `${win_points ? "Have the most points" : "Hold the most land"} ${rounds ? `after round ${rounds}` : "at the end"}`;
/** @param {Rules} rules */
const scoring = ({ win_points }) =>
  win_points ? `A territory is 1 point, and a win is ${counted(win_points, "point")}.` : "";

const classic = {
  /** @param {Rules} rules */
  aim: (rules) => `${most(rules)}, or wipe out every rival.`,
  gist:
    "Each unit is a squad of players. Where rival units meet, they fight. A whole continent brings fresh " +
    "players every turn.",
  strength: "with 4 players",
  defending: "wins a bout by lasting",
  /** @param {Rules} rules */
  steps: ({ together, simple }) => ({
    Move: "Each unit has two steps a turn, and takes the land that it crosses.",
    Plan: together && PLAN,
    Attack: `Move on to a rival${together ? "" : ", and end the turn"}. ${simple ? "" : "They stand or retreat."}`,
    Fight:
      "One unit meets one in a bout. " +
      (simple ? "The winner returns to full strength." : "Only its survivors go on."),
    Grow: "A whole continent brings its bonus in players each turn. New units need your home.",
  }),
};

const everybody = {
  /** @param {Rules} rules */
  aim: (rules) =>
    rules.final
      ? "Win the Final, the last game. The team with more points starts it ahead."
      : `${most(rules)}.`,
  gist: "Move into enemy land to attack it. Win the game, and you win the main battle and get +3 in the others.",
  strength: "with a strength of 4",
  defending: "adds 2 to your total there",
  steps: () => ({
    Attack: "Move into enemy land. The team that is behind picks the main battle with its first attack.",
    Plan: PLAN,
    Play: "Win the game, and you win the main battle and get +3 in all the others.",
    "Add up":
      "In those the higher total wins: your units, +2 on your own land, +2 if you are Defending, and up to +3 " +
      "if you have fallen behind.",
    Grow: "You get 3 replacements each round, and more for a whole continent. Lost units come back at home.",
  }),
};

/** @param {import("../../types.js").View} view */
export function wordsOf({ format, rules }) {
  const { aim, steps, ...words } = { classic, everybody }[format.id];
  return { ...words, aim: aim(rules), steps: { ...steps(rules), Win: `${aim(rules)} ${scoring(rules)}` } };
}
