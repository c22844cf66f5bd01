// The questions about the time and the gear, on the booking's page and in "Fit my booking".
import { Check } from "../../officials/fields.js";
import { classes, html } from "../../ui/preact.js";
import { answered, bookedRules, USUAL_SLOTS, withSlots } from "./draft.js";
import { Amount } from "./fields.js";

/** @param {Pick<import("./draft.js").Form, "draft" | "update">} props */
export function Questions({ draft, update }) {
  const { slots } = draft;
  const rules = bookedRules(draft.plan);
  /** @param {import("./plan.js").Rules} changes */
  const answer = (changes) => update((draft) => answered(draft, changes));
  /** @param {keyof typeof rules} name */
  const rule = (name) => ({
    key: name,
    value: rules[name],
    onChange: (/** @type {unknown} */ value) => answer({ [name]: value }),
  });
  /** @param {keyof typeof USUAL_SLOTS} name */
  const slot = (name) => ({
    key: `slot-${name}`,
    value: slots?.[name],
    onChange: (/** @type {number} */ value) =>
      update((draft) => withSlots(draft, { ...USUAL_SLOTS, ...draft.slots, [name]: value })),
  });
  return html`
    <div class=${classes("setup-pairs", !slots && "is-one-line")}>
      ${slots
        ? html`
            <${Amount} label="Games" max=${60} ...${slot("games")} />
            <${Amount} label="Minutes each" max=${60} ...${slot("minutes")} />
          `
        : html`<${Amount} label="Minutes" min=${30} max=${480} ...${rule("minutes")} />`}
      <${Amount} label="Taggers" blank="One each" min=${2} max=${200} ...${rule("taggers")} />
      <${Amount} label="Fields" max=${4} ...${rule("fields")} />
      <${Amount} label="Teams in a game" min=${2} max=${6} ...${rule("sides")} />
    </div>
    <div class="setup-checks">
      <${Check}
        label="We have fixed slots"
        hint="Such as five games of 12 minutes."
        value=${!!slots}
        onChange=${(/** @type {boolean} */ on) =>
          update((draft) => withSlots(draft, on ? USUAL_SLOTS : undefined))}
      />
      <${Check}
        label="The gear keeps a score"
        hint="If not, the referee counts tags."
        value=${!rules.count_tags}
        onChange=${(/** @type {boolean} */ on) => answer({ count_tags: !on })}
      />
      <${Check} label="Leaders have phones" hint="If not, they share one tablet." ...${rule("phones")} />
    </div>
  `;
}
