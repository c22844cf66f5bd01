// For the room: each team's chance of winning, from what everybody knows.
import { html } from "../ui/preact.js";
import { TeamMark } from "../ui/team.js";
import { useProgress } from "./progress.js";
import { percentages } from "./words.js";

/** @type {import("../types.js").EventKind[]} */
const CORRECTIONS = ["rewound", "rescored", "game_rescored", "corrected", "game_voided"];

/**
 * A hundred campaigns never show that a team is sure to win or to lose, and no child is told so.
 * @param {number} fives
 */
const roughly = (fives) =>
  fives < 10 || fives > 90 ? html`<small>${fives < 10 ? "Underdog" : "Favourite"}</small>` : `${fives}%`;

/** @param {{view: import("../types.js").View}} props */
export function Chances({ view: { status, rules, round, turn, bout, planning, teams, feed } }) {
  const corrected = feed.filter((line) => CORRECTIONS.includes(line.kind)).at(-1)?.version;
  /** @type {import("./progress.js").Progress<Record<string, number>>} */
  const { result } = useProgress(status === "playing" && rules.show_chances ? "chances/" : null, {
    about: [round, turn, bout?.id, planning, corrected],
    every: 700,
  });
  if (!result) return null;
  const fives = percentages(result, 5);
  const playing = teams.filter((team) => !team.out);
  return html`<section class="chances" aria-label="Chances of winning">
    <h2><span>Chances</span> <span>from public knowledge</span></h2>
    <div class="chances-bar" aria-hidden="true">
      ${playing.map(
        ({ color }) => html`<span key=${color} class="team-${color}" style=${{ flexGrow: result[color] }} />`,
      )}
    </div>
    <ul class="plain">
      ${playing.map(
        ({ color, name }) => html`<li key=${color} class="display">
          <${TeamMark} color=${color} />
          <span class="visually-hidden">${name}</span> ${roughly(fives[color])}
        </li>`,
      )}
    </ul>
  </section>`;
}
