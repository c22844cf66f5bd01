// One league: its table, and its fixtures round by round.
import { call } from "../../api.js";
import { remember } from "../../memory.js";
import { ConfirmButton } from "../../officials/confirm.js";
import { navigate, Problem } from "../../officials/host.js";
import { Icon } from "../../ui/icons.js";
import { html, useState } from "../../ui/preact.js";
import { Fixture } from "./fixture.js";
import { useGet, useVisit } from "./queries.js";

/** @typedef {import("../../types.js").Shapes} Shapes */

const COLUMNS = /** @type {const} */ ([
  ["played", "P"],
  ["won", "W"],
  ["tied", "T"],
  ["lost", "L"],
  ["points", "Pts"],
]);

/** @param {{id: string}} props */
export function League({ id }) {
  const [changes, setChanges] = useState(0);
  const reload = () => setChanges(changes + 1);
  const { answer, problem: unloaded } = useGet(`/leagues/${id}/`, 5000, changes);
  const { run, problem } = useVisit();
  if (!answer) return html`<${Problem} text=${unloaded} />`;
  const { plan, standings, fixtures } = /** @type {Shapes["LeagueView"]} */ (answer);
  const played = fixtures.filter((fixture) => fixture.result).length;
  const open = (/** @type {number} */ number) =>
    run("POST", `/leagues/${id}/fixtures/${number}/table/`, undefined, (table) => {
      remember(`league-of-${table.id}`, id); // For the table's link back here.
      return `/c/${table.id}/organiser/`;
    });
  const remove = () => call("DELETE", `/leagues/${id}/`).then(() => navigate("/leagues/"));

  return html`
    <header>
      <p class="eyebrow">
        ${played === fixtures.length ? "Final table" : `${played} of ${fixtures.length} games played`}
      </p>
      <h1><bdi>${plan.name}</bdi></h1>
    </header>
    <${Problem} text=${problem || unloaded} />
    <${Standings} standings=${standings} over=${played === fixtures.length} />
    <div class="grid">
      ${[...new Set(fixtures.map((fixture) => fixture.round))].map(
        (round) => html`<section class="panel stack">
          <h2>Round ${round}</h2>
          ${fixtures
            .filter((f) => f.round === round)
            .map(
              (f) =>
                html`<${Fixture}
                  key=${f.number}
                  league=${id}
                  fixture=${f}
                  onOpen=${open}
                  onChanged=${reload}
                />`,
            )}
        </section>`,
      )}
    </div>
    <div class="no-print">
      <${ConfirmButton}
        label="Delete the league"
        look="danger"
        title="Delete this league?"
        danger
        actions=${{ "Delete it": remove }}
      >
        <p>Its fixtures and standings go for good. The games themselves stay among the earlier tables.</p>
      <//>
    </div>
  `;
}

/** @param {{standings: Shapes["LeagueRow"][], over: boolean}} props */
const Standings = ({ standings, over }) =>
  html`<table class="table leagues-table" aria-label="Standings">
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">Place</span></th>
        <th scope="col">Player</th>
        ${COLUMNS.map(
          ([word, letter]) => html`<th scope="col" aria-label=${word} title=${word}>${letter}</th>`,
        )}
      </tr>
    </thead>
    <tbody>
      ${standings.map(
        (row) => html`<tr key=${row.name}>
          <td>${row.place}</td>
          <th scope="row" class="truncate">
            ${over && row.place === 1 && html`<${Icon} name="crown" />${" "}`}
            <bdi>${row.name}</bdi>
          </th>
          ${COLUMNS.map(([word]) => html`<td>${row[word]}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
