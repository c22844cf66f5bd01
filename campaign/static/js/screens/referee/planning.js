// While the teams plan together, the referee can only wait, or cut the planning short.
import { send } from "../../live.js";
import { ConfirmButton } from "../../officials/confirm.js";
import { Readiness, stillPlanning } from "../../officials/readiness.js";
import { html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { CallFinal } from "./scored/final.js";

/** It does not wait for the answer, so that the games can start during an outage. */
const endPlans = () => void send({ type: "end_plans" }, { exact: true });

/**
 * The question is about one round, and closes with it.
 * @param {{view: import("../../types.js").View, children?: unknown}} props
 */
export const Planning = ({ view, children }) =>
  html`<section class="card stack">
    <h2 role="status">The teams are planning</h2>
    <${Readiness} view=${view} />
    <${ConfirmButton}
      key=${view.round}
      label="End the plans now"
      look="large"
      title="End the plans now?"
      actions=${{ "Carry out the plans": endPlans }}
    >
      <p>The orders given so far are carried out. These teams have not finished:</p>
      <p class="row wrap">${stillPlanning(view).map((team) => html`<${TeamName} ...${team} />`)}</p>
    <//>
    <${CallFinal} view=${view} />
    ${children}
  </section>`;
