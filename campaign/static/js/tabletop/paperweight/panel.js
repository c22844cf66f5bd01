// The parts that every phase's panel is made of.
import { Dialog } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { Portrait, Ratings, TRAITS } from "./figure.js";

/** @import {Action, Figure, Play, View} from "./types.js" */

export const GOALS = {
  destroy: "Destroy every enemy figure.",
  reach: "End a move standing on the enemy’s flag.",
  hold: "Hold the objectives: be the only side in their rings.",
};

/** @param {View} board */
function goalInWords({ terms }) {
  if (terms.goal === "reach" && terms.defending) {
    return `Red must end a move standing on a flag. Blue wins by stopping that until turn ${terms.turns} is over.`;
  }
  const onTime = terms.defending
    ? "the defender wins by lasting"
    : terms.strengths
      ? "the side with more figures wins"
      : `kills ${terms.goal === "destroy" ? "" : "plus flags "}decide`;
  return `${GOALS[terms.goal ?? "destroy"]} After turn ${terms.turns}, ${onTime}.`;
}

/** @param {{title: unknown, children?: unknown}} props */
export const Prompt = ({ title, children }) =>
  html`<div class="pw-prompt"><h2>${title}</h2><p class="small">${children}</p></div>`;

/** @param {{board: View, title: unknown}} props */
export const Briefing = ({ board, title }) => html`<${Prompt} title=${title}>${goalInWords(board)}<//>`;

/** @param {{board: View, figure: Figure, note?: unknown, children?: unknown}} props */
export const About = ({ board, figure: { design, team }, note, children }) =>
  html`<div class="pw-prompt row">
    <${Portrait} design=${design} team=${team} />
    <div class="grow">
      <h2 class="truncate"><bdi>${design.name}</bdi></h2>
      ${note
        ? html`<p class="small" role="status">${note}</p>`
        : html`<${Ratings} design=${design} measures=${board.measures} />`}
    </div>
    ${children}
  </div>`;

/**
 * A button that sends one action.
 * @param {{play: Play, action: Action, class?: string, children?: unknown} & Record<string, unknown>} props
 */
export const Send = ({ play, action, children, ...rest }) =>
  html`<button
    type="button"
    ...${rest}
    class="button ${rest.class ?? ""}"
    aria-disabled=${play.pending}
    onClick=${() => play.pending || play.act(action)}
  >
    ${children}
  </button>`;

/** @param {{play: Play, terse?: boolean}} props */
export const TakeBack = ({ play, terse }) =>
  html`<${Send}
    play=${play}
    action=${{ type: "take_back" }}
    class=${terse ? "icon-only" : ""}
    aria-label="Take back"
    disabled=${!play.board.choices?.take_back}
  >
    ${terse ? html`<${Icon} name="undo" />` : "Take back"}
  <//>`;

/** Both armies, where the screen is wide enough. @param {Play} play */
export const Roster = ({ board, names }) =>
  html`<div class="pw-roster" role="group" aria-label="The armies" tabindex="0">
    ${board.sides.map((team) => {
      const army = board.figures.filter((figure) => figure.team === team);
      return (
        army.length > 0 &&
        html`
          <h3><${TeamName} color=${team} name=${names[team]} /></h3>
          ${army.map(
            ({ design, fate }) => html`<div class="row">
              <${Portrait} design=${design} team=${team} />
              <b class="grow truncate"><bdi>${design.name}</bdi></b>
              <span class="small muted">
                ${fate ?? TRAITS.map((trait) => `${trait[0].toUpperCase()}${design[trait]}`).join(" ")}
              </span>
            </div>`,
          )}
        `
      );
    })}
  </div>`;

/** Two buttons that turn something by an eighth. @param {{facing: number, onTurn: (facing: number) => void}} props */
export const Turners = ({ facing, onTurn }) =>
  [-45, 45].map(
    (by) => html`<button
      type="button"
      class="button icon-only pw-turner"
      data-repeat
      onClick=${() => onTurn((facing + by + 360) % 360)}
    >
      Turn ${by > 0 ? "right" : "left"}
    </button>`,
  );

/** @param {{play: Play}} props */
export function More({ play }) {
  const { board, seat, act } = play;
  const [open, setOpen] = useState(false);
  return html`
    <button
      type="button"
      class="button icon-only"
      aria-label="Goal and settings"
      onClick=${() => setOpen(true)}
    >
      <${Icon} name="menu" />
    </button>
    ${open &&
      html`<${Dialog} title=${board.terms.title} onClose=${() => setOpen(false)}>
        <p>${goalInWords(board)}</p>
        <label class="check">
          <input
            type="checkbox"
            checked=${!!seat && board.quick.includes(seat)}
            onChange=${(/** @type {any} */ event) => act({ type: "quick", on: event.target.checked })}
          />
          Quick mode: throw for me
        </label>
        <a class="button" href="/rules/paperweight/" target="_blank">How to play</a>
        ${board.terms.strengths &&
          html`<p class="small muted">To withdraw, walk each figure back and leave by your own edge.</p>`}
      <//>`}
  `;
}
