// The form with every detail. What it edits is the plan: the JSON that creates a campaign.
import { submitted } from "../../officials/fields.js";
import { useAction } from "../../officials/host.js";
import { Schedule } from "../../season/schedule.js";
import { html, useState } from "../../ui/preact.js";
import { edited } from "./draft.js";
import { Bar, keepEnter, Text } from "./fields.js";
import { Homes } from "./homes.js";
import { MapChoice } from "./maps.js";
import { Missions } from "./missions.js";
import { formatOf, homeless, onMap, summaryOf } from "./plan.js";
import { Planner } from "./planner.js";
import { Rules } from "./rules.js";
import { Teams } from "./teams.js";

/** @typedef {import("./plan.js").Plan} Plan */

/**
 * @param {import("./draft.js").Form & {action: string,
 *   onSave: (draft: import("./draft.js").Draft) => Promise<void>}} props
 */
export function Details({ action, onSave, ...given }) {
  const { draft, update, maps, usual } = given;
  const { plan } = draft;
  const { run, busy, problem } = useAction();
  const [sent, setSent] = useState(plan); // A refusal is of one plan, and goes when that changes.
  /** @type {import("./plan.js").Change} */
  const change = (changes) =>
    update((draft) => {
      const next = edited(draft, typeof changes === "function" ? changes(draft.plan) : changes);
      return { ...next, count: next.plan.teams.length };
    });
  function save() {
    setSent(plan);
    run(() => onSave(draft));
  }
  /** @param {string} map */
  const chooseMap = (map) => update((draft) => ({ ...edited(draft, onMap(draft.plan, map)), map }));
  /** Fronts that are fair in one format need not be in another. @param {typeof format} chosen */
  function chooseFormat({ format, sets }) {
    const teams = plan.opening === "fronts" ? homeless(plan.teams) : plan.teams;
    update((draft) => ({
      ...edited(draft, { teams, rules: { ...plan.rules, ...sets }, missions: draft.deck }),
      format: format.id,
    }));
  }
  const map = maps.find(({ id }) => id === plan.map) ?? maps[0];
  const format = formatOf(plan.rules, usual);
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
          format=${format.format}
          onChange=${(/** @type {Plan["meetings"]} */ meetings) => change({ meetings })}
        />
      </details>
      <${Teams} plan=${plan} format=${format.format} change=${change} />
      <section class="part stack">
        <h2>Map and opening</h2>
        <${MapChoice} maps=${maps} chosen=${map.id} onChoose=${chooseMap} />
        <${Homes} key=${map.id} map=${map} plan=${plan} change=${change} />
      </section>
      <${Rules}
        plan=${plan}
        change=${change}
        format=${format}
        formats=${usual.formats}
        onFormat=${chooseFormat}
      />
      <${Missions} ...${given} />
    </form>
    <aside class="setup-planner" aria-label="Planner">
      <${Planner} ...${given} />
    </aside>
    <${Bar} problem=${sent === plan ? problem : ""} summary=${summaryOf(plan, map)}>
      <button class="button primary large" form="plan" aria-disabled=${busy}>${action}</button>
    <//>
  </div>`;
}
