// The battle in hand: its two sides, the players called to the field, and the bout's clock.
import { useClock } from "../../ui/clock.js";
import { Icon } from "../../ui/icons.js";
import { commanderName } from "../../ui/players.js";
import { classes, html } from "../../ui/preact.js";
import { TeamName, Token } from "../../ui/team.js";
import { placeName, teamName } from "../../ui/words.js";
import { Digits } from "./digits.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("../../types.js").Shapes} Shapes */

/** With more players than this in the bout, their names get the whole width of the map. */
const ROOMY = 12;
const MOST_NAMES = 30;
const MARKS = { in: "", tagged: "tagged", exited: "out by the exit" };

/** @param {{view: View, chart: import("../../types.js").Chart}} props */
export function Fight({ view, chart }) {
  const { battle, bout } = view;
  if (!battle) return null;
  return html`<section
    class=${classes("fight", view.lineup.length > ROOMY && "is-crowded")}
    aria-label="Battle"
  >
    <${Side} view=${view} color=${battle.attacker} role="attacker" />
    <div class="fight-centre">
      <h2 class="truncate" data-fit><bdi>${placeName(chart, battle.territory)}</bdi></h2>
      ${bout ? html`<${BoutClock} view=${view} bout=${bout} />` : html`<${Icon} name="swords" />`}
    </div>
    <${Side} view=${view} color=${battle.defender} role="defender" />
  </section>`;
}

/** @param {{view: View, bout: Shapes["Bout"]}} props */
function BoutClock({ view, bout }) {
  const { text, started, running, over, left } = useClock(view.clocks.bout);
  const called = view.lineup.length > 0;
  const state = over ? "Time!" : running ? bout.game_name : started ? "Clock stopped" : "To the field!";
  const urgent = started && left !== null && left <= 10;
  return html`
    ${called || started
      ? html`<p class=${classes("fight-clock display", urgent && "is-over")}><${Digits} text=${text} /></p>`
      : html`<${Icon} name="dice" />`}
    <p class=${classes("fight-state display truncate", !running && "is-calling", over && "is-over")}>
      <bdi>${called || started ? state : bout.game_name}</bdi>
    </p>
  `;
}

/** @param {{view: View, color: string, role: "attacker" | "defender"}} props */
function Side({ view, color, role }) {
  const { bout, battle } = view;
  const places = view.lineup.filter((place) => place.team === color);
  const tagged = places.filter((place) => place.mark === "tagged").length;
  const engaged = view.units.filter((unit) => unit.team === color && unit.territory === battle?.territory);
  const room = `${!!bout} ${view.lineup.length}`; // These narrow the heading, which must then be fitted anew.
  const commander = bout && commanderName(view, { team: color, number: bout[role].unit });
  const part =
    role === "attacker" ? "Attacks" : bout?.hold ? "Wins by lasting" : bout ? "Defends" : "Attacked";
  return html`<div class="fight-side is-${role} team-${color}">
    <header>
      <div>
        <p class="fight-part">
          ${bout && html`<bdi>${commander || `Unit ${bout[role].unit}`}</bdi> ·${" "}`}
          ${part}
        </p>
        <h3 key=${room} data-fit><${TeamName} color=${color} name=${teamName(view, color)} /></h3>
      </div>
      ${bout &&
        html`<b class="fight-count display team-fill">
          ${Math.min(bout[`${role}_left`], bout[role].strength - tagged)}
          <span class="visually-hidden">${" "}left</span>
        </b>`}
    </header>
    ${places.some((place) => place.name)
      ? html`<${Called} places=${places} />`
      : html`<p class="fight-units">
          ${engaged.map((unit) => html`<${Token} unit=${unit} />`)}
        </p>`}
  </div>`;
}

/** @param {{places: Shapes["Place"][]}} props */
export function Called({ places }) {
  const more = places.length - MOST_NAMES;
  return html`<ul class="called plain" data-fit>
    ${places.slice(0, MOST_NAMES).map(
      ({ name, mark, life, guest }) => html`<li class="is-${mark}">
        ${mark !== "in" && html`<${Icon} name=${mark === "tagged" ? "close" : "flag"} />`}
        <bdi class="truncate">${name}</bdi>
        ${(life > 1 || guest) && html`<small>${life > 1 ? `life ${life}` : "guest"}</small>`}
        ${MARKS[mark] && html`<span class="visually-hidden">${MARKS[mark]}</span>`}
      </li>`,
    )}
    ${more > 0 && html`<li>and ${more} more</li>`}
  </ul>`;
}

/** The horn, for those who cannot hear it. @param {{clock: View["clocks"]["bout"]}} props */
export function Countdown({ clock }) {
  const { running, countdown, run } = useClock(clock);
  const limit = clock?.limit ?? Infinity;
  const cry = countdown || (run < 1 ? "Go!" : run >= limit && run < limit + 4 && "Time!");
  return running && cry && html`<p class="countdown display" role="alert"><span key=${cry}>${cry}</span></p>`;
}
