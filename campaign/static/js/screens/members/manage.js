// What the owner can do to a member: rename, merge and erase.
import { call, page } from "../../api.js";
import { TABLE_PAGE } from "../../members/records.js";
import { Confirm } from "../../officials/confirm.js";
import { Check, Input, Select, submitted } from "../../officials/fields.js";
import { navigate, Problem, Tile, useAction } from "../../officials/host.js";
import { useQuery } from "../../query.js";
import { Dialog } from "../../ui/controls.js";
import { html, useState } from "../../ui/preact.js";
import { counted } from "../../ui/words.js";

/** @typedef {{id: string, name: string, namesakes: string[], onClose: () => void}} Props */

const ERASING_MS = 120_000; // Every automatic backup is rewritten.

/** Only the owner's key is told of namesakes, so nobody else sees this. @param {Props} props */
export function Manage({ id, name }) {
  const [open, setOpen] = useState("");
  const mayOwn = !page.seat || page.seat === "organiser";
  const { answer } = useQuery(() => (mayOwn ? call("GET", `/members/${id}/namesakes/`) : null), [id]);
  if (!answer) return null;
  const props = { id, name, namesakes: answer, onClose: () => setOpen("") };
  return html`<section class="part stack">
    <h2>Put it right</h2>
    <div class="grid">
      <${Tile}
        icon="person"
        title="Rename"
        text="Add a surname, or mend the spelling"
        onClick=${() => setOpen("rename")}
      />
      <${Tile}
        icon="merge"
        title="Merge"
        text="The same person is in the table twice"
        onClick=${() => setOpen("merge")}
      />
      <${Tile}
        icon="ghost"
        title="Erase"
        text="Forget this person, in every campaign"
        onClick=${() => setOpen("erase")}
      />
    </div>
    ${open === "rename" && html`<${Rename} ...${props} />`}
    ${open === "merge" && html`<${Merge} ...${props} />`}
    ${open === "erase" && html`<${Erase} ...${props} />`}
  </section>`;
}

/** @param {Props} props */
function Rename({ id, name, onClose }) {
  const { run, problem } = useAction();
  const save = submitted((fields) =>
    run(() => call("PATCH", `/members/${id}/`, fields).then(() => location.reload())),
  );
  return html`<${Dialog} title="Rename this member" onClose=${onClose}>
    <form class="stack" onSubmit=${save}>
      <${Input} label="Name" name="name" defaultValue=${name} maxlength="80" dir="auto" required />
      <${Problem} text=${problem} />
      <button class="button primary">Save</button>
    </form>
  <//>`;
}

/** @param {Props} props */
function Merge({ id, name, onClose }) {
  const [into, setInto] = useState("");
  /** @type {import("../../members/records.js").Row[]} */
  const rows = useQuery(() => call("GET", "/members/"), []).answer?.rows ?? [];
  const others = rows.filter((row) => row.id !== id).sort((a, b) => a.name.localeCompare(b.name));
  const options = others.map((row) => [row.id, `${row.name} · ${counted(row.games, "game")}`]);
  async function merge() {
    await call("POST", `/members/${id}/merge/`, { into });
    await navigate(`${TABLE_PAGE}${into}/`, "replace");
  }
  return html`<${Confirm}
    title="Merge two members"
    actions=${{ "Merge them": merge }}
    disabled=${!into}
    onClose=${onClose}
  >
    <p>The record of <strong><bdi>${name}</bdi></strong> is added to the other’s, under the other’s name.</p>
    <${Select}
      label="Is the same person as"
      value=${into}
      options=${[["", "Choose…"], ...options]}
      onChange=${setInto}
    />
  <//>`;
}

/** @param {Props} props */
function Erase({ id, name, namesakes, onClose }) {
  const [all, setAll] = useState(false);
  async function erase() {
    const path = `/members/${id}/?namesakes=${all ? "erase" : "keep"}`;
    await call("DELETE", path, undefined, { timeoutMs: ERASING_MS });
    await navigate(TABLE_PAGE, "replace");
  }
  return html`<${Confirm}
    title="Erase this person?"
    danger
    actions=${{ "Erase for good": erase }}
    onClose=${onClose}
  >
    <p>
      <strong><bdi>${name}</bdi></strong> leaves the table, and becomes a numbered player in every campaign
      and automatic backup. The reasons that the referee typed in those campaigns go too. The results stay.
    </p>
    ${namesakes.length > 0 &&
      html`<${Check}
        label="The unmatched player of this name is the same person, so erase them too"
        hint=${namesakes.join(", ")}
        value=${all}
        onChange=${setAll}
      />`}
    <p class="muted small">Exports, saved reports and backups made by hand have their own copies.</p>
  <//>`;
}
