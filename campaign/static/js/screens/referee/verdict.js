// What a result would do, beside the one button that sends it.
import { send } from "../../live.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { usePreview } from "./queries.js";
import { controlClock } from "./timing.js";

/**
 * @param {object} props
 * @param {import("../../types.js").Command | null} props.command Null until the result is complete.
 * @param {import("../../types.js").Command | null} [props.previewed] The same result in figures, if `command`
 *   leaves them to the server.
 * @param {string | false} [props.risk] What a preview might have warned of, for when there is none.
 * @param {boolean} [props.paused] The game has time left, so it may not be over.
 * @param {boolean} props.sent
 * @param {unknown} props.hint What to say while there is no command.
 * @param {string} props.verb
 * @param {unknown} props.Story It tells a `preview`, and is given `about` too.
 * @param {object} [props.about]
 * @param {number} [props.version] The preview is asked for again when this changes.
 * @param {number | false} [props.running] The id of the bout or game, while its clock runs.
 * @param {() => void} props.onDone
 */
export function Verdict({ command, previewed = command, sent, version, running, onDone, ...telling }) {
  const { hint, risk, paused, verb, Story, about } = telling;
  const { answer, problem, refused } = usePreview(sent ? null : previewed, version);
  async function confirm() {
    // A result may wait long for a connection, and nobody plays meanwhile.
    if (running && !answer) controlClock(running, "pause");
    if (command && (await send(command))) onDone();
  }
  const words = () => {
    if (sent) return html`<p><strong>Sending the result…</strong> It is kept until the server has it.</p>`;
    if (!command) return hint;
    if (answer) return html`<${Story} preview=${answer} ...${about} />`;
    if (refused) return html`<p class="error">${problem}</p>`;
    return (
      problem && html`<p>No preview without a connection. You can still confirm: it will be sent. ${risk}</p>`
    );
  };
  return html`<div class="verdict">
    <${Warnings} preview=${answer} />
    <div class="verdict-words" role="status" aria-label="What this result will do" tabindex="0">
      ${command &&
        !sent &&
        html`<span class="eyebrow">
          ${paused ? "Tap Go on to play on. If you confirm instead:" : `Check this, then tap ${verb}`}
        </span>`}
      ${words()}
    </div>
    <button class="button primary large" disabled=${!command || sent || refused} onClick=${confirm}>
      <${Icon} name="check" />
      ${verb}
    </button>
  </div>`;
}

/** What a result would do that no correction could undo. @param {{preview?: {warnings?: string[]}}} props */
export const Warnings = ({ preview }) =>
  preview?.warnings?.map(
    (text) =>
      html`<p class="banner danger verdict-warning" role="alert"><${Icon} name="warning" />${text}</p>`,
  );
