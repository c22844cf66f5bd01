// The scored game in hand, from its line-ups to its confirmed scores.
import { classes, html, useState } from "../../../ui/preact.js";
import { ArenaFile } from "../arena.js";
import { ClockControls, Face, Overtime } from "../clock.js";
import { Prompt } from "../prompt.js";
import { useFieldClock } from "../timing.js";
import { Verdict } from "../verdict.js";
import { ArenaScores } from "./arena-scores.js";
import { Briefing, MissionButton } from "./briefing.js";
import { FieldPicker } from "./field.js";
import { FinalTarget, liveTarget } from "./final.js";
import { Mishaps, Throwing } from "./mishaps.js";
import { Outcome } from "./outcome.js";
import { Results } from "./results.js";
import { useScoring } from "./scoring.js";
import { gameStep, useHalfTime } from "./steps.js";
import { toolsFor } from "./tools.js";

/** @typedef {import("../main.js").PanelProps & {call: import("./field.js").Call}} GameProps */

/** @param {GameProps} props */
export function Game(props) {
  const { view, chart, pending, call } = props;
  const { game } = call;
  const [open, setOpen] = useState(/** @type {{Form?: unknown}} */ ({}));
  const clock = useFieldClock(game.id, call.clock, pending);
  const scoring = useScoring(props, clock);
  const [skipped, setSkipped] = useState(false);
  const briefing = Boolean(call.briefing) && !skipped && !clock.started && !scoring.begun && !scoring.chosen;
  const halfTime = useHalfTime(call, clock);
  const tools = toolsFor(call);
  const target = game.final ? liveTarget(props, scoring.tally) : "";
  const step = halfTime ?? gameStep(props, { clock, scoring, target, briefing });
  const before = view.calls.filter((other) => other.game.field === game.field && other.game.scores).at(-1);
  return html`<div
    class=${classes("bout scored-game", briefing && "is-briefing", game.final && "is-final")}
    data-game=${game.id}
  >
    <div class="bout-head">
      <${Heading} ...${props} sent=${scoring.sent}>
        <button class="button" onClick=${scoring.switchTool}>${tools[scoring.otherTool].name}</button>
        <${ArenaFile} Reader=${ArenaScores} view=${view} call=${call} onRead=${scoring.fill} />
        <button class="button" onClick=${() => setOpen({ Form: Mishaps })}>More…</button>
      <//>
      <${Face} clock=${clock} label="Game clock" field=${props.field.count > 1 && game.field} />
      <${ClockControls}
        scored
        over=${scoring.sent}
        bout=${game.id}
        clock=${clock}
        marked=${scoring.begun}
        sending=${pending.some(({ type }) => type === "bout_clock")}
        onAbort=${scoring.clear}
      />
    </div>
    ${game.final
      ? html`<${FinalTarget} target=${target} />`
      : html`<${Overtime} view=${view} onDice=${() => setOpen({ Form: Throwing })} />`}
    ${before &&
      !clock.started &&
      !scoring.tallied &&
      html`<${Results} view=${view} games=${[before.game]} onCorrect=${props.onCorrect} />`}
    <fieldset class="game-tool" disabled=${scoring.sent}>
      ${briefing
        ? html`<${Briefing} view=${view} call=${call} onSkip=${() => setSkipped(true)} />`
        : html`<${tools[scoring.tool].Entry} view=${view} call=${call} clock=${clock} scoring=${scoring} />`}
    </fieldset>
    <div class="bout-foot">
      <${Verdict}
        command=${scoring.command}
        previewed=${scoring.figures}
        sent=${scoring.sent}
        hint=${html`<${Prompt} ...${step} />`}
        paused=${clock.started && !clock.running && !clock.over}
        verb="Confirm scores"
        Story=${Outcome}
        about=${{ view, chart, game, scores: scoring.scores }}
        version=${view.version}
        running=${clock.running && game.id}
        onDone=${scoring.clear}
      />
    </div>
    ${open.Form &&
      html`<${open.Form}
        ...${props}
        players=${scoring.players}
        onPlayers=${scoring.setPlayers}
        onOpen=${(/** @type {unknown} */ Form) => setOpen({ Form })}
        onClose=${() => setOpen({})}
      />`}
  </div>`;
}

/** @param {GameProps & {sent: boolean, children?: unknown}} props */
function Heading({ view, field, call, sent, children }) {
  const { game } = call;
  const dealt = !view.final && Object.keys(view.deck).length > 0;
  const here = view.calls.map((other) => other.game).filter((other) => other.field === game.field);
  return html`<div class="bout-title">
    <div>
      ${dealt
        ? html`<${MissionButton} view=${view} call=${call} />`
        : !game.final && html`<p class="eyebrow">Game ${game.id}</p>`}
      <h2>
        ${game.final ? "The Final" : `Round ${game.round}`}
        ${here.length > 1 && html`<small>, part ${here.indexOf(game) + 1} of ${here.length}</small>`}
      </h2>
    </div>
    <${FieldPicker} field=${field} />
    <fieldset class="row" disabled=${sent}>${children}</fieldset>
  </div>`;
}
