// Keeping the day on time: the expected finish, the limits, and the end.
import { send } from "../../live.js";
import { Input, submitted } from "../../officials/fields.js";
import { Pace } from "../../planner/pace.js";
import { Dialog } from "../../ui/controls.js";
import { html, useState } from "../../ui/preact.js";

/** @typedef {import("../../types.js").View} View */

const LIMITS = /** @type {const} */ ([
  ["rounds", "Last round", "1"],
  ["minutes", "Campaign, in minutes", "any"],
  ["bout_minutes", "A bout, in minutes", "any"],
  ["hold_minutes", "A defence, in minutes", "any"],
  ["decision_seconds", "A decision, in seconds", "1"],
  ["dice_up_to", "Small bouts by dice", "1"],
]);

/** @param {{view: View}} props */
export const Limits = ({ view }) =>
  view.status === "finished"
    ? html`<p class="banner">${view.waiting_text}</p>`
    : html`<div class="limits">
        <${Pace} view=${view} />
        <div class="stack">
          <${Settings} key=${LIMITS.map(([name]) => view.rules[name]).join()} view=${view} />
          ${view.status === "playing" && html`<${Ending} view=${view} />`}
        </div>
      </div>`;

/** @param {{view: View}} props */
function Settings({ view: { rules } }) {
  const [changed, setChanged] = useState(false);
  const save = submitted((fields) => {
    const typed = LIMITS.map(([name]) => /** @type {const} */ ([name, Number(fields[name]) || null]));
    const changes = typed.filter(([name, value]) => value !== rules[name]);
    if (changes.length) send({ type: "change_rules", ...Object.fromEntries(changes) });
  });
  return html`<form
    class="panel stack"
    aria-label="Limits"
    onSubmit=${save}
    onInput=${() => setChanged(true)}
  >
    <h2>Limits</h2>
    <div class="pair">
      ${LIMITS.map(
        ([name, label, step]) => html`<${Input}
          label=${label}
          name=${name}
          type="number"
          min="0"
          step=${step}
          placeholder="Off"
          defaultValue=${rules[name] ?? ""}
        />`,
      )}
    </div>
    <p class="muted small">
      Dice settle a bout in which a side has that many players or fewer. An empty box turns its limit off. A
      bout that has been called keeps its clock.
    </p>
    <button class="button primary" disabled=${!changed}>Change the limits</button>
  </form>`;
}

/** @param {{view: View}} props */
function Ending({ view }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const last = view.rules.rounds === view.round;
  return html`<section class="panel stack">
    <h2>The end</h2>
    ${last
      ? html`<p>This is the last round.</p>`
      : html`<button class="button" onClick=${() => send({ type: "change_rules", rounds: view.round })}>
          End after this round
        </button>`}
    ${view.you.role === "organiser"
      ? html`<button class="button danger" onClick=${() => setAsking(true)}>End the campaign now</button>`
      : html`<p class="muted small">Only the organiser can end the campaign in mid-round.</p>`}
    ${asking &&
      html`<${Dialog} title="End the campaign now?" onClose=${close}>
        <p>The team with the most territories wins, and the fog lifts for everybody.</p>
        <button class="button primary large" onClick=${() => send({ type: "end" }).then(close)}>
          End it
        </button>
      <//>`}
  </section>`;
}
