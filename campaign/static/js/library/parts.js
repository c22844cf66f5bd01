// What the library and the editor both show.
import { FileButton } from "../officials/host.js";
import { Icon } from "../ui/icons.js";
import { html } from "../ui/preact.js";

const PICTURES = "image/jpeg,image/png,image/webp,image/gif,image/bmp";

/** @param {{label: string, onPicture: (file: File) => void}} props */
export const PictureButton = ({ label, onPicture }) =>
  html`<${FileButton}
    accept=${PICTURES}
    onFile=${(/** @type {FormData} */ form) => onPicture(/** @type {File} */ (form.get("file")))}
  >
    ${label}
  <//>`;

/** @typedef {import("../types.js").Shapes["Flaw"]} Flaw */

/** @param {{flaws: Flaw[], most?: number, onShow?: (flaw: Flaw) => void}} props */
export const Flaws = ({ flaws, onShow, most = 8 }) =>
  html`<div class="stack flaws" role="status">
    ${!flaws.length &&
      html`<p class="banner good">
        <${Icon} name="check" /> Ready to play: every territory can be reached.
      </p>`}
    ${flaws.slice(0, most).map(
      (flaw) => html`<p class="banner flaw">
        <${Icon} name="warning" />
        <span class="grow">${flaw.message}</span>
        ${onShow &&
          !!flaw.territories?.length &&
          html`<button class="button quiet" onClick=${() => onShow(flaw)}>Show</button>`}
      </p>`,
    )}
    ${flaws.length > most && html`<p class="muted">And ${flaws.length - most} more.</p>`}
  </div>`;
