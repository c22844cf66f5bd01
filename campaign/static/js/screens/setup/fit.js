// "Fit my booking": the booking's questions, asked of a copy of the draft until its proposal is used.
import { Check, submitted } from "../../officials/fields.js";
import { Dialog } from "../../ui/controls.js";
import { html, useState } from "../../ui/preact.js";
import { counted } from "../../ui/words.js";
import { adopted, bookingOf, headCount, unnamed } from "./draft.js";
import { Amount, keepEnter, useFault } from "./fields.js";
import { formatOf } from "./plan.js";
import { Choice } from "./proposal.js";
import { useComparison } from "./proposing.js";
import { Questions } from "./questions.js";

/** @param {import("./draft.js").Form & {onClose: () => void}} props */
export function FitDialog({ draft: opened, update: save, maps, usual, onClose }) {
  const [draft, update] = useState(
    /** @returns {typeof opened} */
    () => ({ ...opened, people: headCount(opened), format: formatOf(opened.plan.rules, usual).format.id }),
  );
  const { form, fault } = useFault();
  const found = useComparison(!fault && bookingOf(draft, draft.people ?? 0), draft, true);
  const own = maps.find(({ id }) => id === opened.map);
  const fit = found.fresh && found.fit;
  function use() {
    if (!fit) return;
    save(() => ({ ...adopted(draft, fit.plan), byHand: false }));
    onClose();
  }
  return html`<${Dialog} title="Fit my booking" wide onClose=${onClose}>
    <form ref=${form} class="stack setup-fit" onSubmit=${submitted(use)} onKeyDown=${keepEnter}>
      ${unnamed(opened).teams
        ? html`<div class="setup-pairs">
            <${Amount}
              label="People"
              min=${2}
              max=${200}
              value=${draft.people}
              onChange=${(/** @type {number} */ people) => update({ ...draft, people })}
            />
          </div>`
        : html`<p class="muted">For the ${counted(headCount(opened), "player")} in your teams.</p>`}
      <${Questions} draft=${draft} update=${update} />
      ${own &&
        html`<${Check}
          label="Keep my map, ${own.name}"
          value=${!!draft.map}
          onChange=${(/** @type {boolean} */ on) => update({ ...draft, map: on ? own.id : undefined })}
        />`}
      <div class="stack" aria-busy=${!fault && !found.problem && !fit}>
        <${Choice} ...${found} fault=${fault} update=${update} />
      </div>
      <button class="button primary" aria-disabled=${!fit}>Use these settings</button>
    </form>
  <//>`;
}
