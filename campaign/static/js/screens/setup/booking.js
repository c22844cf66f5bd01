// What an organiser knows before the day, beside the campaign that is proposed for it.
import { Check, submitted } from "../../officials/fields.js";
import { useAction } from "../../officials/host.js";
import { RosterReader } from "../../officials/roster-reader.js";
import { nextMeeting } from "../../season/schedule.js";
import { html, useLayoutEffect, useState } from "../../ui/preact.js";
import { counted } from "../../ui/words.js";
import { edited, newSeed } from "./draft.js";
import { Amount, Bar, keepEnter, Text, useFault } from "./fields.js";
import { formatOf, summaryOf } from "./plan.js";
import { Proposal } from "./proposal.js";
import { useProposal } from "./proposing.js";
import { Questions } from "./questions.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Form} Form */

const NO_NAMES = "No names could be read from the list. Correct it, or empty it.";

/** @param {Form & {title?: string, action?: string, onSave: (draft: Draft) => Promise<void>}} props */
export function Booking({ title = "New campaign", action = "Create campaign", onSave, ...given }) {
  const { draft, maps, usual } = given;
  const [next, setNext] = useState(""); // The button that was tapped, which waits for the proposal.
  const [unusable, setUnusable] = useState(false);
  const { run, busy, problem } = useAction();
  const { form, fault: outOfRange } = useFault();
  const fault = outOfRange || (unusable && draft.unread ? NO_NAMES : "");
  const found = useProposal(draft, given.update, !fault);
  const stuck = fault || found.problem;
  // What the planner refuses, such as a team with nobody in it, may have to be mended in the details.
  const mendable = !fault && !draft.deal && !draft.unread;
  /** @type {Form["update"]} */
  const update = (change) => (setNext(""), given.update(change));

  /** What the details show is then the organiser's own choice. @param {Draft} proposed */
  function openDetails({ plan, ...proposed }) {
    const season = next === "season" && !plan.meetings?.length;
    update(() => ({
      ...proposed,
      step: "details",
      plan: season ? { ...plan, meetings: [nextMeeting([], plan.rules)] } : plan,
      count: plan.teams.length,
      format: formatOf(plan.rules, usual).format.id,
    }));
  }
  useLayoutEffect(() => {
    const ready = stuck ? next !== "create" && mendable && draft : found.proposed;
    if (stuck || ready) setNext("");
    if (!next || !ready) return;
    if (next === "create") run(() => onSave(ready));
    else openDetails(ready);
  }, [next, !found.proposed, stuck]);

  const map = maps.find(({ id }) => id === draft.plan.map);
  const own = maps.find(({ id }) => id === draft.map);
  const summary = (found.fit || draft.byHand) && map && summaryOf(draft.plan, map);
  return html`<div class="setup is-booking">
    <header class="row wrap spread setup-title">
      <h1>${title}</h1>
      <button
        class="button setup-season"
        aria-disabled=${!!stuck && !mendable}
        onClick=${() => setNext("season")}
      >
        ${draft.plan.meetings?.length ? "Change the season’s dates" : "Make it a season of several dates"}
      </button>
    </header>
    <form
      id="booking"
      ref=${form}
      class="stack"
      onSubmit=${submitted(() => setNext("create"))}
      onKeyDown=${keepEnter}
    >
      <${People} draft=${draft} update=${update} onRead=${given.update} onUnusable=${setUnusable} />
      <section class="part stack">
        <h2>What have you booked?</h2>
        <${Questions} draft=${draft} update=${update} />
        <${Text}
          label="Name of the campaign"
          placeholder="Laser/WAR"
          value=${draft.plan.name}
          onChange=${(/** @type {string | undefined} */ name) => update((draft) => edited(draft, { name }))}
        />
      </section>
      ${own &&
        html`<${Check}
          label="Play on ${own.name}"
          value=${true}
          onChange=${() => update((draft) => ({ ...draft, map: undefined, byHand: false }))}
        />`}
    </form>
    <${Proposal} ...${given} update=${update} found=${found} fault=${fault} />
    <${Bar} problem=${problem} summary=${stuck || (next ? "Finishing the proposal…" : summary)}>
      <button class="button large" aria-disabled=${!!stuck && !mendable} onClick=${() => setNext("details")}>
        Change details
      </button>
      <button class="button primary large" form="booking" aria-disabled=${!!stuck || busy || !!next}>
        ${action}
      </button>
    <//>
  </div>`;
}

/**
 * `update` is for what the organiser does, and `onRead` for what the server then reads.
 * @param {Pick<Form, "draft" | "update"> & {onRead: Form["update"], onUnusable: (unusable: boolean) => void}} props
 */
function People({ draft: { list, listed, people }, update, onRead, onUnusable }) {
  /** @param {Draft["list"]} list */
  const setList = (list) => update((draft) => ({ ...draft, list, unread: true }));
  /** @param {import("../../officials/roster-reader.js").Reading} reading */
  function read({ players, status }) {
    onUnusable(status === "unusable");
    if (status !== "ready") return;
    onRead((draft) => {
      if (!draft.unread || draft.list !== list) return draft;
      const same = JSON.stringify(players) === JSON.stringify(draft.listed);
      return { ...draft, unread: false, listed: players, deal: same ? draft.deal : newSeed() };
    });
  }
  return html`<section class="part stack">
    <header class="row spread">
      <h2>Who is coming?</h2>
      ${listed.length > 0 && html`<span class="chip good">${counted(listed.length, "name")}</span>`}
    </header>
    <${RosterReader} list=${[list, setList]} folded onRead=${read} />
    ${!listed.length &&
      html`<div class="setup-pairs">
        <${Amount}
          label="Or how many people"
          min=${2}
          max=${200}
          value=${people}
          onChange=${(/** @type {number} */ people) =>
            update((draft) => ({ ...draft, people, deal: newSeed() }))}
        />
      </div>`}
  </section>`;
}
