// One game of a league: its players and result, and the ways to forfeit or redo it.
import { call } from "../../api.js";
import { Problem, useAction } from "../../officials/host.js";
import { Dialog } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { classes, html, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";

/** @typedef {import("../../types.js").Shapes["FixtureView"]} FixtureView */
/** @typedef {{league: string, fixture: FixtureView, onChanged: () => void}} Props */

const VERBS = { waiting: "Play", playing: "Carry on", finished: "See it" };

/** @param {Props & {onOpen: (number: number) => void}} props */
export function Fixture({ onOpen, ...props }) {
  const { number, red, blue, status, result } = props.fixture;
  const [changing, setChanging] = useState(false);
  return html`<div class="row leagues-fixture">
    <div class="grow">
      ${Object.entries({ red, blue }).map(
        ([color, name]) => html`<p class="row">
          <${TeamName} color=${color} name=${name} />
          ${result === color && html`<span class="chip good">Won</span>`}
          ${result === "tie" && html`<span class="chip">Tie</span>`}
        </p>`,
      )}
    </div>
    <div class="row no-print">
      <button
        type="button"
        class=${classes("button", status === "finished" && "quiet")}
        aria-label="${VERBS[status]}: game ${number}"
        onClick=${() => onOpen(number)}
      >
        ${VERBS[status]}
      </button>
      <button
        type="button"
        class="button quiet icon-only"
        aria-label="Forfeit or redo game ${number}"
        onClick=${() => setChanging(true)}
      >
        <${Icon} name="menu" />
      </button>
    </div>
    ${changing && html`<${ForfeitOrRedo} ...${props} onClose=${() => setChanging(false)} />`}
  </div>`;
}

/** @param {Props & {onClose: () => void}} props */
function ForfeitOrRedo({ league, fixture: { number, red, blue, status }, onChanged, onClose }) {
  const { run, busy, problem } = useAction();
  /** @param {unknown} label @param {string} method @param {string} path @param {object} [body] */
  function button(label, method, path, body) {
    async function change() {
      await call(method, `/leagues/${league}/fixtures/${number}/${path}`, body);
      onChanged();
      onClose();
    }
    return html`<button
      type="button"
      class="button danger"
      aria-disabled=${busy}
      onClick=${() => run(change)}
    >
      ${label}
    </button>`;
  }
  return html`<${Dialog} title="Game ${number}" onClose=${onClose}>
    ${status !== "finished" &&
      html`
        <p>A player who forfeits loses the game, and the other gets the two points.</p>
        ${Object.entries({ red, blue }).map(([by, name]) =>
          button(html`<span><bdi>${name}</bdi> forfeits</span>`, "POST", "forfeit/", { by }),
        )}
      `}
    ${status !== "waiting" &&
      html`
        <p>
          A game that is redone leaves the standings until it is played again, with new codes. If it is being
          played now, it is called off.
        </p>
        ${button("Redo this game", "DELETE", "table/")}
      `}
    <${Problem} text=${problem} />
  <//>`;
}
