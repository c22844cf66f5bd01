// Which game settles the bout, and the table when it is one played on screen.
import { send } from "../../live.js";
import { Input } from "../../officials/fields.js";
import { LazyTable } from "../../tabletop/lazy-table.js";
import { Dialog } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useState } from "../../ui/preact.js";
import { useCall } from "./queries.js";

/** @typedef {import("./entry.js").Bout} Bout */

/** @type {[Bout["game"], string, string][]} */
const GAMES = [
  ["field", "On the field", "Lasertag, paintball, water guns: count who is left"],
  ["duel", "Duel", "Chess, darts, a video game: each game lost costs a player"],
  ["knockout", "Knockout", "One game, and the loser's unit is removed"],
  ["dice", "Dice", "Over in a moment"],
];

/** @typedef {{bout: Bout, table: import("../../types.js").View["table"]}} Props */

/** @param {Props} props */
export function GamePicker({ bout, table }) {
  const [open, setOpen] = useState(false);
  return html`
    <button class="button" aria-label="Change the game: ${bout.game_name}" onClick=${() => setOpen(true)}>
      <${Icon} name="swords" />
      <bdi class="truncate">${bout.game_name}</bdi>
    </button>
    ${open && html`<${Games} bout=${bout} table=${table} onClose=${() => setOpen(false)} />`}
  `;
}

/** @param {Props & {onClose: () => void}} props */
function Games({ bout, table, onClose }) {
  /** @type {{answer?: Record<string, string>}} */
  const { answer: tables = {} } = useCall(["GET", "games/"], "games");
  const [name, setName] = useState("");
  // A game that ends while this dialog is open is asked about again.
  const [warnedOf, setWarnedOf] = useState("");
  const stage = table?.outcome ? "over" : "in play";
  if (table && warnedOf !== stage)
    return html`<${LeaveTable} table=${table} onLeave=${() => setWarnedOf(stage)} onClose=${onClose} />`;
  const discard = warnedOf === "over";
  /** @param {Bout["game"]} game @param {string | null} [called] */
  const pick = async (game, called) =>
    (await send({ type: "pick_game", bout: bout.id, game, name: called, discard })) && onClose();
  /** @param {Bout["game"]} game @param {string} title @param {string} about @param {string | null} [called] */
  const choice = (game, title, about, called) =>
    html`<button
      type="button"
      class="button game"
      aria-pressed=${game === bout.game}
      onClick=${() => pick(game, called)}
    >
      <strong>${title}</strong> <small>${about}</small>
    </button>`;
  return html`<${Dialog} title="Which game settles this bout?" onClose=${onClose}>
    <div class="games">
      ${GAMES.map(([game, title, about]) =>
        choice(game, title, about, (game !== "dice" && name.trim()) || null),
      )}
    </div>
    <${Input}
      label="To call one of these by its own name, type that first"
      placeholder="Water pistols"
      maxlength="80"
      dir="auto"
      value=${name}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ e) => setName(e.currentTarget.value)}
    />
    <div class="games">
      ${Object.entries(tables).map(([game, title]) =>
        choice(/** @type {Bout["game"]} */ (game), title, "Played on screen, by the leaders"),
      )}
    </div>
  <//>`;
}

/** @param {{table: NonNullable<Props["table"]>, onLeave: () => void, onClose: () => void}} props */
const LeaveTable = ({ table, onLeave, onClose }) =>
  html`<${Dialog} title="Throw this game away?" onClose=${onClose}>
    <p>
      ${table.outcome
        ? `This game of ${table.title} is over, and its result has not been confirmed.`
        : `A game of ${table.title} is on the table.`}${" "}
      Picking another game clears the table.
    </p>
    <button class="button primary large" onClick=${onClose}>Keep this game</button>
    <button class="button danger large" onClick=${onLeave}>Pick another game</button>
  <//>`;

/** @param {Pick<import("../../ui/screen.js").ScreenProps, "view" | "pending">} props */
export const TableGame = (props) =>
  html`<div class="bout-table"><div><${LazyTable} ...${props} /></div></div>`;
