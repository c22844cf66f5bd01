// The Final's target while its tags are counted.
import { teamName } from "../ui/words.js";

/** @typedef {import("../types.js").View} View */

/**
 * What each finalist behind must reach to lead, as in "Owls need 15 to Foxes’ 12."
 * @param {View} view
 * @param {Record<string, number>} tags Of the Final's games that are not over yet.
 */
export function finalTarget(view, tags) {
  if (!view.final) return "";
  const { weights, head_start, scores, target } = view.final;
  const [leader, ...behind] = Object.entries(weights)
    .map(([team, weight]) => ({
      name: teamName(view, team),
      weight,
      ahead: head_start[team],
      score: (scores[team] ?? 0) + (tags[team] ?? 0),
    }))
    .sort((a, b) => b.score * b.weight - a.score * a.weight || b.ahead - a.ahead);
  if (!leader || leader.score <= 0) return target;
  const needs = behind.map(({ name, weight, ahead }) => {
    const level = (leader.score * leader.weight) / weight;
    // Among equals the greater head start wins.
    const need = ahead > leader.ahead ? Math.ceil(level) : Math.floor(level) + 1;
    return `${name} need ${need.toLocaleString("en")}`;
  });
  const whose = leader.name + (/s$/i.test(leader.name) ? "’" : "’s");
  return `${new Intl.ListFormat("en-GB").format(needs)} to ${whose} ${leader.score.toLocaleString("en")}.`;
}
