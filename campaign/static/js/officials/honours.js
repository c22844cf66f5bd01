// The awards that the referee gives.
import { send } from "../live.js";
import { Select } from "./fields.js";
import { Dialog } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { html, useState } from "../ui/preact.js";
import { teamName } from "../ui/words.js";

/** @param {{view: import("../types.js").View}} props */
export function Honours({ view }) {
  const [open, setOpen] = useState(false);
  if (!view.players.length) return null;
  const players = view.teams.flatMap(({ color }) => view.players.filter(({ team }) => team === color));
  const options = players.map(({ id, label, team }) => [`${id}`, `${label} (${teamName(view, team)})`]);
  /** @param {any} title @param {string} player */
  const give = (title, player) => send({ type: "give_award", title, player: Number(player) || null });
  return html`
    <button class="button" onClick=${() => setOpen(true)}><${Icon} name="crown" /> Give awards</button>
    ${open &&
      html`<${Dialog} title="The referee’s awards" onClose=${() => setOpen(false)}>
        <p class="muted">Give any of them, or none. Nobody sees them until the reveal.</p>
        ${Object.entries(view.parts.honours).map(
          ([title, player]) => html`<${Select}
            label=${title}
            options=${[["", "Nobody"], ...options]}
            value=${`${player ?? ""}`}
            onChange=${(/** @type {string} */ chosen) => give(title, chosen)}
          />`,
        )}
        <button class="button primary" onClick=${() => setOpen(false)}>Done</button>
      <//>`}
  `;
}
