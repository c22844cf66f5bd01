// While the teams plan together, the referee can only wait, or cut the planning short.
import { send } from "../../live.js";
import { Readiness, stillPlanning } from "../../officials/readiness.js";
import { Dialog } from "../../ui/controls.js";
import { html, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";

/** @param {{view: import("../../types.js").View, children?: unknown}} props */
export function Planning({ view, children }) {
  const [asking, setAsking] = useState(false);
  function end() {
    send({ type: "end_plans" }, { exact: true });
    setAsking(false);
  }
  return html`<section class="card stack">
    <h2 role="status">The teams are planning</h2>
    <${Readiness} view=${view} />
    <button class="button large" onClick=${() => setAsking(true)}>End the plans now</button>
    ${children}
    ${asking &&
      html`<${Dialog} title="End the plans now?" onClose=${() => setAsking(false)}>
        <p>The orders given so far are carried out. These teams have not finished:</p>
        <p class="row wrap">${stillPlanning(view).map((team) => html`<${TeamName} ...${team} />`)}</p>
        <button class="button primary large" onClick=${end}>Carry out the plans</button>
      <//>`}
  </section>`;
}
