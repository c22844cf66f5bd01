// The scored game in hand, from its line-ups to its confirmed scores.
import { page } from "../../../api.js";
import { everyTab } from "../../../memory.js";
import { html, useState } from "../../../ui/preact.js";
import { ArenaFile } from "../arena.js";
import { ClockControls, Face, Overtime } from "../clock.js";
import { useStoredDraft } from "../entry.js";
import { useFieldClock } from "../timing.js";
import { Verdict } from "../verdict.js";
import { ArenaScores } from "./arena-scores.js";
import { FieldPicker, isEnding } from "./field.js";
import { Mishaps, Throwing } from "./mishaps.js";
import { Outcome } from "./outcome.js";
import { asTyped, ScoreEntry, scoresOf } from "./pad.js";
import { Results } from "./results.js";
import { TagCounter, useTags } from "./tags.js";
import { Lineup } from "./team.js";

/** @typedef {import("../main.js").PanelProps & {call: import("./field.js").Call}} GameProps */
/** @typedef {import("./pad.js").Counts} Counts */
/**
 * `players` has only the teams that fielded another number than was called.
 * @typedef {{typed?: import("./pad.js").Typed, players?: Counts, counting?: boolean}} Draft
 */

/** The gear stays the same all day, so the next game is scored the way that the last was. */
const COUNTING = `counting-tags-${page.campaign}`;

/** @param {GameProps} props */
export function Game(props) {
  const { view, chart, pending, call } = props;
  const { game, sides } = call;
  const { draft, change } = useStoredDraft(game.id, game.teams, /** @type {Draft} */ ({}));
  const [open, setOpen] = useState(/** @type {{Form?: unknown}} */ ({}));
  const clock = useFieldClock(game.id, call.clock, pending);
  const tags = useTags(call, pending);
  const tagged = Object.values(tags).some(Boolean);
  const counting = draft.counting ?? (tagged || everyTab.recall(COUNTING, view.rules.count_tags));
  const typed = draft.typed ?? (tagged ? asTyped(tags) : {});
  const players = { ...sides, ...draft.players };
  const playing = clock.running && !clock.over;
  // A stray tap beside a +1 must not end the game.
  const scores = counting ? !playing && (tagged || clock.over) && tags : scoresOf(game.teams, typed);
  const before = view.calls.filter((other) => other.game.field === game.field && other.game.scores).at(-1);
  /** @param {Counts} fielded */
  const setPlayers = (fielded) =>
    change({ players: Object.fromEntries(Object.entries(fielded).filter(([team, n]) => n !== sides[team])) });
  function switchMode() {
    everyTab.remember(COUNTING, !counting);
    change({ counting: !counting });
  }
  return html`<div class="bout scored-game" data-game=${game.id}>
    <div class="bout-head">
      <${Heading} ...${props}>
        <button class="button" onClick=${switchMode}>${counting ? "Type scores" : "Count tags"}</button>
        <${ArenaFile} Reader=${ArenaScores} view=${view} call=${call} onRead=${change} />
        <button class="button" onClick=${() => setOpen({ Form: Mishaps })}>More…</button>
      <//>
      <${Face} clock=${clock} label="Game clock" field=${props.field.count > 1 && game.field} />
      <${ClockControls}
        scored
        bout=${game.id}
        clock=${clock}
        marked=${tagged}
        sending=${pending.some(({ type }) => type === "bout_clock")}
        onAbort=${() => change({ typed: undefined })}
      />
    </div>
    <${Overtime} view=${view} onDice=${() => setOpen({ Form: Throwing })} />
    ${before &&
      !clock.started &&
      !tagged &&
      html`<${Results} view=${view} games=${[before.game]} onCorrect=${props.onCorrect} />`}
    ${counting
      ? html`<${TagCounter}
          view=${view}
          call=${call}
          players=${players}
          tags=${tags}
          underWay=${clock.started || tagged}
        />`
      : html`<${ScoreEntry}
          view=${view}
          teams=${game.teams}
          players=${players}
          typed=${typed}
          onType=${(/** @type {Draft["typed"]} */ typed) => change({ typed, counting: false })}
          below=${(/** @type {string} */ color) =>
            html`<${Lineup} view=${view} call=${call} color=${color} />`}
        />`}
    <div class="bout-foot">
      <${Verdict}
        command=${scores ? { type: "scores", game: game.id, scores, players: draft.players } : null}
        sent=${isEnding(pending, game.id)}
        hint=${html`<${Stakes} view=${view} game=${game} counting=${counting} />`}
        verb="Confirm scores"
        Story=${Outcome}
        about=${{ view, chart, game, scores }}
        version=${view.version}
        running=${clock.running && game.id}
        onDone=${() => change(null)}
      />
    </div>
    ${open.Form &&
      html`<${open.Form}
        ...${props}
        players=${players}
        onPlayers=${setPlayers}
        onOpen=${(/** @type {unknown} */ Form) => setOpen({ Form })}
        onClose=${() => setOpen({})}
      />`}
  </div>`;
}

/** @param {GameProps & {children?: unknown}} props */
function Heading({ view, field, call: { game }, children }) {
  const here = view.calls.map((call) => call.game).filter((other) => other.field === game.field);
  return html`<div class="bout-title">
    <div>
      <p class="eyebrow">Game ${game.id}</p>
      <h2>Round ${game.round}${here.length > 1 && `, part ${here.indexOf(game) + 1} of ${here.length}`}</h2>
    </div>
    <${FieldPicker} field=${field} />
    <div class="row">${children}</div>
  </div>`;
}

/**
 * Until there are scores to preview: what to do, and what this game's teams are playing for.
 * @param {{view: GameProps["view"], game: import("./field.js").ScoredGame, counting: boolean}} props
 */
const Stakes = ({ view, game, counting }) => html`
  <p class="muted">
    ${counting
      ? "Tap +1 for the team that made the tag. Confirm after the horn, or once the clock is paused."
      : "After the game, type each team's score. Tap a name to swap that player."}
  </p>
  <p class="small">
    ${view.stakes
      .filter(({ forces }) => forces.some(({ team }) => game.teams.includes(team)))
      .map(({ text }) => text)
      .join(" ")}
  </p>
`;
