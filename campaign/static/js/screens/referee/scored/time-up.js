// Says which field the horn was for, when that field's clock is not in sight.
import { Icon } from "../../../ui/icons.js";
import { html } from "../../../ui/preact.js";
import { soundedHere, useFieldClock } from "../timing.js";
import { isEnding } from "./field.js";

/** @typedef {import("./field.js").Call} Call */
/** @typedef {{pending: import("../../../types.js").Command[], onShow: (field: number) => void}} Props */

/** @param {Props & Pick<import("../main.js").PanelProps, "view" | "field"> & {inSight?: Call | false}} props */
export const TimeUp = ({ view, field, inSight, pending, onShow }) =>
  field.count > 1 &&
  soundedHere(view, field.call?.game.id)
    .filter((call) => call !== inSight && !call.game.scores && !isEnding(pending, call.game.id))
    .map((call) => html`<${Notice} key=${call.game.id} call=${call} pending=${pending} onShow=${onShow} />`);

/** @param {Props & {call: Call}} props */
const Notice = ({ call: { game, clock }, pending, onShow }) =>
  useFieldClock(game.id, clock, pending).over &&
  html`<p class="banner danger notice" role="alert">
    <${Icon} name="sound" />
    <strong class="grow">Time is up on field ${game.field}.</strong>
    <button class="button" onClick=${() => onShow(game.field)}>Enter its scores</button>
  </p>`;
