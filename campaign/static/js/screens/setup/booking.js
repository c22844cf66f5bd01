// What an organiser knows before the day, beside the campaign that is proposed for it.
import { remember, useRemembered } from "../../memory.js";
import { Check, submitted } from "../../officials/fields.js";
import { useAction } from "../../officials/host.js";
import { RosterReader } from "../../officials/roster-reader.js";
import { nextMeeting } from "../../season/schedule.js";
import { classes, html, useLayoutEffect, useRef, useState } from "../../ui/preact.js";
import { counted } from "../../ui/words.js";
import { Amount, Bar, keepEnter, Text } from "./fields.js";
import { summaryOf } from "./plan.js";
import { Proposal } from "./proposal.js";
import { useProposal } from "./proposing.js";
import { SEED } from "./roster.js";

/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("../../types.js").Shapes["ListedMap"]} ListedMap */
/** @typedef {import("../../officials/roster-reader.js").Reading} Reading */
/** @typedef {typeof USUAL} Answers */

const [ANSWERS, NAMES] = ["answers", "coming"];
const USUAL = {
  name: /** @type {string | undefined} */ (undefined),
  people: 12,
  taggers: /** @type {number | null} */ (null),
  fields: 1,
  sides: 2,
  minutes: 120,
  slots: false,
  games: 5,
  each: 12,
  scores: true,
  phones: true,
  teams: /** @type {number | null} */ (null),
  format: "",
};

export const forgetBooking = () => [ANSWERS, NAMES, SEED].forEach((name) => remember(name, null));

/**
 * @param {{maps: ListedMap[], own?: ListedMap, onOwn: (id: string) => void, onDetails: (plan: Plan) => void,
 *   onSave: (plan: Plan) => Promise<void>}} props
 */
export function Booking({ maps, own, onOwn, onDetails, onSave }) {
  const [answers, setAnswers] = useRemembered(ANSWERS, USUAL);
  const [list, setList] = useState(/** @type {Reading} */ ({ players: [], status: "reading" }));
  const [valid, setValid] = useState(true);
  const [next, setNext] = useState(""); // The button that was tapped, which waits for the proposal.
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  const { run, busy, problem } = useAction();
  useLayoutEffect(() => setValid(!!form.current?.checkValidity()));
  const proposal = useProposal(valid && list.status !== "unusable", answers, list, own?.id);
  const { plan, settled, booking, fit } = proposal;
  const stuck = !valid || list.status === "unusable" || !!proposal.problem;

  /** @param {Partial<Answers>} changes */
  function answer(changes) {
    setNext("");
    setAnswers((answers) => ({ ...answers, ...changes }));
  }
  useLayoutEffect(() => {
    if (stuck) setNext("");
    if (stuck || !next || !settled || !plan) return;
    setNext("");
    // The planner beside the details, and the lobby's forecast, go on from the same figures.
    remember("booking", booking);
    remember("assumptions", { remedies: fit?.forecast.assumptions.remedies });
    if (next === "details") onDetails(plan);
    else if (next === "season") onDetails({ ...plan, meetings: [nextMeeting([], plan.rules)] });
    else run(() => onSave(plan));
  }, [next, settled, stuck]);

  const map = maps.find(({ id }) => id === plan?.map);
  const summary = next ? "Finishing the proposal…" : plan && map && summaryOf(plan, map);
  return html`<div class="setup is-booking">
    <header class="row wrap spread setup-title">
      <h1>New campaign</h1>
      <button class="button" aria-disabled=${stuck} onClick=${() => setNext("season")}>
        Make it a season of several dates
      </button>
    </header>
    <form
      id="booking"
      ref=${form}
      class="stack"
      onSubmit=${submitted(() => setNext("create"))}
      onKeyDown=${keepEnter}
    >
      <${Questions} answers=${answers} answer=${answer} list=${list} onList=${setList} />
      ${own && html`<${Check} label="Play on ${own.name}" value=${true} onChange=${() => onOwn("")} />`}
    </form>
    <${Proposal} ...${proposal} map=${map} named=${list.players.length > 0} answer=${answer} />
    <${Bar} problem=${problem} summary=${summary}>
      <button class="button large" aria-disabled=${stuck} onClick=${() => setNext("details")}>
        Change details
      </button>
      <button class="button primary large" form="booking" aria-disabled=${stuck || busy || !!next}>
        Create campaign
      </button>
    <//>
  </div>`;
}

/**
 * @param {{answers: Answers, answer: (changes: Partial<Answers>) => void, list: Reading,
 *   onList: (list: Reading) => void}} props
 */
function Questions({ answers, answer, list, onList }) {
  /** @param {keyof Answers} name */
  const bound = (name) => ({
    key: name,
    value: answers[name],
    onChange: (/** @type {unknown} */ value) => answer({ [name]: value }),
  });
  const named = list.players.length;
  return html`
    <section class="part stack">
      <header class="row spread">
        <h2>Who is coming?</h2>
        ${named > 0 && html`<span class="chip good">${counted(named, "name")}</span>`}
      </header>
      <${RosterReader} draft=${NAMES} folded onRead=${onList} />
      ${!named &&
        html`<div class="setup-pairs">
          <${Amount} label="Or how many people" min=${2} max=${200} ...${bound("people")} />
        </div>`}
    </section>
    <section class="part stack">
      <h2>What have you booked?</h2>
      <div class=${classes("setup-pairs", !answers.slots && "is-one-line")}>
        ${answers.slots
          ? html`
              <${Amount} label="Games" max=${60} ...${bound("games")} />
              <${Amount} label="Minutes each" max=${60} ...${bound("each")} />
            `
          : html`<${Amount} label="Minutes" min=${30} max=${480} ...${bound("minutes")} />`}
        <${Amount} label="Taggers" blank="One each" min=${2} max=${200} ...${bound("taggers")} />
        <${Amount} label="Fields" max=${4} ...${bound("fields")} />
        <${Amount} label="Teams in a game" min=${2} max=${6} ...${bound("sides")} />
      </div>
      <div>
        <${Check} label="We have fixed slots" hint="Such as five games of 12 minutes." ...${bound("slots")} />
        <${Check}
          label="The gear keeps a score"
          hint="If not, the referee counts tags."
          ...${bound("scores")}
        />
        <${Check} label="Leaders have phones" hint="If not, they share one tablet." ...${bound("phones")} />
      </div>
      <${Text} label="Name of the campaign" placeholder="Laser/WAR" ...${bound("name")} />
    </section>
  `;
}
