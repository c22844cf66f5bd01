// Keeping the day on time: the expected finish, the limits, and the end.
import { send } from "../../live.js";
import { EndNow } from "../../officials/end-now.js";
import { Input, submitted } from "../../officials/fields.js";
import { Pace } from "../../planner/pace.js";
import { Meeting } from "../../season/meeting.js";
import { Dialog } from "../../ui/controls.js";
import { html, useState } from "../../ui/preact.js";
import { CallFinal } from "./scored/final.js";

/** @typedef {import("../../types.js").View} View */

/** A rule, its label, and its box's attributes. @typedef {[keyof View["rules"], string, object?]} Limit */

const ANY = { step: "any" };
/** @type {Limit[]} */
const LENGTH = [
  ["rounds", "Last round"],
  ["minutes", "Campaign, in minutes", ANY],
];
/** @param {View} view @returns {Limit[]} */
const lengthOf = ({ season }) =>
  season ? [["minutes", `Meeting ${season.number}, in minutes`, { ...ANY, required: true }]] : LENGTH;
/** @type {Limit[]} */
const BOUTS = [
  ["bout_minutes", "A bout, in minutes", ANY],
  ["hold_minutes", "A defence, in minutes", ANY],
  ["decision_seconds", "A decision, in seconds"],
  ["dice_up_to", "Small bouts by dice"],
];
/** @type {Limit[]} */
const GAMES = [
  ["bout_minutes", "A game, in minutes", ANY],
  ["decision_seconds", "Planning, in seconds"],
];
/** @type {Limit[]} */
const EQUIPMENT = [
  ["taggers", "Taggers that work", { min: 2, placeholder: "One each" }],
  ["fields", "Fields in use", { min: 1, placeholder: "", required: true }],
];
const OF_FORMAT = {
  classic: {
    limits: BOUTS,
    note: "Dice settle a bout in which a side has that many players or fewer. A called bout keeps its clock.",
  },
  everybody: { limits: [...GAMES, ...EQUIPMENT], note: "A game that has started keeps its players." },
};

/** @param {{view: View}} props */
export const Limits = ({ view }) =>
  view.status === "finished"
    ? html`<p class="banner">${view.waiting_text}</p>`
    : html`<div class="limits">
        <${Pace} view=${view} />
        <div class="stack">
          ${view.season?.open && html`<${Meeting} view=${view} />`}
          <section class="panel stack">
            <h2>Limits</h2>
            <${Settings}
              view=${view}
              limits=${[...lengthOf(view), ...OF_FORMAT[view.format.id].limits]}
              verb="Change the limits"
            >
              An empty box turns its limit off. ${OF_FORMAT[view.format.id].note}
            <//>
          </section>
          ${view.status === "playing" && !view.season && html`<${Ending} view=${view} />`}
        </div>
      </div>`;

/** For when a tagger dies or a field closes. @param {{view: View, onClose: () => void}} props */
export const Equipment = ({ view, onClose }) =>
  html`<${Dialog} title="Taggers and fields" onClose=${onClose}>
    <${Settings} view=${view} limits=${EQUIPMENT} verb="Change the line-ups" onDone=${onClose}>
      A game that has started keeps its players. The others are called afresh. With fewer fields, the highest
      number closes.
    <//>
  <//>`;

/** @typedef {{view: View, limits: Limit[], verb: string, onDone?: () => void, children?: unknown}} SettingsProps */

/** The form starts afresh whenever one of its rules changes. @param {SettingsProps} props */
const Settings = (props) =>
  html`<${SettingsForm} key=${props.limits.map(([name]) => props.view.rules[name]).join()} ...${props} />`;

/** @param {SettingsProps} props */
function SettingsForm({ view: { rules }, limits, verb, onDone, children }) {
  const [changed, setChanged] = useState(false);
  const save = submitted(async (fields) => {
    const typed = limits.map(([name]) => /** @type {const} */ ([name, Number(fields[name]) || null]));
    const changes = typed.filter(([name, value]) => value !== rules[name]);
    if (!changes.length || (await send({ type: "change_rules", ...Object.fromEntries(changes) }))) onDone?.();
  });
  return html`<form class="stack" aria-label="Limits" onSubmit=${save} onInput=${() => setChanged(true)}>
    <div class="pair">
      ${limits.map(
        ([name, label, more]) => html`<${Input}
          label=${label}
          name=${name}
          type="number"
          min="0"
          placeholder="Off"
          defaultValue=${rules[name] ?? ""}
          ...${more}
        />`,
      )}
    </div>
    <p class="muted small">${children}</p>
    <button class="button primary" disabled=${!changed}>${verb}</button>
  </form>`;
}

/** @param {{view: View}} props */
function Ending({ view }) {
  const { rounds, final } = view.rules;
  const last = view.round + Number(final && !view.final);
  return html`<section class="panel stack">
    <h2>The end</h2>
    ${view.final || (rounds && rounds <= last)
      ? html`<p>${last > view.round ? "The Final follows this round." : "This is the last round."}</p>`
      : html`<button class="button" onClick=${() => send({ type: "change_rules", rounds: last })}>
          ${final ? "Play the Final after this round" : "End after this round"}
        </button>`}
    <${CallFinal} view=${view} />
    ${view.you.role === "organiser"
      ? html`<${EndNow} view=${view} label="End the campaign now" />`
      : html`<p class="muted small">Only the organiser can end the campaign in mid-round.</p>`}
  </section>`;
}
