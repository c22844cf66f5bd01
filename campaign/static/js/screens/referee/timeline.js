// All that has happened, newest first, and the ways to put a mistake right.
import { BattleSum } from "../../show/sum.js";
import { Icon } from "../../ui/icons.js";
import { classes, html, useState } from "../../ui/preact.js";
import { AdjustOwner, AdjustUnit } from "./adjust.js";
import { useCall } from "./queries.js";
import { Correction, Rewind, TakeBack } from "./corrections.js";
import { GameCorrection } from "./scored/results.js";
import { hasSecrets } from "./secrets.js";

/** @typedef {import("../../types.js").Shapes["LogEntry"]} LogEntry */

const PAGE = 40;
/** @type {LogEntry["lines"][number]["kind"][]} */
const REWINDS = ["rewound", "reset"];
/** @type {LogEntry["lines"][number]["kind"][]} */
const RESULTS = ["result", "draw", "game_scored", "game_voided"];
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
/** The log's first entry has nothing to tell, but can be rewound to. @type {LogEntry} */
const SET_UP = {
  version: 0,
  step: 0,
  by: "",
  undone: false,
  at: null,
  lines: [{ version: 0, kind: "reset", text: "The campaign was set up." }],
};

/** @param {LogEntry} entry */
const fought = ({ lines, take_back }) =>
  take_back ? undefined : lines.find(({ kind }) => RESULTS.includes(kind));

/** @param {LogEntry} entry */
const isSecret = ({ lines }) => lines.every(({ secret }) => secret);

/**
 * A row for each entry, except that a run of hidden choices shares one row.
 * @param {LogEntry[]} entries @param {boolean} hiding
 */
function rowsOf(entries, hiding) {
  /** @type {{entry: LogEntry, count: number}[]} */
  const rows = [];
  for (const entry of entries) {
    const last = rows.at(-1);
    if (hiding && last && [last.entry, entry].every(isSecret) && last.entry.undone === entry.undone)
      last.count++;
    else rows.push({ entry, count: 1 });
  }
  return rows;
}

/** @param {import("./main.js").PanelProps} props */
export function Timeline({ view, chart, pending, secrets }) {
  /** @type {{answer?: LogEntry[], problem?: string}} */
  const { answer: log, problem } = useCall(["GET", "log/"], `log ${view.erasures}`, view.version);
  const [resultsOnly, setResultsOnly] = useState(false);
  const [shown, setShown] = useState(PAGE);
  const [open, setOpen] = useState(/** @type {{Form: unknown, props?: object} | null} */ (null));
  const entries = (log ? [SET_UP, ...log] : [])
    .filter((entry) => !resultsOnly || (fought(entry) && !entry.undone))
    .reverse();
  const hiding = hasSecrets(view) && !secrets;
  const rows = rowsOf(entries, hiding);
  // A correction gives older entries again under its own version. Only the last of a version is new.
  const fresh = new Set(new Map(log?.map((entry) => [entry.version, entry])).values());
  const playing = view.status === "playing";
  return html`<section class="stack timeline" aria-label="Timeline">
    <div class="row wrap">
      <button class="button" aria-pressed=${!resultsOnly} onClick=${() => setResultsOnly(false)}>
        Everything
      </button>
      <button class="button" aria-pressed=${resultsOnly} onClick=${() => setResultsOnly(true)}>
        Results only
      </button>
      <span class="grow"></span>
      <button class="button" disabled=${!playing} onClick=${() => setOpen({ Form: AdjustUnit })}>
        Adjust a unit
      </button>
      <button class="button" disabled=${!playing} onClick=${() => setOpen({ Form: AdjustOwner })}>
        Change an owner
      </button>
    </div>
    ${problem && html`<p class="error" role="alert">${problem}</p>`}
    ${log && !entries.length && html`<p class="muted">No results yet.</p>`}
    <ol class="plain">
      ${rows
        .slice(0, shown)
        .map(
          ({ entry, count }) => html`<${Entry}
            key="${entry.step} ${entry.undone}"
            view=${view}
            chart=${chart}
            entry=${entry}
            count=${count}
            secrets=${!hiding}
            fresh=${fresh.has(entry)}
            newest=${entry === (log?.at(-1) ?? SET_UP)}
            onOpen=${setOpen}
          />`,
        )}
    </ol>
    ${rows.length > shown &&
      html`<button class="button" onClick=${() => setShown(shown + 5 * PAGE)}>Show earlier</button>`}
    ${open &&
      html`<${open.Form}
        view=${view}
        chart=${chart}
        pending=${pending}
        ...${open.props}
        onAdjust=${() => setOpen({ Form: AdjustUnit })}
        onClose=${() => setOpen(null)}
      />`}
  </section>`;
}

/**
 * @param {{view: import("../../types.js").View, chart: import("../../types.js").Chart,
 *   entry: LogEntry, count: number, secrets: boolean, fresh: boolean,
 *   newest: boolean, onOpen: (open: {Form: unknown, props: object}) => void}} props
 */
function Entry({ view, chart, entry, count, secrets, fresh, newest, onOpen }) {
  const result = fought(entry);
  const correction = result?.game
    ? { Form: GameCorrection, props: { game: result.game } }
    : { Form: Correction, props: { bout: result?.bout } };
  const sums = entry.lines
    .filter(({ kind }) => kind === "battle_settled" && !entry.undone)
    .map(({ battle }) => battle);
  const rewound = REWINDS.includes(entry.lines[0].kind);
  const texts = (/** @type {boolean} */ all) =>
    entry.lines.flatMap(({ secret, text, battle }) =>
      (all || !secret) && !sums.includes(battle) ? text : [],
    );
  // A game's scores may settle a whole round, which is told beneath them.
  const lead = result?.game ? 1 : Infinity;
  const hidden = count > 1 ? `${count} secret choices.` : "A secret choice.";
  const words = (/** @type {boolean} */ all) => texts(all).slice(0, lead).join(" ") || hidden;
  return html`<li
    class=${classes(
      "log-entry",
      result && "is-result",
      entry.undone && "is-undone",
      count === 1 && `team-${entry.lines[0].team}`,
    )}
    data-bout=${entry.undone ? null : result?.bout?.id}
    data-game=${entry.undone ? null : result?.game?.id}
  >
    <time class="muted small numeric">${entry.at && TIME.format(new Date(entry.at))}</time>
    <div class="grow log-words">
      ${entry.undone && html`<span class="chip">Undone</span>${" "}`}
      ${entry.corrected && html`<span class="chip">Corrected</span>${" "}`}
      ${result &&
        html`
          <span class="chip">
            ${result.game ? `Game ${result.game.id}` : `Bout ${result.bout?.id}`}
          </span>${" "}
        `}
      <span>
        ${words(secrets)}
        ${entry.why?.map((why) => html`${" "}<strong>${why}</strong>`)}
      </span>
      ${sums.map((battle) => html`<${BattleSum} inline battle=${battle} view=${view} chart=${chart} />`)}
      ${lead === 1 && html`${" "}<small>${texts(secrets).slice(lead).join(" ")}</small>`}
    </div>
    ${result &&
      !entry.undone &&
      html`<button class="button" onClick=${() => onOpen(correction)}>
        Correct
      </button>`}
    ${entry.take_back &&
      html`<button
        class="button"
        onClick=${() => onOpen({ Form: TakeBack, props: { command: entry.take_back } })}
      >
        Take back
      </button>`}
    ${(result || rewound) &&
      fresh &&
      !entry.undone &&
      html`<button
        class="button"
        onClick=${() =>
          onOpen({ Form: Rewind, props: { entry: { version: entry.version - 1 }, words: words(false) } })}
      >
        ${rewound ? "Take back" : "Reopen"}
      </button>`}
    ${!newest &&
      html`<button
        class="button quiet"
        onClick=${() => onOpen({ Form: Rewind, props: { entry, words: words(false) } })}
      >
        <${Icon} name="undo" />Rewind to here
      </button>`}
  </li>`;
}
