// One member: their record for all time, then each season and its meetings.
import { ABOUT_MINUTES, FIGURES, medal, minutes, share, shown, TABLE_PAGE } from "../../members/records.js";
import { html, useEffect } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { counted } from "../../ui/words.js";
import { Manage } from "./manage.js";

/** @typedef {import("../../types.js").Shapes["MemberPage"]} Page */

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** @param {Page} props */
export function MemberPage({ name, record, among, seasons, best_score }) {
  useEffect(() => void (document.title = `${record.name} · Laser/WAR`), [record.name]);
  return html`
    <header class="row member-title">
      <span class=${medal(record)} aria-hidden="true">${record.rank}</span>
      <div class="grow">
        <p class="eyebrow">Rank ${record.rank} of ${among}, all time</p>
        <h1><bdi>${record.name}</bdi></h1>
      </div>
    </header>
    <dl class="member-figures">
      ${FIGURES.map(
        (figure) => html`<div class="panel">
          <dt class="eyebrow">${figure.title}</dt>
          <dd class="display">${shown(figure, record)}</dd>
        </div>`,
      )}
      ${best_score &&
        html`<div class="panel">
          <dt class="eyebrow">Best score</dt>
          <dd class="display">${best_score.toLocaleString()}</dd>
        </div>`}
    </dl>
    <p class="muted small">${ABOUT_MINUTES}</p>
    <section class="part stack">
      <h2>Seasons</h2>
      ${seasons.map((one) => html`<${Season} key=${one.season.id} ...${one} />`)}
    </section>
    <${Manage} id=${record.id} name=${name} />
  `;
}

/** @param {Page["seasons"][number]} props */
function Season({ season, color, team, record, among, meetings, best_score }) {
  const most = Math.max(1, ...meetings.map(({ games }) => games));
  return html`<article class="card stack team-${color} member-season">
    <header class="row wrap spread">
      <h3><a href="${TABLE_PAGE}?season=${season.id}"><bdi>${season.name}</bdi></a></h3>
      <${TeamName} color=${color} name=${team} />
    </header>
    <p>
      <strong>Rank ${record.rank} of ${among}</strong> · ${counted(record.wins, "win")} in${" "}
      ${counted(record.games, "game")}
      ${record.minutes > 0 && ` · ${minutes(record)}\u00a0min`}
      ${best_score && ` · best score ${best_score.toLocaleString()}`}
    </p>
    ${meetings.length > 0 &&
      html`<table class="table" aria-label="Meetings">
        <thead>
          <tr>
            ${["Meeting", "Games", "Wins", "Won", "Minutes"].map((t) => html`<th scope="col">${t}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${meetings.map(
            (meeting) => html`<tr key=${meeting.number}>
              <th scope="row">
                ${DAY.format(new Date(meeting.starts))}
                <span class="member-bar" style=${{ width: `${(100 * meeting.games) / most}%` }}>
                  <i style=${{ width: `${(100 * meeting.wins) / (meeting.games || 1)}%` }} />
                </span>
              </th>
              <td>${meeting.games}</td>
              <td>${meeting.wins}</td>
              <td>${share(meeting)}</td>
              <td>${minutes(meeting)}</td>
            </tr>`,
          )}
        </tbody>
      </table>`}
  </article>`;
}
