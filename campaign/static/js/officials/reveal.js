// After the end, the fog stays until an official has checked the last result.
import { send } from "../live.js";
import { Dialog } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { html, useState } from "../ui/preact.js";

/** @typedef {import("../types.js").View} View */

/** @param {View} view */
export const awaitsReveal = (view) => view.status === "finished" && !view.revealed;

/**
 * It asks first, since a secret that was seen cannot be taken back.
 * @param {{children?: unknown}} props The last result, and the way to correct it.
 */
export function Reveal({ children }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return html`
    <p>Secrets stay hidden until you reveal them, so a wrong result can still be put right.</p>
    ${children}
    <button class="button primary large" onClick=${() => setAsking(true)}>
      <${Icon} name="eye" />Reveal
    </button>
    ${asking &&
      html`<${Dialog} title="Reveal everything?" onClose=${close}>
        <p>
          The projector and every phone will show all strengths and ghosts, and the replay and the report open
          to everybody. Call the room to the big screen first.
        </p>
        <button
          class="button primary large"
          onClick=${() => send({ type: "reveal" }, { exact: true }).then(close)}
        >
          Lift the fog
        </button>
      <//>`}
  `;
}
