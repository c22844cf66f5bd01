// An arena's own results, dropped or picked, matched to the two sides, and filled in to confirm.
import { teamOf } from "../../command/parts.js";
import { Dialog } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useMemo, useRef, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { useCall } from "./queries.js";
import { ROLES } from "./entry.js";

/** @typedef {import("./entry.js").Role} Role */
/** @typedef {import("../../types.js").Shapes["Reading"]} Reading */
/**
 * @typedef {object} ArenaProps
 * @property {import("../../types.js").View} view
 * @property {import("./entry.js").Bout} bout
 * @property {(draft: import("./entry.js").Draft) => void} onRead
 */

/** @param {ArenaProps} props */
export function ArenaFile(props) {
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  useDrop(setFile);
  /** @param {{currentTarget: HTMLInputElement}} event */
  const picked = ({ currentTarget: input }) => {
    setFile(input.files?.[0]);
    input.value = "";
  };
  // The picker accepts any type, as an iPad greys out files whose ending it does not know.
  return html`
    <button class="button" onClick=${() => picker.current?.click()}>
      <${Icon} name="upload" />Arena file
    </button>
    <input type="file" hidden ref=${picker} onChange=${picked} />
    ${file && html`<${Matching} key=${file} ...${props} file=${file} onClose=${() => setFile(undefined)} />`}
  `;
}

/** @param {(file?: File) => void} onFile */
function useDrop(onFile) {
  useEffect(() => {
    const stop = new AbortController();
    /** @param {DragEvent} event */
    const take = (event) => {
      event.preventDefault();
      if (event.type === "drop") onFile(event.dataTransfer?.files[0]);
    };
    addEventListener("dragover", take, { signal: stop.signal });
    addEventListener("drop", take, { signal: stop.signal });
    return () => stop.abort();
  }, []);
}

/** @param {ArenaProps & {file: File, onClose: () => void}} props */
function Matching({ view, bout, file, onRead, onClose }) {
  const [match, setMatch] = useState(/** @type {{[role in Role]?: number}} */ ({}));
  const form = useMemo(() => {
    const body = new FormData();
    body.set("file", file);
    for (const role of ROLES) if (match[role] !== undefined) body.set(role, String(match[role]));
    return body;
  }, [match]);
  /** @type {{answer?: Reading, problem?: string}} */
  const { answer, problem } = useCall(["POST", `bouts/${bout.id}/scores/`, form], form);
  const known = useRef(answer);
  const { teams = [], notes = [] } = (known.current = answer ?? known.current) ?? {};
  const matched = teams.length === 1 || ROLES.every((role) => match[role] !== undefined);

  /** With two teams, naming one side names both. @param {Role} role @param {number} index */
  function choose(role, index) {
    const other = role === "attacker" ? "defender" : "attacker";
    setMatch({
      [role]: index,
      [other]: teams.length === 2 ? 1 - index : match[other] === index ? undefined : match[other],
    });
  }
  /** @param {Reading} reading */
  function fill({ attacker_left, defender_left, questions }) {
    onRead({ attacker: attacker_left, defender: defender_left, questions, ending: undefined });
    onClose();
  }
  /** @param {Role} role */
  const side = (role) => html`<fieldset data-match=${role}>
    <legend>
      Which team was <${TeamName} ...${teamOf(view, bout[role].team)} />, of strength ${bout[role].strength}?
    </legend>
    <div class="games">
      ${teams.map(
        ({ name, entered, left }, index) => html`<button
          class="button game"
          aria-pressed=${match[role] === index}
          onClick=${() => choose(role, index)}
        >
          <strong><bdi>${name}</bdi></strong>${" "}
          <small>${entered} played${left === null ? "" : `, ${left} left`}</small>
        </button>`,
      )}
    </div>
  </fieldset>`;
  const unsure = answer && matched && (answer.attacker_left === null || answer.defender_left === null);
  return html`<${Dialog} title="The arena's result" onClose=${onClose}>
    <p class="muted small truncate"><bdi>${file.name}</bdi></p>
    ${teams.length > 1 && ROLES.map(side)}
    <div class="stack" role="status">
      ${problem ? html`<p class="error">${problem}</p>` : !teams.length && html`<p>Reading the file…</p>`}
      ${notes.map((note) => html`<p class="muted small">${note}</p>`)}
      ${matched &&
        answer?.questions.map(
          (question) => html`<p class="banner"><${Icon} name="warning" />${question}</p>`,
        )}
    </div>
    ${teams.length > 0 &&
      html`<button
        class="button primary large"
        disabled=${!answer || !matched}
        onClick=${() => answer && fill(answer)}
      >
        ${unsure ? "Enter the counts" : "Fill in the result"}
      </button>`}
  <//>`;
}
