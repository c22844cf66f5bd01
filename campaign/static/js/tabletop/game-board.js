import { html } from "../ui/preact.js";
import { container } from "../ui/size.js";
import { useGame } from "./games.js";
import { Laying, NotLoaded } from "./lazy-table.js";

/** A narrow board has no room for a panel at its side, however low it is.
 * @param {number} width @param {number} height */
const sideways = (width, height) => width > height * 1.05 && width >= 30;
const measured = container({
  upright: (width, height) => !sideways(width, height),
  sideways,
  wide: (width, height) => width > height && width >= 36,
  roomy: (width, height) => width > height && height >= 30,
  broad: (width) => width >= 40,
  huge: (width) => width > 85,
});

/** @typedef {import("../types.js").Color} Color */
/**
 * What a game's `Board` is given.
 * @template V, A
 * @typedef {object} BoardProps
 * @property {V} board
 * @property {Color | null} seat The colour that this device plays.
 * @property {Color[]} asked
 * @property {Record<string, string>} names
 * @property {(action: A) => Promise<boolean>} act Resolves to whether it was accepted.
 * @property {boolean} pending
 * @property {(animating: boolean) => void} [onAnimating] While it is true, the verdict is held back.
 */

/** Each seat gets a Board of its own, so that nothing half-entered passes to the next player.
 * @param {{game: string} & BoardProps<unknown, unknown>} props */
export function GameBoard({ game, ...props }) {
  const module = useGame(game, "board");
  if (module?.failed) return html`<${NotLoaded} />`;
  return html`<div class="tabletop-board" ref=${measured}>
    ${module ? html`<${module.Board} key=${props.seat} ...${props} />` : html`<${Laying} />`}
  </div>`;
}
