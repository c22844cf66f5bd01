// The Final on the tablet: calling it early, and the target that its teams play to.
import { send } from "../../../live.js";
import { ConfirmButton } from "../../../officials/confirm.js";
import { finalTarget } from "../../../show/target.js";
import { Icon } from "../../../ui/icons.js";
import { html } from "../../../ui/preact.js";

/** @typedef {import("../../../types.js").View} View */

/** @param {{view: View}} props */
export const CallFinal = ({ view }) =>
  view.may_call_final &&
  html`<${ConfirmButton}
    key=${view.round}
    label=${html`<${Icon} name="crown" />Call the Final`}
    title="Play the Final now?"
    actions=${{ "Play the Final": () => send({ type: "final" }, { exact: true }) }}
  >
    <p>
      This round's plans are dropped, and the next game is the last${view.season && " of this meeting"}. The
      team with more points starts it ahead.
    </p>
  <//>`;

/**
 * The Final's fields are added up, so the other tablets' tags count too.
 * @param {import("./game.js").GameProps} props @param {import("./pad.js").Counts} here
 */
export function liveTarget({ view, call }, here) {
  const others = view.calls.filter((other) => other !== call && other.game.final && !other.game.scores);
  const total = (/** @type {string} */ team) =>
    others.reduce((n, { tags }) => n + (tags[team] ?? 0), here[team]);
  return finalTarget(view, Object.fromEntries(call.game.teams.map((team) => [team, total(team)])));
}

/** @param {{target: unknown}} props */
export const FinalTarget = ({ target }) =>
  html`<p class="final-target" role="status" aria-label="The target">
    <${Icon} name="crown" />
    <span>${target}</span>
    <${Icon} name="crown" />
  </p>`;
