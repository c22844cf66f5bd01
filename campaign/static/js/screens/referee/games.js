// Which game settles the bout, and the table when it is one played on screen.
import { send } from "../../live.js";
import { Input } from "../../officials/fields.js";
import { NotLoaded } from "../../tabletop/game-board.js";
import { Dialog } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { useCall } from "./queries.js";

/** @typedef {import("./entry.js").Bout} Bout */

/** @type {[Bout["game"], string, string][]} */
const GAMES = [
  ["field", "On the field", "Lasertag, paintball, water guns: count who is left"],
  ["duel", "Duel", "Chess, darts, a video game: each game lost costs a player"],
  ["knockout", "Knockout", "One game, and the loser's unit is removed"],
  ["dice", "Dice", "Over in a moment"],
];

/** @param {{bout: Bout}} props */
export function GamePicker({ bout }) {
  const [open, setOpen] = useState(false);
  return html`
    <button class="button" aria-label="Change the game: ${bout.game_name}" onClick=${() => setOpen(true)}>
      <${Icon} name="swords" />
      <bdi class="truncate">${bout.game_name}</bdi>
    </button>
    ${open && html`<${Games} bout=${bout} onClose=${() => setOpen(false)} />`}
  `;
}

/** @param {{bout: Bout, onClose: () => void}} props */
function Games({ bout, onClose }) {
  /** @type {{answer?: Record<string, string>}} */
  const { answer: tables = {} } = useCall(["GET", "games/"], "games");
  const [name, setName] = useState("");
  /** @param {Bout["game"]} game @param {string | null} [called] */
  const pick = async (game, called) =>
    (await send({ type: "pick_game", bout: bout.id, game, name: called })) && onClose();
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
        choice(/** @type {Bout["game"]} */ (game), title, "Played on the leaders' phones"),
      )}
    </div>
  <//>`;
}

/** @param {Pick<import("../../ui/screen.js").ScreenProps, "view" | "pending">} props */
export function TableGame(props) {
  const [module, setModule] = useState(/** @type {{Table: unknown} | null} */ (null));
  const failed = () => setModule({ Table: NotLoaded });
  useEffect(() => void import("../../tabletop/table.js").then(setModule, failed), []);
  return html`<div class="bout-table">
    <div>
      ${module ? html`<${module.Table} ...${props} />` : html`<p class="muted">Laying the table…</p>`}
    </div>
  </div>`;
}
