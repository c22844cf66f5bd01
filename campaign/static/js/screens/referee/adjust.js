// The referee's hand on the board: a strength, a position or an owner, always with a reason.
import { teamOf } from "../../command/parts.js";
import { send } from "../../live.js";
import { Input, Select, submitted, teamOptions } from "../../officials/fields.js";
import { Dialog } from "../../ui/controls.js";
import { html, useState } from "../../ui/preact.js";
import { placeName } from "../../ui/words.js";
import { foggy, Peek } from "./secrets.js";

/** @typedef {import("../../types.js").Color} Color */
/**
 * @typedef {{view: import("../../types.js").View, chart: import("../../types.js").Chart, onClose: () => void}}
 *   Props
 */

/** @param {Props["chart"]} chart */
const territories = (chart) =>
  chart.territories.map(({ id, name }) => [id, name]).sort((a, b) => a[1].localeCompare(b[1]));

/** @param {Props["view"]} view */
const inPlay = (view) => view.teams.filter((team) => !team.out);

const Reason = () =>
  html`
    <${Input} label="Reason" name="reason" maxlength="200" dir="auto" required />
    <p class="muted small">Everybody sees that a correction was made. Only the officials see the reason.</p>
    <button class="button primary large">Make the change</button>
  `;

/** @param {Props} props */
export function AdjustUnit({ view, chart, onClose }) {
  const [team, setTeam] = useState(inPlay(view)[0].color);
  const [picked, setPicked] = useState("");
  const [held, setHeld] = useState(false);
  const units = view.units.filter((unit) => unit.team === team);
  const unit =
    picked === "lost" ? undefined : (units.find(({ number }) => String(number) === picked) ?? units[0]);
  const options = units.map(({ number, territory }) => [
    number,
    `Unit ${number}, in ${placeName(chart, territory)}`,
  ]);
  const adjust = submitted(async ({ number, strength, territory, reason }) => {
    const changes = { strength: strength ? Number(strength) : null, territory: territory || null };
    if (await send({ type: "adjust_unit", team, unit: unit?.number ?? Number(number), reason, ...changes }))
      onClose();
  });
  return html`<${Dialog} title="Adjust a unit" onClose=${onClose}>
    <form class="stack" onSubmit=${adjust}>
      <div class="pair">
        <${Select} label="Team" options=${teamOptions(inPlay(view))} value=${team} onChange=${setTeam} />
        <${Select}
          label="Unit"
          options=${[...options, ["lost", "One that is off the board"]]}
          value=${unit?.number ?? "lost"}
          onChange=${setPicked}
        />
      </div>
      ${unit
        ? html`<div class="row spread">
            <p>
              Its strength is${" "}
              <strong>${held || !foggy(view) ? unit.strength || "0, a ghost" : "secret"}</strong>.
            </p>
            <${Peek} view=${view} held=${held} onHold=${setHeld} />
          </div>`
        : html`<${Input} label="Its number" name="number" type="number" min="1" max="999" required />`}
      <div class="pair">
        <${Input}
          label="New strength (0 removes it)"
          name="strength"
          type="number"
          min="0"
          max=${teamOf(view, team).full}
          placeholder=${unit && "Unchanged"}
          required=${!unit}
        />
        <${Select} label="New place" name="territory" options=${[["", "Unchanged"], ...territories(chart)]} />
      </div>
      <${Reason} />
    </form>
  <//>`;
}

/** @param {Props} props */
export function AdjustOwner({ view, chart, onClose }) {
  const places = territories(chart).map(([id, name]) => [
    id,
    view.owners[id] ? `${name} (${teamOf(view, view.owners[id]).name})` : name,
  ]);
  const adjust = submitted(async ({ territory, owner, reason }) => {
    if (await send({ type: "adjust_owner", territory, owner: /** @type {Color} */ (owner) || null, reason }))
      onClose();
  });
  return html`<${Dialog} title="Change an owner" onClose=${onClose}>
    <form class="stack" onSubmit=${adjust}>
      <div class="pair">
        <${Select} label="Territory" name="territory" options=${places} />
        <${Select} label="New owner" name="owner" options=${[...teamOptions(inPlay(view)), ["", "Nobody"]]} />
      </div>
      <${Reason} />
    </form>
  <//>`;
}
