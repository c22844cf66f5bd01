// The bout in hand, from the call to the confirmed result.
import { send } from "../../live.js";
import { classes, html, useState } from "../../ui/preact.js";
import { placeName } from "../../ui/words.js";
import { ArenaFile } from "./arena.js";
import { ArenaSurvivors } from "./arena-survivors.js";
import { ClockControls, Face, Overtime } from "./clock.js";
import { useDuelWins } from "./duel.js";
import { lineupOf, resultOf, ROLES, scoreOf, useDraft } from "./entry.js";
import { GamePicker, TableGame } from "./game-picker.js";
import { clockStep, Prompt, teamsSpoken } from "./prompt.js";
import { Endings, lacking, Story } from "./score.js";
import { Side } from "./side.js";
import { useFieldClock } from "./timing.js";
import { Verdict } from "./verdict.js";

/** @typedef {import("../../ui/screen.js").ScreenProps & {bout: import("./entry.js").Bout}} BoutProps */
/** @typedef {ReturnType<typeof useDraft>} Drafting */

const ROOMY = 6; // With more players a side, the clock gives up some of its height.

/** @param {BoutProps} props */
export function Bout(props) {
  const { view, pending } = props;
  const bout = useDuelWins(props.bout, pending);
  const { draft, change } = useDraft(bout);
  const [byHand, setByHand] = useState(false);
  const clock = useFieldClock(bout.id, view.clocks.bout, pending);
  const lineup = lineupOf(view, pending);
  const score = scoreOf(view, bout, lineup, draft, clock.over);
  const atTable = view.table && !byHand;
  const crowded = ROLES.some((role) => bout[role].strength > ROOMY);
  const dice = () => send({ type: "throw", bout: bout.id });
  return html`<div class=${classes("bout", crowded && "is-crowded")} data-bout=${bout.id}>
    <div class=${view.table ? "bout-head is-slim" : "bout-head"}>
      <${Heading} ...${props}>
        ${bout.game === "field" &&
          html`<${ArenaFile} Reader=${ArenaSurvivors} view=${view} bout=${bout} onRead=${change} />`}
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
        html`<${Result} ...${props} score=${score} draft=${draft} change=${change} clock=${clock} />`}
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

/** @param {BoutProps & Drafting & {score: import("./entry.js").Score, clock: import("./clock.js").Reading}} props */
function Result(props) {
  const { view, pending, bout, score, draft, change, clock } = props;
  const fields = view.rules.simple && score.attacker && score.defender ? null : resultOf(bout, score);
  const asked = draft.questions?.length && (score.attacker === null || score.defender === null);
  return html`<${Verdict}
    command=${fields && { type: "result", ...fields }}
    sent=${pending.some((command) => command.type === "result" && command.bout === bout.id)}
    hint=${asked
      ? html`<p class="error">${draft.questions?.join(" ")}</p>`
      : html`<${Prompt} ...${boutStep(props)} />`}
    verb="Confirm result"
    risk=${Boolean(view.rules.ghosts) && "If it puts a team out, everybody sees that team's ghosts."}
    Story=${Story}
    running=${clock.running && bout.id}
    onDone=${() => change(null)}
  />`;
}

/** @param {BoutProps & {score: import("./entry.js").Score, clock: import("./clock.js").Reading}} props */
function boutStep({ view, chart, bout, score, clock }) {
  const [attacker, defender] = ROLES.map((role) => teamsSpoken(view, [bout[role].team]));
  const place = placeName(chart, bout.territory);
  const say = html`${attacker} attack ${defender} in <bdi>${place}</bdi>!`;
  const after = lacking(view, score);
  if (bout.game === "dice") return { todo: "Tap Throw the dice.", say };
  if (["duel", "knockout"].includes(bout.game))
    return { todo: "After each game, tap the crown under the side that won it.", say };
  if (view.table || score.attacker === null || score.defender === null) return { todo: after };
  const begun = ROLES.some((role) => score[role] !== bout[role].strength);
  if (!clock.started)
    return { todo: begun ? after : "Send the players shown to their bases, then tap Start.", say };
  const standing = html`${attacker} have ${score.attacker} left, and ${defender} have ${score.defender}.`;
  return clockStep(clock, { during: after, after, say: standing });
}
