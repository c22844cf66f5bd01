// The map editor. The browser changes points, borders and names; the server draws and judges them.
import { call, Refused } from "../../api.js";
import { describeDraft, readDrafts } from "../../library/drafts.js";
import { withPicture } from "../../library/files.js";
import { Flaws } from "../../library/parts.js";
import { GameMap } from "../../map/map.js";
import { mountPage } from "../../officials/host.js";
import { useQuery } from "../../query.js";
import { html, useMemo, useState } from "../../ui/preact.js";
import * as edits from "./edits.js";
import { Handles, pointAt } from "./handles.js";
import { useHistory } from "./history.js";
import { ContinentsPanel, TerritoryPanel } from "./panels.js";
import { Toolbar } from "./toolbar.js";

/** @typedef {import("./edits.js").Chart} Chart */

const TOOLS = {
  Select: "Tap a territory to name it and set its borders. Drag its dot to move it.",
  Add: "Tap the map where a new territory goes. It is joined to those nearest it.",
  Borders: "Tap a territory, then others, to add or remove its borders with them. Tap it again to finish.",
  Continents:
    "Pick a colour, then tap territories to paint them. A team that holds a whole continent gains its bonus.",
};

/**
 * @param {{first: import("../../library/files.js").MapFile, stored: import("./history.js").Stored | null,
 *   drafts: import("./history.js").Draft[]}} props
 */
function Editor({ first, stored, drafts }) {
  const edited = useHistory(first, stored, drafts);
  const { chart, picture, flaws } = edited.now;
  const [tool, setTool] = useState(
    /** @type {keyof typeof TOOLS} */ (chart.territories.length ? "Select" : "Add"),
  );
  const [chosen, setChosen] = useState(/** @type {string | null} */ (null));
  const [chosenBrush, setBrush] = useState("");
  const [focus, setFocus] = useState(/** @type {string[] | null} */ (null));
  const shown = useMemo(() => withPicture(edited.now), [chart, picture]);
  const territory = chart.territories.find(({ id }) => id === chosen);
  const brush = (chart.continents.find(({ id }) => id === chosenBrush) ?? chart.continents[0]).id;

  const edit = (/** @type {Chart} */ chart) => edited.edit({ chart });
  const reshape = (/** @type {Chart} */ chart) => edited.edit({ chart }, chart.grown ? "afresh" : "mend");

  /** @param {import("./edits.js").Point} point */
  function add(point) {
    const more = edits.withTerritory(chart, point);
    reshape(more);
    setChosen(more.territories[more.territories.length - 1].id);
  }
  /** @param {string} id */
  function tap(id) {
    const other = chart.territories.find((t) => t.id === id);
    if (tool === "Continents") return edit(edits.repainted(chart, id, brush));
    if (tool !== "Borders" || !territory || !other) return setChosen(id);
    if (other === territory) return setChosen(null);
    const joined = edits.wayBetween(territory, other) !== "none";
    reshape(edits.withBorder(chart, territory.id, id, joined ? "none" : "both"));
  }
  /** @param {MouseEvent} event */
  const tapMap = (event) =>
    tool === "Add" &&
    !(/** @type {Element} */ (event.target).closest("button")) &&
    add(pointAt(chart, event));

  return html`<div class="editor">
    <${Toolbar} edited=${edited} />
    <main class="editor-map tool-${tool}" aria-busy=${!!edited.now.redraw} onClick=${tapMap}>
      <${GameMap} chart=${shown} interactive focus=${focus} onTerritory=${tool === "Add" ? undefined : tap}>
        <${Handles}
          chart=${chart}
          chosen=${tool === "Continents" ? null : chosen}
          onTap=${tap}
          flawed=${new Set(flaws?.flatMap((flaw) => flaw.territories ?? []))}
          onMove=${(
            /** @type {import("./edits.js").Territory} */ t,
            /** @type {import("./edits.js").Point} */ to,
          ) => reshape(edits.moved(chart, t, to))}
        />
      <//>
    </main>
    <aside class="stack tools">
      <div class="tool-row" role="group" aria-label="Tool">
        ${Object.keys(TOOLS).map(
          (name) =>
            html`<button
              class="button"
              aria-pressed=${name === tool}
              onClick=${() => setTool(/** @type {typeof tool} */ (name))}
            >
              ${name}
            </button>`,
        )}
      </div>
      <${UnsavedWork} edited=${edited} />
      <p class="muted small">${TOOLS[tool]}</p>
      ${flaws &&
        html`<${Flaws}
          flaws=${flaws}
          onShow=${(/** @type {{territories: string[]}} */ flaw) => setFocus(flaw.territories)}
        />`}
      ${tool === "Add" && html`<${AddInWater} chart=${chart} onAdd=${add} />`}
      ${tool === "Continents"
        ? html`<${ContinentsPanel} chart=${chart} brush=${brush} onBrush=${setBrush} edit=${edit} />`
        : territory &&
          html`<${TerritoryPanel}
            key=${territory.id}
            chart=${chart}
            territory=${territory}
            edit=${edit}
            reshape=${reshape}
          />`}
    </aside>
  </div>`;
}

/** @param {{chart: Chart, onAdd: (point: import("./edits.js").Point) => void}} props */
function AddInWater({ chart, onAdd }) {
  const spot = useMemo(() => edits.openWater(chart), [chart]);
  if (!spot) return html`<p class="muted small">There is no open water left, so tap the land.</p>`;
  return html`<button class="button" onClick=${() => onAdd(spot)}>Add one in open water</button>`;
}

/** @param {{edited: import("./toolbar.js").Edited}} props */
const UnsavedWork = ({ edited: { restored, offered, restore, forget } }) => html`
  ${restored &&
    html`<p class="banner" role="status">Your unsaved changes are back. Save them, or discard them.</p>`}
  ${offered.map(
    (draft) => html`<div key=${draft.id} class="banner row wrap">
      <p role="status">${describeDraft(draft)}</p>
      <button class="button" onClick=${() => restore(draft)}>Carry on with it</button>
      <button class="button quiet" onClick=${() => forget(draft)}>Discard it</button>
    </div>`,
  )}
`;

const NEW_MAP = { first: { chart: edits.BLANK }, stored: null };

/** @param {string} id */
async function fromLibrary(id) {
  // In this order, a save elsewhere between the two calls is taken for a conflict, and is not overwritten.
  const map = await call("GET", `/maps/${id}/`);
  const { chart, picture } = await call("GET", `/maps/${id}/export/`);
  const name = map.shipped ? `Our ${chart.name}` : chart.name;
  return {
    first: { chart: { ...chart, name }, picture },
    stored: map.shipped ? null : { id, chart: map.chart },
  };
}

async function openEditor() {
  const id = location.pathname.split("/")[2];
  const drafts = (await readDrafts()).filter(({ path }) => path === location.pathname);
  /** Unsaved work can still be opened once its map is deleted. @param {unknown} failure */
  function blankIfDeleted(failure) {
    if (failure instanceof Refused && failure.status === 404 && drafts.length) return NEW_MAP;
    throw failure;
  }
  const map = id === "new" ? NEW_MAP : await fromLibrary(id).catch(blankIfDeleted);
  return { ...map, drafts };
}

function Page() {
  const { answer, problem } = useQuery(openEditor, []);
  if (answer) return html`<${Editor} ...${answer} />`;
  if (!problem) return null;
  return html`<main class="page stack curtain">
    <p role="alert">${problem}</p>
    <a href="/maps/">All maps</a>
  </main>`;
}

mountPage(Page);
