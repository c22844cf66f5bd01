// The members' table for the room. It turns its own pages: this season's, then those for all time.
import { call, page } from "../../api.js";
import { FIGURES, medal, shown } from "../../members/records.js";
import { Problem } from "../../officials/host.js";
import { useQuery } from "../../query.js";
import { Wordmark } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { mountScreen } from "../../ui/screen.js";

/** @typedef {import("../../types.js").Shapes["MemberTable"]} Table */
/** @typedef {{title: string, rows: Table["rows"]}} Slide */

const [COLUMN, SLIDE] = [10, 20];
const SLIDE_MS = 12_000;

/** @param {string} title @param {Table["rows"]} rows @returns {Slide[]} */
const slidesOf = (title, rows) =>
  Array.from({ length: Math.ceil(rows.length / SLIDE) }, (_, n) => ({
    title,
    rows: rows.slice(n * SLIDE, (n + 1) * SLIDE),
  }));

/** @returns {Promise<Slide[]>} */
async function fetchSlides() {
  const season = /** @type {Table} */ (await call("GET", "members/"));
  const ever = season.seasons.length > 1 ? (await call("GET", "members/?season=all")).rows : [];
  return [...slidesOf("This season", season.rows), ...slidesOf("All time", ever)];
}

/** @param {import("../../ui/screen.js").ScreenProps} props */
function Board({ view }) {
  const [turns, setTurns] = useState(0);
  const next = () => setTurns(turns + 1);
  const { answer, problem, refused } = useQuery(
    fetchSlides,
    [view.version, view.erasures, view.keeps_records],
    {
      again: () => SLIDE_MS,
    },
  );
  useEffect(() => {
    const timer = setTimeout(next, SLIDE_MS);
    return () => clearTimeout(timer);
  }, [turns]);
  const slides = answer ?? [];
  const at = turns % slides.length;
  const { title, rows } = slides[at] ?? { title: "Members", rows: [] };
  return html`<main class="board">
    <header class="row">
      <${Wordmark} />
      <h1>${title}</h1>
      <bdi class="grow truncate muted">${view.name}</bdi>
      ${slides.length > 1 &&
        html`<button class="button" onClick=${next}>
          Page ${at + 1} of ${slides.length} <${Icon} name="arrow" />
        </button>`}
      <a class="button" href="/c/${page.campaign}/${page.seat}/"><${Icon} name="map" /> Map</a>
    </header>
    <${Problem} text=${refused ? problem : ""} />
    <div key=${at} class="board-columns">
      ${[rows.slice(0, COLUMN), rows.slice(COLUMN)].map(
        (part) => part[0] && html`<${Column} rows=${part} />`,
      )}
    </div>
  </main>`;
}

/** @param {{rows: Table["rows"]}} props */
const Column = ({ rows }) =>
  html`<table class="table members-table">
    <thead>
      <tr>
        ${["Rank", "Member", ...FIGURES.map(({ title }) => title)].map(
          (t) => html`<th scope="col">${t}</th>`,
        )}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) => html`<tr key=${row.id}>
          <td><span class=${medal(row)}>${row.rank}</span></td>
          <th scope="row"><bdi>${row.name}</bdi></th>
          ${FIGURES.map((figure) => html`<td>${shown(figure, row)}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;

mountScreen(Board);
