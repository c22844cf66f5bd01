// The bout in hand, from the call to the confirmed result.
import { send } from "../../live.js";
import { placeName } from "../../show/names.js";
import { useClock } from "../../ui/clock.js";
import { Icon } from "../../ui/icons.js";
import { classes, html, useState } from "../../ui/preact.js";
import { ArenaFile } from "./arena.js";
import { usePreview } from "./queries.js";
import { ClockControls, Face } from "./clock.js";
import { lineupOf, resultOf, ROLES, scoreOf, useDraft } from "./entry.js";
import { GamePicker, TableGame } from "./games.js";
import { Endings, lacking, Story } from "./score.js";
import { Side } from "./side.js";
import { useBoutClock, workClock } from "./timing.js";

/** @typedef {import("../../ui/screen.js").ScreenProps & {bout: import("./entry.js").Bout}} BoutProps */
/** @typedef {ReturnType<typeof useDraft>} Drafting */

const ROOMY = 6; // With more players a side, the clock gives up some of its height.

/** @param {BoutProps} props */
export function Bout(props) {
  const { view, pending, bout } = props;
  const { draft, change } = useDraft(bout);
  const [byHand, setByHand] = useState(false);
  const clock = useBoutClock(props);
  const lineup = lineupOf(view, pending);
  const score = scoreOf(view, bout, lineup, draft, clock.over);
  const atTable = view.table && !byHand;
  const crowded = ROLES.some((role) => bout[role].strength > ROOMY);
  const dice = () => send({ type: "throw", bout: bout.id });
  return html`<div class=${classes("bout", crowded && "is-crowded")} data-bout=${bout.id}>
    <div class=${view.table ? "bout-head is-slim" : "bout-head"}>
      <${Heading} ...${props}>
        ${bout.game === "field" && html`<${ArenaFile} view=${view} bout=${bout} onRead=${change} />`}
      <//>
      ${view.table
        ? html`<button class="button" onClick=${() => setByHand(!byHand)}>
            ${byHand ? "Show the table" : "Enter a result by hand"}
          </button>`
        : bout.game === "dice"
          ? html`<button class="button primary large bout-throw" onClick=${dice}>Throw the dice</button>`
          : html`
              <${Face} clock=${clock} />
              <${ClockControls}
                bout=${bout.id}
                clock=${clock}
                marked=${lineup.some(({ mark }) => mark !== "in")}
                sending=${pending.some(({ type }) => type === "bout_clock")}
                onAbort=${() => change(null)}
              />
            `}
    </div>
    ${bout.game !== "dice" &&
      html`<${Overtime}
        view=${view}
        onDice=${() => send({ type: "pick_game", bout: bout.id, game: "dice" })}
      />`}
    ${atTable
      ? html`<${TableGame} view=${view} pending=${pending} />`
      : html`
          <div class="sides">
            ${ROLES.map(
              (role) => html`<${Side}
                key=${role}
                view=${view}
                bout=${bout}
                role=${role}
                lineup=${lineup}
                left=${score[role]}
                onCount=${(/** @type {number | null | undefined} */ left) => change({ [role]: left })}
              />`,
            )}
          </div>
        `}
    <div class="bout-foot">
      ${!atTable &&
        html`<${Endings}
          view=${view}
          bout=${bout}
          score=${score}
          onChange=${(/** @type {import("./entry.js").Ending} */ ending) => change({ ending })}
        />`}
      ${(!atTable || view.table?.outcome) &&
        html`<${Verdict}
          ...${props}
          score=${score}
          draft=${draft}
          change=${change}
          running=${clock.running}
        />`}
    </div>
  </div>`;
}

/** @param {BoutProps & {children?: unknown}} props */
function Heading({ view, chart, bout, children }) {
  const last = view.feed.filter(({ kind }) => ["result", "draw", "rescored"].includes(kind)).pop();
  const follows = last?.bout && last.bout.id === bout.id - 1;
  return html`<div class="bout-title">
    <div>
      <p class="eyebrow">Bout ${bout.id}</p>
      <h2 class="truncate"><bdi>${placeName(chart, bout.territory)}</bdi></h2>
      ${follows && html`<p class="bout-last small muted" role="status">Before: ${last.text}</p>`}
    </div>
    <div class="row"><${GamePicker} bout=${bout} table=${view.table} />${children}</div>
  </div>`;
}

/**
 * Past the campaign's time limit, dice are offered (8.3).
 * @param {{view: BoutProps["view"], onDice: () => void}} props
 */
const Overtime = ({ view, onDice }) =>
  useClock(view.clocks.campaign).over &&
  html`<div class="banner bout-overtime">
    <${Icon} name="clock" />
    <p class="grow">The campaign's time is up, and it ends with this round.</p>
    <button class="button" onClick=${onDice}>Settle this bout by dice</button>
  </div>`;

/**
 * What the result would do, beside the one button that sends it.
 * @param {BoutProps & Drafting & {score: import("./entry.js").Score, running: boolean}} props
 */
function Verdict({ view, pending, bout, score, draft, change, running }) {
  const fields = view.rules.simple && score.attacker && score.defender ? null : resultOf(bout, score);
  const result = fields && { type: /** @type {const} */ ("result"), ...fields };
  const sent = pending.some((command) => command.type === "result" && command.bout === bout.id);
  const { answer, problem, refused } = usePreview(sent ? null : result);
  async function confirm() {
    // A result may wait long for a connection, and nobody plays meanwhile.
    if (running && !answer) workClock(bout.id, "pause");
    if (result && (await send(result))) change(null);
  }
  const words = () => {
    if (sent) return html`<p><strong>Sending the result…</strong> It is kept until the server has it.</p>`;
    if (draft.questions?.length && (score.attacker === null || score.defender === null)) {
      return html`<p class="error">${draft.questions.join(" ")}</p>`;
    }
    if (!result) return html`<p class="muted">${lacking(view, score)}</p>`;
    if (answer) return html`<${Story} preview=${answer} />`;
    if (refused) return html`<p class="error">${problem}</p>`;
    return problem && html`<p>No preview without a connection. You can still confirm: it will be sent.</p>`;
  };
  return html`<div class="verdict">
    <div class="verdict-words" role="status" aria-label="What this result will do" tabindex="0">
      ${result && !sent && html`<span class="eyebrow">If you confirm</span>`}
      ${words()}
    </div>
    <button class="button primary large" disabled=${!result || sent || refused} onClick=${confirm}>
      <${Icon} name="check" />Confirm result
    </button>
  </div>`;
}
