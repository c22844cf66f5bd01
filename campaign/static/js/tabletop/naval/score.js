// The box score: a row of damage boxes for each ship.
import { send, useLive } from "../../live.js";
import { counted } from "../../ui/words.js";
import { classes, html } from "../../ui/preact.js";
import { TeamMark, TeamName } from "../../ui/team.js";
import { alone, ink } from "./plot.js";

/** @typedef {import("./plot.js").Paper} Paper */
/** @typedef {import("./plot.js").Ship} Ship */

const ONE_COLUMN = 20;
const FATES = {
  afloat: "",
  sunk: html`<span class="visually-hidden">sunk</span>`,
  fled: "fled",
  returning: "coming back",
};

/** @param {{board: Paper, names: Record<string, string>}} props */
export function Score({ board, names }) {
  const { view } = useLive();
  const umpire =
    board.stage && !view?.table?.outcome && ["referee", "organiser"].includes(view?.you.role ?? "");
  const crowded = board.ships.length > ONE_COLUMN;
  const allow = (/** @type {Ship} */ { id }) =>
    send({ type: "umpire", ruling: /** @type {any} */ ({ ship: id }), bout: view?.bout?.id });

  return html`<div
    class=${classes("naval-score", crowded && "is-crowded")}
    role="group"
    aria-label="Damage"
    tabindex="0"
    style=${{ "--rows": board.ships.length / (crowded ? 2 : 1) + 3 }}
  >
    ${board.sides.map((captains, side) => {
      const ships = board.ships.filter((ship) => ship.side === side);
      return html`<div>
        <h3>
          ${alone(board)
            ? html`<${TeamName} color=${side ? "blue" : "red"} name=${side ? "Blue fleet" : "Red fleet"} />`
            : captains.map((color) => html`<${TeamName} color=${color} name=${names[color]} />`)}
        </h3>
        ${!ships.length && html`<p>Placed in secret</p>`}
        <ul class="plain">
          ${ships.map(
            (ship) => html`<li key=${ship.id} class=${classes(`team-${ink(board, ship)}`, `is-${ship.fate}`)}>
              <b>${captains.length > 1 && html`<${TeamMark} color=${ship.captain} />`}${ship.name}</b>
              <${Boxes} ship=${ship} />
              ${umpire && ship.fate === "fled"
                ? html`<button type="button" class="button" onClick=${() => allow(ship)}>
                    Let ${ship.name} back
                  </button>`
                : FATES[ship.fate] || html`<${Stores} ship=${ship} />`}
            </li>`,
          )}
        </ul>
      </div>`;
    })}
  </div>`;
}

/** What the letters stand for. @param {{board: Paper}} props */
export function Key({ board }) {
  const kinds = new Set(board.ships.map(({ kind }) => `${kind.code}: ${kind.name}.`));
  return html`<p class="naval-key">${[...kinds].join(" ")} Damage by X: shell, T: torpedo, R: ram.</p>`;
}

/** The heavy line stands where the ship drops to half speed. @param {{ship: Ship}} props */
function Boxes({ ship: { kind, damage } }) {
  const half = Math.ceil(kind.points / 2);
  return html`<span
    class="naval-boxes"
    role="img"
    aria-label="${damage.length} of ${counted(kind.points, "point")} lost"
  >
    ${Array.from(
      { length: kind.points },
      (_, box) =>
        html`<i class=${classes(box === half && "is-half", damage[box] && "is-filled")}>${damage[box]}</i>`,
    )}
  </span>`;
}

/** @param {{ship: Ship}} props */
const Stores = ({ ship: { torpedoes } }) =>
  torpedoes > 0 &&
  html`<span class="naval-stores" role="img" aria-label=${counted(torpedoes, "torpedo", "torpedoes")}>
    ${Array.from({ length: torpedoes }, () => html`<i />`)}
  </span>`;
