// The organiser's way to stop in mid-round.
import { send } from "../live.js";
import { html } from "../ui/preact.js";
import { ConfirmButton } from "./confirm.js";

/** @param {{view: import("../types.js").View, label: string}} props */
export const EndNow = ({ view: { rules, season }, label }) =>
  html`<${ConfirmButton}
    label=${label}
    look="danger"
    title="End the ${season ? "whole season" : "campaign"} now?"
    actions=${{ [season ? "End the season" : "End the campaign"]: () => send({ type: "end" }) }}
  >
    ${season?.open && html`<p>To stop only for today, close the meeting instead.</p>`}
    <p>
      The team with the most ${rules.win_points ? "points" : "territories"} wins.
      ${rules.together && " Open plans, and battles that are not yet settled, are dropped."}
    </p>
    <p>
      <strong>This lifts the fog at once:</strong> every screen shows the winner, and all strengths and
      ghosts. Correct any wrong result first.
    </p>
  <//>`;
