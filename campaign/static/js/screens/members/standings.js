// The table, for one season or for all time.
import { address, call, page } from "../../api.js";
import { ABOUT_MINUTES, API, FIGURES } from "../../members/records.js";
import { MembersTable } from "../../members/table.js";
import { Input, Select } from "../../officials/fields.js";
import { Problem } from "../../officials/host.js";
import { useQuery } from "../../query.js";
import { Icon } from "../../ui/icons.js";
import { finds } from "../../ui/names.js";
import { html, useEffect, useLayoutEffect, useState } from "../../ui/preact.js";
import { counted } from "../../ui/words.js";

/** @typedef {import("../../types.js").Shapes["MemberTable"]} Table */

const POLL_MS = 15_000;
const MONTH = new Intl.DateTimeFormat(undefined, { month: "short", year: "numeric" });
const asked = new URLSearchParams(location.search).get("season");

export function Standings() {
  const [season, setSeason] = useState(asked || page.campaign || "all");
  const [sought, seek] = useState("");
  const query = `?${new URLSearchParams({ season })}`;
  const { answer, problem } = useQuery(() => call("GET", `${API}/${query}`), [query], {
    again: () => POLL_MS,
  });
  useLayoutEffect(() => history.replaceState(null, "", query), [query]);
  useEffect(() => void (document.title = "Members · Laser/WAR"), []);
  const table = /** @type {Table | undefined} */ (answer);
  const seasons = table?.seasons.map(({ id, name, created }) => [
    id,
    `${name} · ${MONTH.format(new Date(created))}`,
  ]);
  return html`
    <h1>Members</h1>
    <${Problem} text=${problem} />
    ${table?.seasons.length === 0 &&
      html`<p class="muted">No campaign keeps records yet. Open one, and tap Keep records.</p>`}
    ${table?.seasons[0] &&
      html`
        <div class="row wrap members-tools">
          <${Select}
            label="Season"
            value=${season}
            options=${[["all", "All time"], ...(seasons ?? [])]}
            onChange=${setSeason}
          />
          <${Input}
            label="Find a member"
            type="search"
            onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ e) => seek(e.currentTarget.value)}
          />
          <a class="button" href=${address(`${API}.csv${query}`)} download><${Icon} name="download" /> CSV</a>
        </div>
        ${table.seasons.some(({ id, copy }) => copy && id === table.season) &&
          html`<p class="banner">
            This is a copy of another campaign here. The games that they share count once for all time.
          </p>`}
        ${table.unmatched > 0 &&
          html`<p class="banner">
            The games of ${counted(table.unmatched, "player")} are not counted yet. The organiser can say who
            they are in the campaign’s lobby.
          </p>`}
        <${Ranking} rows=${table.rows} sought=${sought} />
        <p class="muted small">
          Ranked by wins, then by the share of games won. ${ABOUT_MINUTES}
        </p>
      `}
  `;
}

/** @param {{rows: Table["rows"], sought: string}} props */
function Ranking({ rows, sought }) {
  const [by, sortBy] = useState("Rank");
  const figure = FIGURES.find(({ title }) => title === by);
  const found = rows.filter(({ name }) => finds(sought, name));
  if (figure) found.sort((a, b) => figure.value(b) - figure.value(a));
  return html`
    <${MembersTable} rows=${found} by=${by} onSort=${sortBy} />
    ${!found.length && html`<p class="muted">${sought ? "No member has that name." : "Nobody yet."}</p>`}
  `;
}
