// The organiser's way to stop in mid-round.
import { send } from "../live.js";
import { Dialog } from "../ui/controls.js";
import { html } from "../ui/preact.js";

/** @param {{view: import("../types.js").View, onClose: () => void}} props */
export const EndNow = ({ view: { rules, season }, onClose }) =>
  html`<${Dialog} title="End the ${season ? "whole season" : "campaign"} now?" onClose=${onClose}>
    ${season?.open && html`<p>To stop only for today, close the meeting instead.</p>`}
    <p>
      The team with the most ${rules.win_points ? "points" : "territories"} wins.
      ${rules.together && " Open plans, and battles that are not yet settled, are dropped."}
    </p>
    <button class="button primary large" onClick=${() => send({ type: "end" }).then(onClose)}>
      End the ${season ? "season" : "campaign"}
    </button>
  <//>`;
