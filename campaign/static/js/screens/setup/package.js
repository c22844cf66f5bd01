// The set-up form, ending in a package and not in a campaign.
import { call } from "../../api.js";
import { remember } from "../../memory.js";
import { Check, submitted } from "../../officials/fields.js";
import { navigate, Problem, useAction } from "../../officials/host.js";
import { useQuery } from "../../query.js";
import { Dialog } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useLayoutEffect, useState } from "../../ui/preact.js";
import { Booking } from "./booking.js";
import { Details } from "./details.js";
import { bookedRules, draftOf, headCount, newDraft, toBooking } from "./draft.js";
import { Amount, Text } from "./fields.js";
import { useDraft } from "./kept-draft.js";
import { formatOf, onMap } from "./plan.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../../types.js").Shapes["PackageView"]} Package */
/** @typedef {Pick<import("./draft.js").Form, "maps" | "usual">} Loaded */

const USUAL_DAYS = 30;

/** It is built from what a package may hold, so no player is in it. @param {Draft} draft */
const settingsOf = (draft) => ({
  teams: draft.plan.teams.map(({ color, name, home, computer }) => ({ color, name, home, computer })),
  people: Math.max(2, headCount(draft)),
  map: draft.plan.map,
  rules: bookedRules(draft.plan),
  missions: draft.plan.missions,
  opening: draft.plan.opening ?? "homes",
  slots: draft.slots,
  assumptions: draft.assumptions,
});

/** @param {Package} saved @param {Loaded["usual"]} usual */
function draftFrom({ settings }, usual) {
  const { teams, map, rules = {}, missions, opening, people, slots, assumptions = {} } = settings;
  const plan = /** @type {Draft["plan"]} */ ({ teams, map, rules, missions, opening });
  const chosen = { map, count: teams.length, format: formatOf(rules, usual).format.id, byHand: true };
  return toBooking({ ...draftOf(plan), ...chosen, people, slots: slots ?? undefined, assumptions });
}

/** A new package goes on from the booking that this tab holds. @param {Loaded & {saved?: Package}} props */
export function PackageForm({ maps, usual, saved }) {
  const memory = saved ? `draft-package-${saved.id}` : "draft";
  const first = saved ? draftFrom(saved, usual) : newDraft(usual.rules, maps[0].id);
  const form = useDraft(memory, { maps, usual }, first, (kept) =>
    maps.some(({ id }) => id === kept.plan.map)
      ? kept
      : { ...kept, map: undefined, plan: onMap(kept.plan, maps[0].id) },
  );
  const { draft, update } = form;
  const [naming, setNaming] = useState(/** @type {Draft | null} */ (null));
  useLayoutEffect(() => scrollTo(0, 0), [draft.step]);
  function leave() {
    if (saved) addEventListener("pagehide", () => remember(memory, null), { once: true });
    return navigate("/venue/");
  }
  const title = saved ? `Change “${saved.settings.name}”` : "New package";
  const ending = { action: "Save as a package", onSave: async (/** @type {Draft} */ to) => setNaming(to) };
  const back = () => document.querySelector("form")?.reportValidity() && update(toBooking);
  return html`
    <p class="banner for-package">
      Set it up for a usual party. No player is saved, and each party is fitted to its size.
    </p>
    ${draft.step === "booking"
      ? html`<${Booking} ...${form} ...${ending} title=${title} />`
      : html`
          <div class="row wrap spread">
            <h1>${title}</h1>
            <button class="button" onClick=${back}><${Icon} name="back" /> Back to the booking</button>
          </div>
          <${Details} ...${form} ...${ending} />
        `}
    ${naming &&
      html`<${Naming} draft=${naming} saved=${saved} onSaved=${leave} onClose=${() => setNaming(null)} />`}
  `;
}

/** @param {{draft: Draft, saved?: Package, onSaved: () => Promise<unknown>, onClose: () => void}} props */
function Naming({ draft, saved, onSaved, onClose }) {
  const [name, setName] = useState(saved?.settings.name);
  const [erases, setErases] = useState(Boolean(saved?.settings.erase_after_days));
  const [days, setDays] = useState(saved?.settings.erase_after_days ?? USUAL_DAYS);
  /** @type {{answer?: Package[] | null}} */
  const { answer: others } = useQuery(() => call("GET", "/packages/"), []);
  const taken = others?.some(({ id, settings }) => settings.name === name && id !== saved?.id);
  const { run, busy, problem } = useAction();
  async function save() {
    await call("POST", "/packages/", { ...settingsOf(draft), name, erase_after_days: erases ? days : null });
    await onSaved();
  }
  return html`<${Dialog} title="Save as a package" onClose=${onClose}>
    <form class="stack" onSubmit=${submitted(() => run(save))}>
      <${Text}
        label="Name of the package"
        placeholder="Birthday, 90 minutes"
        value=${name}
        onChange=${setName}
      />
      ${taken && html`<p class="banner" role="status">This replaces your package of that name.</p>`}
      ${saved &&
        name !== saved.settings.name &&
        html`<p class="muted small">Under another name it is saved as a copy.</p>`}
      <${Check}
        label="Erase each party’s names by itself"
        hint="The results stay, and the children become numbers."
        value=${erases}
        onChange=${setErases}
      />
      ${erases &&
        html`<${Amount} label="Days after the party" max=${365} value=${days} onChange=${setDays} />`}
      <${Problem} text=${problem} />
      <button class="button primary large" disabled=${!name || !others} aria-disabled=${busy}>
        Save the package
      </button>
    </form>
  <//>`;
}
