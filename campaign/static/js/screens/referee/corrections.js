// Rewinding, and correcting an old result. Each shows what it would drop before it is done.
import { teamOf } from "../../command/parts.js";
import { send } from "../../live.js";
import { placeName } from "../../ui/words.js";
import { Dialog } from "../../ui/controls.js";
import { html, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { usePreview } from "./queries.js";
import { resultOf, ROLES } from "./entry.js";
import { Count, Endings, lacking } from "./score.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("./entry.js").Score} Score */

/**
 * Without a step, it undoes the version after.
 * @param {{view: View, entry: {version: number, step?: number}, words: string, onClose: () => void}} props
 */
export const Rewind = ({ view, entry, words, onClose }) =>
  html`<${Dialog} title="Rewind to here?" onClose=${onClose}>
    <p>
      The board goes back to just ${entry.step === undefined ? "before" : "after"}: <strong>${words}</strong>
    </p>
    <${Consequences}
      view=${view}
      verb="Rewind"
      onDone=${onClose}
      command=${{ type: "rewind", to: entry.version, step: entry.step }}
    />
    <p class="muted small">
      Players, links and the campaign clock stay as they are. A rewind can itself be undone from the timeline.
    </p>
  <//>`;

/**
 * Taking a correction back is a correction to the old numbers, so nothing since is touched.
 * @param {{view: View, command: import("../../types.js").Command, onAdjust: () => void, onClose: () => void}} props
 */
export const TakeBack = ({ view, command, onAdjust, onClose }) =>
  html`<${Dialog} title="Take the correction back?" onClose=${onClose}>
    <${Consequences}
      view=${view}
      verb="Take it back"
      command=${command}
      onAdjust=${onAdjust}
      onDone=${onClose}
    />
  <//>`;

/**
 * @param {{view: View, chart: import("../../types.js").Chart, bout: import("./entry.js").Bout,
 *   onAdjust: () => void, onClose: () => void}} props
 */
export function Correction({ view, chart, bout, onAdjust, onClose }) {
  /** @type {Score} */
  const was = { attacker: bout.attacker_left, defender: bout.defender_left, ending: bout.ending ?? null };
  const [score, setScore] = useState(was);
  const fields = resultOf(bout, score);
  const same = JSON.stringify(fields) === JSON.stringify(resultOf(bout, was));
  /** @param {keyof Score} part */
  const set = (part) => (/** @type {unknown} */ value) => setScore({ ...score, [part]: value });
  return html`<${Dialog}
    title="Correct bout ${bout.id}, in ${placeName(chart, bout.territory)}"
    onClose=${onClose}
  >
    ${ROLES.map((role) => {
      const team = teamOf(view, bout[role].team);
      return html`<div data-side=${role}>
        <h3><${TeamName} ...${team} /></h3>
        <${Count} name=${team.name} most=${bout[role].strength} value=${score[role]} onChange=${set(role)} />
      </div>`;
    })}
    <${Endings} view=${view} bout=${bout} score=${score} onChange=${set("ending")} />
    <${Consequences}
      view=${view}
      verb="Correct the result"
      onAdjust=${onAdjust}
      onDone=${onClose}
      command=${fields && !same ? { type: "correct", ...fields } : null}
      hint=${same ? "This is what was entered. Change what was wrong." : lacking(view, score)}
    />
  <//>`;
}

/**
 * The command is sent only once its preview is of the version on screen, and for that version alone, so that it
 * drops nothing unseen.
 * @param {{view: View, command: import("../../types.js").Command | null, verb: string, hint?: string,
 *   onDone: () => void, onAdjust?: () => void}} props
 */
function Consequences({ view, command: asked, verb, hint, onDone, onAdjust }) {
  // The choice to drop later play holds only for the numbers that it was made for.
  const [dropping, setDropping] = useState("");
  const drop = dropping === JSON.stringify(asked);
  const command = asked?.type === "correct" ? { ...asked, drop } : asked;
  const onDrop = (/** @type {boolean} */ chosen) => setDropping(chosen ? JSON.stringify(asked) : "");
  const { answer, problem, stale } = usePreview(command, view.version);
  /** @param {(() => void) | undefined} then */
  const confirm = async (then) => command && (await send(command, { exact: true })) && then?.();
  const adjustable = answer?.to_adjust?.length && view.status === "playing";
  return html`
    <div class="stack consequences" role="status">
      ${!command && html`<p class="muted">${hint}</p>`}
      ${problem && html`<p class="error">${problem}</p>`}
      ${answer && command?.type !== "rewind" && html`<p><strong>${answer.lines[0].text}</strong></p>`}
      ${answer?.why_dropped && html`<${LaterPlay} preview=${answer} onDrop=${onDrop} />`}
      ${answer && html`<${answer.amends ? Amended : Replayed} preview=${answer} />`}
      ${answer?.warnings.map((text) => html`<p class="banner danger">${text}</p>`)}
    </div>
    <div class="row wrap consequences-verbs">
      <button class="button primary large" disabled=${!answer || stale} onClick=${() => confirm(onDone)}>
        ${drop ? "Correct, and drop later play" : verb}
      </button>
      ${Boolean(adjustable) &&
        html`<button class="button large" disabled=${stale} onClick=${() => confirm(onAdjust)}>
          Correct, then adjust
        </button>`}
    </div>
  `;
}

/** @typedef {{preview: import("../../types.js").Shapes["Preview"]}} Previewed */

/** @param {Previewed & {onDrop: (drop: boolean) => void}} props */
const LaterPlay = ({ preview: { why_dropped, amends }, onDrop }) => html`
  <p>Later play does not fit this result: ${why_dropped}</p>
  <div class="pair">
    <button class="button" aria-pressed=${amends} onClick=${() => onDrop(false)}>Keep later play</button>
    <button class="button" aria-pressed=${!amends} onClick=${() => onDrop(true)}>Drop later play</button>
  </div>
`;

/** @param {Previewed} props */
const Amended = ({ preview }) => html`
  <p>
    The record is corrected, and so are the strengths of the two units. Nothing else on the board changes.
  </p>
  ${preview.to_adjust?.map(
    (text) => html`<p class="banner"><span><strong>Left to adjust:</strong> ${text}</span></p>`,
  )}
`;

/** @param {Previewed} props */
const Replayed = ({ preview: { dropped = [], altered = [], exceptions = [], waiting_text } }) => html`
  ${dropped.length
    ? html`
        <p class="error">This drops:</p>
        <ol class="dropped small" tabindex="0" aria-label="Dropped">
          ${dropped.map((text) => html`<li>${text}</li>`)}
        </ol>
      `
    : html`<p>Nothing is dropped.</p>`}
  ${altered.map((text) => html`<p class="banner">${text}</p>`)}
  ${exceptions.map(
    (text) =>
      html`<p class="banner"><span><strong>An exception keeps later play:</strong> ${text}</span></p>`,
  )}
  <p class="muted">Afterwards: ${waiting_text}</p>
`;
