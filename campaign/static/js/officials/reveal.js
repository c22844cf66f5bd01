// After the end, the fog stays until an official has checked the last result.
import { send } from "../live.js";
import { Icon } from "../ui/icons.js";
import { html } from "../ui/preact.js";
import { ConfirmButton } from "./confirm.js";

/** @typedef {import("../types.js").View} View */

/** @param {View} view */
export const awaitsReveal = (view) => view.status === "finished" && !view.revealed;

/** @param {{children?: unknown}} props The last result, and the way to correct it. */
export const Reveal = ({ children }) => html`
  <p>
    The winner and the secrets stay hidden until you reveal them, so a wrong result can still be put right.
  </p>
  ${children}
  <${RevealButton} />
`;

/** It asks first, since a secret that was seen cannot be taken back. */
export const RevealButton = () =>
  html`<${ConfirmButton}
    label=${html`<${Icon} name="eye" />Reveal`}
    look="primary large"
    title="Reveal everything?"
    actions=${{ "Lift the fog": () => send({ type: "reveal" }, { exact: true }) }}
  >
    <p>
      Every screen will show the winner, and every unit’s strength. The replay and the report open to
      everybody. Gather the room first.
    </p>
  <//>`;
