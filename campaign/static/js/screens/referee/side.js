// One side of the bout: who is on the field, and how many are left.
import { teamOf } from "../../command/parts.js";
import { send } from "../../live.js";
import { Icon } from "../../ui/icons.js";
import { html, useState } from "../../ui/preact.js";
import { container } from "../../ui/size.js";
import { TeamName } from "../../ui/team.js";
import { WinButton } from "./duel.js";
import { Count } from "./score.js";
import { Swap } from "./swap.js";

const measured = container({ narrow: (width) => width < 22, tiny: (width) => width < 18 });

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("./entry.js").Place} Place */

const MARKS = { in: "", tagged: "Tagged", exited: "Withdrew" };
const MOST_ROWS = 5; // From here on, a line-up takes two columns.

/**
 * @param {{view: View, bout: import("./entry.js").Bout, role: import("./entry.js").Role, lineup: Place[],
 *   left: number | null, onCount: (left?: number | null) => void}} props
 */
export function Side({ view, bout, role, lineup, left, onCount }) {
  const [swapping, setSwapping] = useState(/** @type {Place | null} */ (null));
  const { team: color, unit, strength } = bout[role];
  const { name } = teamOf(view, color);
  const lives = lineup.filter((life) => life.team === color);
  const trapped = view.battle?.units.some((one) => one.team === color && one.unit === unit && one.trapped);
  const duel = ["duel", "knockout"].includes(bout.game);
  /** @param {Place} life @param {Place["mark"]} mark */
  const toggle = ({ place, mark: was }, mark) => {
    send({ type: "mark_player", bout: bout.id, place, mark: was === mark ? "in" : mark });
    // While a count has more players out than are marked, a mark only says who one of them was.
    const unmarked = lives.filter((life) => life.mark !== "tagged").length;
    if (left === null || unmarked <= left) onCount(undefined);
  };
  return html`<section class="side team-${color}" data-side=${role} aria-label="${role}: ${name}">
    <header class="team-fill">
      <div class="grow">
        <h3><${TeamName} color=${color} name=${name} /></h3>
        <p>
          ${role === "attacker" ? "Attacks" : bout.hold ? "Defending: wins by lasting" : "Is attacked"} · unit${" "}
          ${unit}
        </p>
      </div>
      <p class="side-left"><output aria-label="Survivors">${left ?? "?"}</output> of ${strength}</p>
    </header>
    ${trapped &&
      !view.rules.simple &&
      html`<p class="side-warning">
        <${Icon} name="warning" />No refuge: withdrawing or losing the battle destroys it.
      </p>`}
    <ul class="plain lives" data-rows=${Math.min(MOST_ROWS, lives.length + Number(duel))}>
      ${lives.map(
        (life, n) => html`<${Life}
          key=${life.place}
          life=${life}
          name=${life.name ?? `Player ${n + 1}`}
          onMark=${toggle}
          onSwap=${setSwapping}
        />`,
      )}
    </ul>
    ${duel && html`<${WinButton} bout=${bout} role=${role} />`}
    <${Count} name=${name} most=${strength} value=${left} onChange=${onCount} />
    ${swapping &&
      html`<${Swap} view=${view} bout=${bout.id} life=${swapping} onClose=${() => setSwapping(null)} />`}
  </section>`;
}

/**
 * @param {{life: Place, name: string, onMark: (life: Place, mark: Place["mark"]) => void, onSwap: (life: Place)
 *   => void}} props
 */
function Life({ life, name, onMark, onSwap }) {
  const nth = life.life > 1 ? `life ${life.life}` : "";
  const who = [name, nth].filter(Boolean).join(", ");
  const notes = [nth, life.guest && "guest", MARKS[life.mark]].filter(Boolean);
  return html`<li class="life is-${life.mark}" ref=${measured}>
    <button class="life-name" aria-pressed=${life.mark === "tagged"} onClick=${() => onMark(life, "tagged")}>
      <bdi>${name}</bdi> ${notes.length > 0 && html`<small>${notes.join(" · ")}</small>`}
      ${!notes.length && html`<small class="life-hint" aria-hidden="true">Tap if tagged</small>`}
    </button>
    <button
      class="button"
      aria-label="${life.mark === "exited" ? "Undo withdrew" : "Withdrew"}: ${who}"
      onClick=${() => onMark(life, "exited")}
    >
      <${Icon} name=${life.mark === "exited" ? "undo" : "exit"} />
      <small>${life.mark === "exited" ? "Undo" : "Withdrew"}</small>
    </button>
    <button class="button" aria-label="Swap: ${who}" onClick=${() => onSwap(life)}>
      <${Icon} name="swap" />
      <small>Swap</small>
    </button>
  </li>`;
}
