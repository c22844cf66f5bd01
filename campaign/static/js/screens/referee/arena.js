// An arena's own results, dropped or picked, and the parts for matching its teams to ours.
import { page } from "../../api.js";
import { everyTab } from "../../memory.js";
import { useQuery } from "../../query.js";
import { Dialog } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useRef, useState } from "../../ui/preact.js";

/** @typedef {import("../../types.js").Shapes["ArenaTeam"]} ArenaTeam */
/** Each of our sides' places among the file's teams. @typedef {Record<string, number>} Match */

/** @param {{Reader: unknown}} props The reader is given the file, and the other props. */
export function ArenaFile({ Reader, ...props }) {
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
    ${file && html`<${Reader} key=${file} ...${props} file=${file} onClose=${() => setFile(undefined)} />`}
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

/** Tells files apart without keeping their names. `crypto.subtle` is missing on a field's plain HTTP.
 * @param {File} file */
const checksum = async (file) =>
  new Uint8Array(await file.arrayBuffer()).reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 1);

/**
 * The other bout or game that this device filled in from the same file, if there is one.
 * @param {File} file @param {number} id
 */
export function useEarlierUse(file, id) {
  const { answer: sum } = useQuery(() => checksum(file), [file]);
  const store = `arena-files-${page.campaign}`;
  const used = everyTab.recall(store, /** @type {Record<number, number>} */ ({}));
  return {
    earlier: Number(Object.keys(used).find((other) => +other !== id && used[+other] === sum)) || null,
    markUsed: () => everyTab.remember(store, { ...used, [id]: sum }),
  };
}

/**
 * Gives one side a team of the file. If that leaves one side and one team, they go together.
 * @param {Match} match @param {string[]} sides @param {number} teams @param {string} side @param {number} index
 */
export function matching(match, sides, teams, side, index) {
  const others = Object.entries(match).filter(([, taken]) => taken !== index);
  return completed({ ...Object.fromEntries(others), [side]: index }, sides, teams);
}

/** @param {Match} match @param {string[]} sides @param {number} teams @returns {Match} */
export function completed(match, sides, teams) {
  const open = sides.filter((side) => !(side in match));
  const free = [...Array(teams).keys()].filter((index) => !Object.values(match).includes(index));
  return open.length === 1 && free.length === 1 ? { ...match, [open[0]]: free[0] } : match;
}

/**
 * The file's teams, one of which was this side.
 * @param {{side: string, teams: ArenaTeam[], chosen?: number, detail: (team: ArenaTeam) => string,
 *   onChoose: (index: number) => void, children?: unknown}} props
 */
export const TeamChoice = ({ side, teams, chosen, detail, onChoose, children }) =>
  html`<fieldset data-match=${side}>
    <legend>${children}</legend>
    <div class="games arena-teams">
      ${teams.map(
        (team, index) => html`<button
          class="button game"
          aria-pressed=${chosen === index}
          onClick=${() => onChoose(index)}
        >
          <strong><bdi>${team.name}</bdi></strong> <small>${team.entered} played${detail(team)}</small>
        </button>`,
      )}
    </div>
  </fieldset>`;

/**
 * @param {{file: File, read: boolean, problem?: string, warnings: unknown[], choices: unknown,
 *   onClose: () => void, children?: unknown}} props
 */
export const ArenaDialog = ({ file, read, problem, warnings, choices, onClose, children }) =>
  html`<${Dialog} title="The arena's result" onClose=${onClose}>
    <p class="muted small truncate"><bdi>${file.name}</bdi></p>
    ${choices}
    <div class="stack" role="status">
      ${problem ? html`<p class="error">${problem}</p>` : !read && html`<p>Reading the file…</p>`}
      ${read && warnings.map((text) => text && html`<p class="banner"><${Icon} name="warning" />${text}</p>`)}
    </div>
    ${read && children}
  <//>`;

/** A file that was used before is a slip nearly always, so using it again is not the main button.
 * @param {{again: boolean, disabled: boolean, onClick: () => void, children?: unknown}} props */
export const FillIn = ({ again, children, ...props }) =>
  html`<button class="button large ${again ? "danger" : "primary"}" ...${props}>
    ${again ? "Use this file again" : children}
  </button>`;
