// A list of players, pasted or uploaded, as a grid that can be corrected. Its styles are in css/roster.css.
import { call } from "../api.js";
import { useQuery } from "../query.js";
import { Icon } from "../ui/icons.js";
import { html, useLayoutEffect, useMemo, useState } from "../ui/preact.js";
import { FileButton, Problem } from "./host.js";
import { RosterGrid } from "./roster-grid.js";

/** @typedef {import("../types.js").Shapes["RosterView"]} Read */
/** @typedef {import("../types.js").Shapes["Layout"]} Layout */
/**
 * `measures` are the player's age and the like, by column.
 * @typedef {Read["players"][number] & {measures?: Record<string, number | null>}} Listed
 */
/** @typedef {{players: Listed[], status: "reading" | "unusable" | "ready"}} Reading */
/**
 * `choices` decide the grid's cells, and `roles` what they mean.
 * @typedef {{text: string, file?: File, choices?: Layout, roles?: Layout}} Source
 */

/** @param {string} path @param {Source} source @returns {Promise<Read> | null} */
function read(path, { text, file, choices, roles }) {
  const layout = { ...choices, ...roles };
  if (!file) return text.trim() ? call("POST", `${path}pasted/`, { text, layout }) : null;
  const form = new FormData();
  form.set("file", file);
  form.set("layout", JSON.stringify(layout));
  return call("POST", path, form);
}

/** @param {Read} read @returns {Listed[]} */
export const listedIn = ({ players, grid }) =>
  players.map((player, place) =>
    grid?.measures.length
      ? {
          ...player,
          measures: Object.fromEntries(grid.measures.map(({ title, values }) => [title, values[place]])),
        }
      : player,
  );

/** @param {{open: boolean, children?: unknown}} props */
const Folded = ({ open, children }) =>
  html`<details class="roster-sheet" open=${open}>
    <summary>See how the list was read</summary>
    ${children}
  </details>`;
/** @param {{children?: unknown}} props */
const Unfolded = ({ children }) => children;

/**
 * @param {{result?: (read: Read, stale: boolean) => unknown, onRead?: (reading: Reading) => void,
 *   campaign?: string, list?: [Source, (source: Source) => void], folded?: boolean}} props
 *   `result` draws the players beside the grid, and must not let them be used while they are `stale`.
 *   A `campaign`'s officials need no host's key. A page that keeps the `list` gives it, and its setter.
 *   A page that shows the players itself takes them from `onRead`, and has the grid `folded` unless it is in doubt.
 */
export function RosterReader({ result, onRead, campaign, list, folded }) {
  const own = useState(/** @type {Source} */ ({ text: "" }));
  const [source, setSource] = list ?? own;
  const { text, file, choices, roles } = source;
  const cells = useMemo(() => ({}), [text, file, choices]); // It is another object whenever they are other cells.
  const path = campaign ? `/campaigns/${campaign}/rosters/` : "/rosters/";
  const { answer, about, problem, stale } = useQuery(() => read(path, source), [cells, source], {
    pause: 150,
  });
  /** Roles are kept by position, so they cannot outlive the cells. @param {Source} source */
  const start = (source) => setSource({ ...source, roles: undefined });
  const grid = answer?.grid;
  const unusable = (source.file || source.text.trim()) && !answer?.players.length;
  const status = stale ? "reading" : unusable ? "unusable" : "ready";
  useLayoutEffect(() => onRead?.({ players: answer ? listedIn(answer) : [], status }), [answer, status]);
  // The first doubts stay after a correction, or the grid would jump under the finger.
  const doubts = useMemo(() => grid?.doubts ?? [], [about?.[0], !grid]);
  return html`<div class="roster-reader stack">
    <label class="field">
      <span>Paste names, or cells from a spreadsheet</span>
      <textarea
        rows=${source.file ? 1 : 3}
        dir="auto"
        value=${source.text}
        autofocus
        onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ e) =>
          start({ text: e.currentTarget.value })}
      ></textarea>
    </label>
    <div class="row wrap">
      <${FileButton}
        accept=".csv,.tsv,.txt,.xlsx"
        onFile=${(/** @type {FormData} */ form) =>
          start({ text: "", file: /** @type {File} */ (form.get("file")) })}
      >
        <${Icon} name="upload" /> Upload CSV or xlsx
      <//>
      <span class="muted small grow">${source.file?.name ?? "Only names and teams are kept."}</span>
    </div>
    <${Problem} text=${problem} />
    ${!!doubts.length &&
      html`<div class="banner roster-doubts ${answer?.unsure ? "" : "muted"}" role="status">
        <strong>${answer?.unsure ? "Check the list" : "Before your changes"}</strong>
        ${doubts.map((doubt) => html`<span class="small">${doubt}</span>`)}
      </div>`}
    ${answer &&
      grid &&
      html`<div class="roster-panes">
        <${folded ? Folded : Unfolded} open=${doubts.length > 0 || !!roles || !!unusable}>
          <fieldset
            class="stack roster-sheet"
            disabled=${about?.[0] !== cells}
            aria-label="How the list is read"
          >
            <${RosterGrid}
              grid=${grid}
              layout=${{ ...grid.layout, ...(stale && { ...choices, ...roles }) }}
              onRoles=${(/** @type {Layout} */ changes) =>
                setSource({ ...source, roles: { ...roles, ...changes } })}
              onChoice=${(/** @type {Layout} */ choice) =>
                start({ ...source, choices: { ...choices, ...choice } })}
            />
          </fieldset>
        <//>
        <div class="stack roster-result">
          <${Problem} text=${grid.problem} />
          ${answer.notes
            .filter((note) => !grid.doubts.includes(note))
            .map((note) => html`<p class="muted small">${note}</p>`)}
          ${answer.players.length
            ? result?.(answer, stale)
            : !grid.problem &&
              html`<p role="status">No names yet. Tick their rows, and set their column to Name.</p>`}
        </div>
      </div>`}
  </div>`;
}
