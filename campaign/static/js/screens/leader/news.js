// What a leader must not miss while the game moves on: how a fight ended, and corrections.
import { call, page } from "../../api.js";
import { closer, named } from "../../command/parts.js";
import { planned } from "../../command/plan.js";
import { useRemembered } from "../../memory.js";
import { useQuery } from "../../query.js";
import { Die } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useRef } from "../../ui/preact.js";
import { Token } from "../../ui/team.js";
import { wordsOf } from "./formats.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {View["feed"][0]} Line */

/** @type {Line["kind"][]} */
const CORRECTIONS = [
  "corrected",
  "rewound",
  "reset",
  "rescored",
  "aborted",
  "rules",
  "overdue",
  "game_rescored",
  "game_aborted",
];
/** @type {Line["kind"][]} */
const OUTCOMES = ["result", "draw", "unmasked", "taken", "held", "no_winner", "stalemate", "trapped", "out"];
/** These name a winner, who waits for Reveal. @type {Line["kind"][]} */
export const VERDICTS = ["won", "shared", "final_won"];
/** @type {Line["kind"][]} */
const ROUTINE = ["thrown", "turn", "round", "earned", "bout", "battle", "stood", ...VERDICTS];
/** @type {Line["kind"][]} */
const UNDOINGS = ["rewound", "reset", "rescored"];
/** With orders together these come by the dozen, and the map shows them. @type {Line["kind"][]} */
const ROUND = [
  "plans_carried_out",
  "reinforced",
  "raised",
  "moved",
  "pinned",
  "defended",
  "merged",
  "overdue",
];
/** A corrected score tells all these again, as does the round's result. @type {Line["kind"][]} */
const SETTLING = ["battle_settled", "wiped_out", "fell_back", "returned"];
const OUT_OF_TIME = "Planning was over, so your plan was carried out as it stood.";
const LINGER = 20_000;
const EARLIER = 3;
const THROWS = 5;
const THROW_SECONDS = 0.35;

/**
 * A value that a reload keeps, for this seat alone.
 * @template T @param {string} name @param {T} first
 */
export const useKept = (name, first) => useRemembered(`${name}-${page.campaign}-${page.seat}`, first);

/**
 * All that was told with the latest line of these kinds, until it is dismissed: the feed itself is short.
 * @param {View} view
 * @param {string} name
 * @param {Line["kind"][]} kinds
 */
function useNews({ feed }, name, kinds) {
  const [read, setRead] = useKept(name, 0);
  const news = useRef({ version: 0, lines: /** @type {Line[]} */ ([]), earlier: /** @type {Line[]} */ ([]) });
  const latest = feed.filter(({ kind }) => kinds.includes(kind)).at(-1)?.version ?? 0;
  if (latest > news.current.version) {
    const { version, lines, earlier } = news.current;
    news.current = {
      version: latest,
      lines: feed.filter((line) => line.version === latest),
      earlier: version > read ? [...earlier, ...lines] : [], // Overtaken before it was dismissed.
    };
  }
  const { version, lines, earlier } = news.current;
  return { version, earlier, lines: version > read ? lines : [], dismiss: () => setRead(version) };
}

/** What this version cut from the team's plan. It is a secret, so only the log has it. @param {number} version */
function useCut(version) {
  /** @type {() => Promise<import("../../types.js").Shapes["LogEntry"][]> | null} */
  const ask = () => (version ? call("GET", `log/?after=${version - 1}`) : null);
  const lines = useQuery(ask, [version]).answer?.flatMap((entry) => entry.lines) ?? [];
  return lines.filter((line) => line.kind === "plan_cut" && line.version === version);
}

/** @param {{view: View}} props */
export function Correction({ view }) {
  const { version, lines, dismiss } = useNews(view, "correction", CORRECTIONS);
  const cut = useCut(view.planning && lines.length ? version : 0);
  const leftOut = view.last_round ? [...ROUTINE, ...SETTLING] : ROUTINE;
  // It is old news once that round is settled, and a plan from home is for a later round.
  const past = view.last_round || view.season?.from_home || view.status === "finished";
  const late = lines.filter(({ kind, team }) => kind === "overdue" && team === view.you.team && !past);
  const sentences = lines.some(({ kind }) => kind === "plans_carried_out")
    ? late.map(() => OUT_OF_TIME)
    : [...lines, ...cut].filter(({ kind }) => !leftOut.includes(kind)).map(({ text }) => text);
  return (
    sentences.length > 0 &&
    html`<p class="banner" role="alert">
      <${Icon} name="warning" />
      <span class="grow">${sentences.join(" ")}</span>
      ${closer("Dismiss the notice", dismiss)}
    </p>`
  );
}

/**
 * One throw: the dice, what each side lost by it, and the players left.
 * @param {Line} line
 * @param {number} index
 * @param {Line[]} throws
 */
function thrown({ dice: [attack, defence] = [], bout, text }, index, throws) {
  /** @param {number[]} values @param {"attacker" | "defender"} side */
  function hand(values, side) {
    const before = throws[index - 1]?.bout?.[`${side}_left`] ?? bout?.[side].strength ?? 0;
    const lost = before - (bout?.[`${side}_left`] ?? 0);
    return html`<span>
      ${values.map((value) => html`<${Die} value=${value} color=${bout?.[side].team} />`)}
      ${lost > 0 && html`<i class="error">−${lost}</i>`}
    </span>`;
  }
  const delay = (index - Math.max(0, throws.length - THROWS)) * THROW_SECONDS;
  return html`<li class="leader-throw" style=${{ animationDelay: `${delay}s` }}>
    <span class="visually-hidden">${text}</span>
    <div aria-hidden="true">
      ${hand(attack, "attacker")}
      <b>${bout?.attacker_left} : ${bout?.defender_left}</b>
      ${hand(defence, "defender")}
    </div>
  </li>`;
}

/** How the last fight ended, throw by throw if dice settled it. @param {{view: View, acted: boolean}} props */
export function Outcome({ view, acted }) {
  const { version, lines, earlier, dismiss } = useNews(view, "outcome", OUTCOMES);
  const undone = view.feed.some((line) => line.version >= version && UNDOINGS.includes(line.kind));
  useEffect(() => {
    const timer = setTimeout(dismiss, LINGER);
    return () => clearTimeout(timer);
  }, [version]);
  useEffect(() => void ((acted || undone) && dismiss()), [acted, undone]);
  if (!lines.length || undone) return null;

  const throws = lines.filter(({ kind }) => kind === "thrown");
  const bout = throws[0]?.bout;
  const before = earlier.filter(({ kind }) => kind === "result" || kind === "draw");
  return html`<section key=${version} class="leader-news" role="status" aria-label="The last fight">
    <div class="grow">
      ${before.slice(-EARLIER).map(({ text }) => html`<p class="small muted">Before: ${text}</p>`)}
      ${bout &&
        html`
          <div class="leader-throw">
            <div>
              ${named(view, bout.attacker.team)}
              <b>${bout.attacker.strength} : ${bout.defender.strength}</b>
              ${named(view, bout.defender.team)}
            </div>
          </div>
          <ol class="plain">${throws.map(thrown).slice(-THROWS)}</ol>
        `}
      <p style=${{ animationDelay: `${Math.min(THROWS, throws.length) * THROW_SECONDS}s` }}>
        ${lines
          .filter(({ kind }) => !ROUTINE.includes(kind) && !(view.format.together && ROUND.includes(kind)))
          .map(({ kind, text }) => (OUTCOMES.includes(kind) ? html`<b>${text}${" "}</b>` : `${text} `))}
      </p>
    </div>
    ${closer("Dismiss the result", dismiss)}
  </section>`;
}

/** The game in three sentences, until the team first moves. @param {{view: View, team: string}} props */
export function Welcome({ view, team }) {
  const [read, setRead] = useKept("welcome", 0);
  const begun =
    view.round > 1 ||
    !!view.battle ||
    planned(view).length > 0 ||
    view.games.length > 0 ||
    view.feed.some((line) => line.kind === "moved" && line.team === team);
  useEffect(() => void (begun && setRead(1)), [begun]);
  const { aim, gist } = wordsOf(view);
  const dice = view.rules.game === "dice" || view.calls.some(({ game }) => game.dice);
  return (
    !read &&
    !begun &&
    view.status !== "finished" &&
    html`<section class="leader-news" aria-label="How to win">
      <p class="grow">
        <b>${aim}</b> ${gist} ${dice && "Here, dice stand in for the game."}
      </p>
      ${closer("Dismiss the hint", () => setRead(1))}
    </section>`
  );
}

/**
 * What the question mark after a rival's figure means, from the first one until the team next acts.
 * @param {{view: View, team: string, acted: boolean}} props
 */
export function Sighted({ view, team, acted }) {
  const [read, setRead] = useKept("sighted", 0);
  const unit = view.units.find((unit) => unit.team !== team && unit.seen);
  useEffect(() => void (acted && unit && setRead(1)), [acted]);
  if (read || !unit || view.last_round || view.bout || view.games.length) return null;
  return html`<section class="leader-news" aria-label="Sightings">
    <${Token} unit=${unit} />
    <p class="grow">
      <b>A figure with a question mark</b> is that unit’s strength when last seen. It may have changed since.
    </p>
    ${closer("Dismiss the hint on sightings", () => setRead(1))}
  </section>`;
}
