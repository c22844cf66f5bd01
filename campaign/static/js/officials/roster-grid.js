// Every cell of a roster, with a role for each column and row. The server judges what the roles give.
import { classes, html, useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { Check, Select } from "./fields.js";

/** @typedef {import("../types.js").Shapes["Layout"]} Layout */
/** @typedef {import("../types.js").Shapes["GridView"]} Grid */

const COLUMN_ROLES = {
  name: "Name",
  first: "First name",
  last: "Last name",
  team: "Team",
  players: "One team’s players",
  skip: "Skip",
};
const ROW_ROLES = { skip: "Skip", heading: "Headings", team: "Team" };
const FIRST_ROWS = 200;

/** @param {readonly string[]} roles @param {number} at @param {string} role */
const changed = (roles, at, role) => roles.map((was, i) => (i === at ? role : was));

/**
 * `onChoice` changes the cells themselves, and `onRoles` only what they mean.
 * @param {{grid: Grid, layout: Layout, onRoles: (changes: object) => void, onChoice: (choice: Layout) => void}} props
 */
export function RosterGrid({ grid, layout, onRoles, onChoice }) {
  const [all, setAll] = useState(false);
  const [columns, rows] = [layout.columns ?? [], layout.rows ?? []];
  const shown = all ? grid.rows : grid.rows.slice(0, FIRST_ROWS);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // A wide sheet is scrolled to the column that a warning asks about. The page itself stays still.
  useLayoutEffect(() => {
    const doubted = box.current?.querySelector(".is-doubted")?.getBoundingClientRect();
    if (!box.current || !doubted) return;
    box.current.scrollLeft +=
      doubted.right - box.current.getBoundingClientRect().left - box.current.clientWidth;
  }, [String(grid.doubted_columns), columns.length]);
  const lists = grid.rows.some(({ cells }) => cells.some((cell) => /[,;，、،\n]/.test(cell)));
  return html`
    ${!!grid.sheets.length &&
      html`<${Select}
        label="Sheet"
        options=${grid.sheets}
        value=${layout.sheet}
        onChange=${(/** @type {string} */ sheet) => onChoice({ sheet })}
      />`}
    ${!!grid.encodings.length &&
      html`<${Select}
        label="Which spelling is right?"
        options=${grid.encodings}
        value=${layout.encoding}
        onChange=${(/** @type {string} */ encoding) => onChoice({ encoding })}
      />`}
    <div class="roster-grid" ref=${box}>
      <table>
        <thead>
          <tr>
            <th scope="col">Players</th>
            ${columns.map(
              (role, c) => html`<th
                scope="col"
                class=${classes(grid.doubted_columns.includes(c) && "is-doubted")}
              >
                <${Role}
                  label="Column ${c + 1}"
                  roles=${COLUMN_ROLES}
                  role=${role}
                  onChange=${(/** @type {string} */ to) => onRoles({ columns: changed(columns, c, to) })}
                />
              </th>`,
            )}
          </tr>
        </thead>
        <tbody>
          ${shown.map(
            (row, r) => html`<${Row}
              ...${row}
              role=${rows[r]}
              columns=${columns}
              onChange=${(/** @type {string} */ to) => onRoles({ rows: changed(rows, r, to) })}
            />`,
          )}
        </tbody>
      </table>
    </div>
    ${shown.length < grid.rows.length &&
      html`<button type="button" class="button" onClick=${() => setAll(true)}>
        Show all ${grid.rows.length} rows
      </button>`}
    <div>
      ${typeof layout.split_lines === "boolean" &&
        html`<${Check}
          label="Commas and semicolons divide columns"
          value=${layout.split_lines}
          onChange=${(/** @type {boolean} */ split_lines) => onChoice({ split_lines })}
        />`}
      ${lists &&
        html`<${Check}
          label="A cell may list several players"
          value=${layout.split_names}
          onChange=${(/** @type {boolean} */ split_names) => onRoles({ split_names })}
        />`}
      ${columns.includes("team") &&
        html`<${Check}
          label="An empty team cell means the team above"
          value=${layout.fill_down}
          onChange=${(/** @type {boolean} */ fill_down) => onRoles({ fill_down })}
        />`}
    </div>
  `;
}

/** @param {Grid["rows"][number] & {role: string, columns: string[], onChange: (role: string) => void}} props */
const Row = ({ line, cells, role, columns, onChange }) =>
  html`<tr class="is-${role}">
    <th scope="row">
      <div class="row">
        <label class="check">
          <input
            type="checkbox"
            aria-label="Row ${line} holds players"
            checked=${role === "player"}
            onChange=${() => onChange(role === "player" ? "skip" : "player")}
          />
          <span class="muted small numeric">${line || ""}</span>
        </label>
        ${role !== "player" &&
          html`<${Role} label="Row ${line} is" roles=${ROW_ROLES} role=${role} onChange=${onChange} />`}
      </div>
    </th>
    ${cells.map(
      (cell, c) => html`<td class=${classes(columns[c] === "skip" && "is-unused")}><bdi>${cell}</bdi></td>`,
    )}
  </tr>`;

/** @param {{label: string, roles: Record<string, string>, role: string, onChange: (role: string) => void}} props */
const Role = ({ label, roles, role, onChange }) =>
  html`<select
    aria-label=${label}
    class="is-${role}"
    value=${role}
    onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ e) => onChange(e.currentTarget.value)}
  >
    ${Object.entries(roles).map(([id, text]) => html`<option key=${id} value=${id}>${text}</option>`)}
  </select>`;
