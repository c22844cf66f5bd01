// After the end, the fog stays until an official has checked the last result.
import { send } from "../live.js";
import { Icon } from "../ui/icons.js";
import { html } from "../ui/preact.js";
import { ConfirmButton } from "./confirm.js";

/** @typedef {import("../types.js").View} View */

/** @param {View} view */
export const awaitsReveal = (view) => view.status === "finished" && !view.revealed;

/**
 * It asks first, since a secret that was seen cannot be taken back.
 * @param {{children?: unknown}} props The last result, and the way to correct it.
 */
export const Reveal = ({ children }) => html`
  <p>Secrets stay hidden until you reveal them, so a wrong result can still be put right.</p>
  ${children}
  <${ConfirmButton}
    label=${html`<${Icon} name="eye" />Reveal`}
    look="primary large"
    title="Reveal everything?"
    actions=${{ "Lift the fog": () => send({ type: "reveal" }, { exact: true }) }}
  >
    <p>
      The projector and every phone will show all strengths and ghosts, and the replay and the report open to
      everybody. Call the room to the big screen first.
    </p>
  <//>
`;
