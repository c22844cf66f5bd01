// Who holds what, best first.
import { Icon } from "../ui/icons.js";
import { classes, html } from "../ui/preact.js";
import { TeamName } from "../ui/team.js";
import { counted } from "../ui/words.js";

/**
 * @typedef {object} Standing
 * @property {string} color
 * @property {string} name
 * @property {boolean} out
 * @property {number} territories
 * @property {string[]} continents
 * @property {number} [points] Where wins count too.
 * @property {number} [wins]
 * @property {number} [banked] Those of the wins that no longer count as points.
 * @property {number} [meetings] Those won.
 * @property {boolean} [ready] While the teams plan: whether it has ended its plan.
 * @property {number} [strength] Only once the fog has lifted.
 */

/** Continents are named up to this many, and counted beyond. */
const NAMED = 2;

/** @param {Standing} team */
const score = ({ points, territories }) => points ?? territories;

/**
 * @param {object} props
 * @param {Standing[]} props.teams
 * @param {readonly {team: string, place: number}[]} [props.places] The server's ranking, best first.
 * @param {import("../types.js").Chart} props.chart
 * @param {string | null} [props.turn]
 * @param {readonly string[]} [props.winners]
 */
export function Standings({ teams, places = [], chart, turn, winners = [] }) {
  const row = (/** @type {Standing} */ { color }) => places.findIndex(({ team }) => team === color);
  const ranked = [...teams].sort((a, b) => row(a) - row(b));
  const most = Math.max(1, ...teams.map(score));
  return html`<ol
    class=${classes("standings plain", teams.length > 3 && "is-crowded")}
    aria-label="Standings"
  >
    ${ranked.map(
      (team) => html`<li
        key=${team.color}
        data-team=${team.color}
        style=${{ "--share": score(team) / most }}
        class=${classes(`team-${team.color}`, team.color === turn && "has-turn", team.out && "is-out")}
      >
        <span class="standing-place display">${places[row(team)]?.place}</span>
        <span class="standing-name display" data-fit>
          <${TeamName} color=${team.color} name=${team.name} />
          ${winners.includes(team.color) && html`<${Icon} name="crown" />`}
        </span>
        <span class="standing-holdings truncate" data-fit>
          ${!team.out && html`<${Holdings} team=${team} chart=${chart} />`}
        </span>
        <b class="standing-score display">
          ${team.out
            ? "Out"
            : html`
                ${score(team)}
                <span class="visually-hidden">${team.points == null ? " territories" : " points"}</span>
              `}
        </b>
      </li>`,
    )}
  </ol>`;
}

/** @param {{team: Standing, chart: import("../types.js").Chart}} props */
function Holdings({ team, chart }) {
  const { continents, territories, strength, points, ready, meetings, wins = 0, banked = 0 } = team;
  if (ready != null) {
    return html`<b class=${classes("standing-plan", ready && "is-ready")}>
      ${ready ? "Ready" : "Planning…"}
    </b>`;
  }
  const names = chart.continents.filter(({ id }) => continents.includes(id)).map(({ name }) => name);
  const scoring = [
    counted(territories, "territory", "territories"),
    wins > banked && counted(wins - banked, "win"),
    meetings && counted(meetings, "meeting"),
  ];
  const whole = names.length > NAMED ? `${names.length} continents` : names.join(" and ");
  return html`
    ${strength != null &&
      html`<span class="standing-strength">
        <${Icon} name="person" />
        ${strength}
        <span class="visually-hidden">${" "}strength</span>
      </span>`}
    ${points == null ? whole && html`All of <bdi>${whole}</bdi>` : scoring.filter(Boolean).join(", ")}
  `;
}
