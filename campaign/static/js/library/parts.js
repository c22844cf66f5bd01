// What the library and the editor both show.
import { Icon } from "../ui/icons.js";
import { html } from "../ui/preact.js";

export const PICTURES = "image/jpeg,image/png,image/webp,image/gif,image/bmp";

/** @param {{label: string, accept?: string, look?: string, onFile: (file: File) => void}} props */
export function FileButton({ label, accept, look = "", onFile }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function picked({ currentTarget: input }) {
    const [file] = input.files ?? [];
    input.value = ""; // So that the same file, mended, can be picked again.
    if (file) onFile(file);
  }
  return html`<label class="button file-button ${look}">
    ${label}<input type="file" class="visually-hidden" accept=${accept} onChange=${picked} />
  </label>`;
}

/** @typedef {import("../types.js").Shapes["Flaw"]} Flaw */
const LISTED = 8;

/** @param {{flaws: Flaw[], onShow?: (flaw: Flaw) => void}} props */
export const Flaws = ({ flaws, onShow }) =>
  html`<div class="stack flaws" role="status">
    ${!flaws.length && html`<p class="banner good"><${Icon} name="check" /> Ready to play: every territory can be reached.</p>`}
    ${flaws.slice(0, LISTED).map(
      (
        flaw,
      ) => html`<p class="banner flaw"><${Icon} name="warning" /><span class="grow">${flaw.message}</span>
        ${onShow && !!flaw.territories?.length && html`<button class="button quiet" onClick=${() => onShow(flaw)}>Show</button>`}
      </p>`,
    )}
    ${flaws.length > LISTED && html`<p class="muted">And ${flaws.length - LISTED} more.</p>`}
  </div>`;
