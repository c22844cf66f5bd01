// What is worth a look but not a place on the map: standings, the story so far, and help.
import { call } from "../../api.js";
import { button, named } from "../../command/parts.js";
import { RoundResult } from "../../command/scored.js";
import { Standings } from "../../command/standings.js";
import { send } from "../../live.js";
import { TABLE_PAGE } from "../../members/records.js";
import { Chances } from "../../planner/chances.js";
import { useQuery } from "../../query.js";
import { Dialog } from "../../ui/controls.js";
import { html, useState } from "../../ui/preact.js";
import { Token } from "../../ui/team.js";
import { wordsOf } from "./formats.js";
import { VERDICTS } from "./news.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {{view: View, chart: import("../../types.js").Chart, onClose: () => void}} Props */

const PAGE = 100;

/** @param {Props} props */
function Continents({ view, chart }) {
  /** @param {Props["chart"]["continents"][0]} continent */
  function row({ id, name, bonus }) {
    const land = chart.territories.filter((place) => place.continent === id);
    const own = land.filter((place) => view.owners[place.id] === view.you.team).length;
    const holder = view.teams.find((team) => team.continents.includes(id));
    return html`<tr>
      <th scope="row"><bdi>${name}</bdi> <small class="muted"><bdi>${view.missions[id]}</bdi></small></th>
      <td>${bonus > 0 && "+"}${bonus}</td>
      <td>${holder ? named(view, holder.color) : `${own} of ${land.length}`}</td>
    </tr>`;
  }
  return html`
    <${Standings} view=${view} />
    <${Chances} view=${view} />
    ${view.keeps_records && html`<a class="button" href=${TABLE_PAGE}>Members’ table</a>`}
    <table class="table leader-continents">
      <thead><tr><th>Continent</th><th>Brings</th><th>Yours</th></tr></thead>
      <tbody>${chart.continents.map(row)}</tbody>
    </table>
  `;
}

/** Newest first, with the team's own secrets. Until the log arrives, the feed stands in. @param {Props} props */
function Story({ view, chart }) {
  /** @type {() => Promise<import("../../types.js").Shapes["LogEntry"][]>} */
  const fetchLog = () => call("GET", "log/");
  const log = useQuery(fetchLog, [view.version, view.erasures]).answer;
  const [shown, setShown] = useState(PAGE);
  const told = log ? log.filter(({ undone }) => !undone).flatMap(({ lines }) => lines) : view.feed;
  const awaitsReveal = view.status === "finished" && !view.revealed;
  const lines = told.filter(({ kind }) => !(awaitsReveal && VERDICTS.includes(kind)));
  return html`
    ${view.last_round &&
      html`<${RoundResult} view=${view} chart=${chart} team=${view.you.team} last=${view.last_round} />`}
    <ol class="plain leader-story">
      ${lines
        .slice(-shown)
        .reverse()
        .map(
          ({ kind, text, secret }) =>
            html`<li class=${kind === "round" ? "eyebrow" : ""}>
              ${text} ${secret && html`<span class="chip">Secret</span>`}
            </li>`,
        )}
    </ol>
    ${!lines.length && html`<p class="muted">Nothing has happened yet.</p>`}
    ${lines.length > shown && button("Earlier", null, () => setShown(shown + PAGE))}
  `;
}

/** @param {Props} props */
function Help({ view, onClose }) {
  const { rules, you, computers } = view;
  const team = /** @type {import("../../types.js").Color} */ (you.team);
  const { steps, strength, defending } = wordsOf(view);
  const rival = view.teams.find(({ color }) => color !== team)?.color;
  /** @param {object} unit @param {string} meaning */
  const key = (unit, meaning) =>
    html`<p class="row">
      <${Token} unit=${{ team, number: 1, ...unit }} />
      <span>${meaning}</span>
    </p>`;
  function handOver() {
    send({ type: "hand_over", team, computer: computers[team] ? null : "easy" });
    onClose();
  }
  return html`
    <ol class="leader-help">
      ${Object.entries(steps).map(([step, text]) => text && html`<li><b>${step}.</b> ${text}</li>`)}
    </ol>
    ${key({ strength: 4 }, `Your unit 1, ${strength}.`)}
    ${!rules.simple &&
      key({ strength: 4, defending: true }, `Defending: it gave up a move, and ${defending}.`)}
    ${!!rules.ghosts && key({ strength: 0 }, "A ghost: nobody is in it, but rivals cannot tell.")}
    ${rules.fog &&
      key({ team: rival }, "A rival whose strength is secret. End a turn next to it to sight it.")}
    ${rules.fog &&
      key({ team: rival, seen: { strength: 3, round: 1 } }, "Its strength was 3 when it was last sighted.")}
    <p class="small muted">
      Tap any territory to see what is known of it. Laser/WAR is Peter Montgomery's game.
    </p>
    ${you.role === "leader" &&
      rules.phones && // A shared tablet is never passed to a computer's team, which could then not take command back.
      view.status !== "finished" &&
      button(computers[team] ? "Take command back" : "Let the computer lead", null, handOver)}
  `;
}

const PAGES = { Standings: Continents, Story, Help };

/** @param {Props} props */
export function Drawer(props) {
  const [open, setOpen] = useState("Standings");
  const pages = Object.entries(PAGES);
  return html`<div class="leader-drawer">
    <${Dialog} title=${props.view.name} onClose=${props.onClose}>
      <div class="row">
        ${pages.map(
          ([name]) =>
            html`<button
              type="button"
              class="button grow"
              aria-pressed=${name === open}
              onClick=${() => setOpen(name)}
            >
              ${name}
            </button>`,
        )}
      </div>
      ${pages.map(([name, Page]) => name === open && html`<${Page} ...${props} />`)}
    <//>
  </div>`;
}
