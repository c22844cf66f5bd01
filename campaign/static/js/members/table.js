// The members' table, on a page and on a slide. Its styles are in css/members-table.css.
import { html } from "../ui/preact.js";
import { FIGURES, medal, shown, TABLE_PAGE } from "./records.js";

/**
 * With `onSort` it is for somebody at a screen, who can sort it and open a member's page.
 * @param {{rows: import("./records.js").Row[], by?: string, onSort?: (title: string) => void}} props
 */
export function MembersTable({ rows, by, onSort }) {
  /** @param {string} title @param {string} order */
  const heading = (title, order) =>
    html`<th scope="col" aria-sort=${by === title ? order : undefined}>
      ${onSort ? html`<button onClick=${() => onSort(title)}>${title}</button>` : title}
    </th>`;
  /** @param {import("./records.js").Row} row */
  const member = ({ id, name }) =>
    onSort ? html`<a href="${TABLE_PAGE}${id}/"><bdi>${name}</bdi></a>` : html`<bdi>${name}</bdi>`;
  return html`<table class="table members-table" aria-label=${onSort && "Members"}>
    <thead>
      <tr>
        ${heading("Rank", "ascending")}
        <th scope="col">Member</th>
        ${FIGURES.map(({ title }) => heading(title, "descending"))}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row) => html`<tr key=${row.id}>
          <td><span class=${medal(row)}>${row.rank}</span></td>
          <th scope="row">${member(row)}</th>
          ${FIGURES.map((figure) => html`<td>${shown(figure, row)}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
}
