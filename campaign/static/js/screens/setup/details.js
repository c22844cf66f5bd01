// The form with every detail. What it edits is the plan: the JSON that creates a campaign.
import { submitted } from "../../officials/fields.js";
import { useAction } from "../../officials/host.js";
import { Planner } from "../../planner/planner.js";
import { Schedule } from "../../season/schedule.js";
import { html, useState } from "../../ui/preact.js";
import { Bar, keepEnter, Text } from "./fields.js";
import { Homes } from "./homes.js";
import { MapChoice } from "./maps.js";
import { changed, onMap, summaryOf } from "./plan.js";
import { Rules } from "./rules.js";
import { Teams } from "./teams.js";

/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("../../types.js").Shapes["ListedMap"]} ListedMap */

/**
 * `own` is the map that the organiser chose, if they did.
 * @param {{maps: ListedMap[], own?: ListedMap, onOwn: (id: string) => void, plan: Plan, action: string,
 *   onPlan: (next: (plan: Plan) => Plan) => void, onSave: (plan: Plan) => Promise<void>}} props
 */
export function Details({ maps, own, onOwn, plan, onPlan, action, onSave }) {
  const { run, busy, problem } = useAction();
  const [sent, setSent] = useState(plan); // A refusal is of one plan, and goes when that changes.
  /** @type {import("./plan.js").Change} */
  const change = (changes) =>
    onPlan((plan) => changed(plan, typeof changes === "function" ? changes(plan) : changes));
  function save() {
    setSent(plan);
    run(() => onSave(plan));
  }
  const map = maps.find(({ id }) => id === plan.map) ?? maps[0];
  return html`<div class="setup">
    <form id="plan" class="stack" onSubmit=${submitted(save)} onKeyDown=${keepEnter}>
      <${Text}
        label="Name of the campaign"
        value=${plan.name}
        placeholder="Laser/WAR"
        onChange=${(/** @type {string | undefined} */ name) => change({ name })}
      />
      <details open=${!!plan.meetings?.length || undefined}>
        <summary>Meetings, for a season over several dates</summary>
        <${Schedule}
          meetings=${plan.meetings ?? []}
          rules=${plan.rules}
          onChange=${(/** @type {Plan["meetings"]} */ meetings) => change({ meetings })}
        />
      </details>
      <${Teams} plan=${plan} change=${change} />
      <section class="part stack">
        <h2>Map and opening</h2>
        <${MapChoice}
          maps=${maps}
          chosen=${map.id}
          onChoose=${(/** @type {string} */ id) => (onOwn(id), change(onMap(plan, id)))}
        />
        <${Homes} key=${map.id} map=${map} plan=${plan} change=${change} />
      </section>
      <${Rules} rules=${plan.rules} season=${!!plan.meetings?.length} change=${change} />
    </form>
    <aside class="setup-planner" aria-label="Planner">
      <${Planner} plan=${plan} own=${own} onPlan=${change} />
    </aside>
    <${Bar} problem=${sent === plan ? problem : ""} summary=${summaryOf(plan, map)}>
      <button class="button primary large" form="plan" aria-disabled=${busy}>${action}</button>
    <//>
  </div>`;
}
