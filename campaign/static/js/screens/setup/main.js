// New campaign: the booking first, with the details behind it. The details also change a campaign in its lobby.
import { call, everyCall, fetchChart } from "../../api.js";
import { recall, remember } from "../../memory.js";
import {
  enterLobby,
  HostSignIn,
  Masthead,
  mountPage,
  navigate,
  Problem,
  useHost,
} from "../../officials/host.js";
import { createOnce } from "../../once.js";
import { Icon } from "../../ui/icons.js";
import { html, useLayoutEffect } from "../../ui/preact.js";
import { Booking } from "./booking.js";
import { Details } from "./details.js";
import { draftOf, newDraft, toBooking } from "./draft.js";
import { useDraft } from "./kept-draft.js";
import { PackageForm } from "./package.js";
import { onMap } from "./plan.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {Shapes["ListedMap"]} ListedMap */
/** @typedef {{maps: ListedMap[], usual: Shapes["PlannerDefaults"]}} Loaded */

const query = new URLSearchParams(location.search);
const campaign = query.get("campaign")?.replace(/[^\w-]/g, "");
if (campaign) everyCall.set("planning", campaign); // The campaign's own organiser link then opens the form.

const saved = query.get("package")?.replace(/[^\w-]/g, "");

const DRAFT = campaign ? `draft-${campaign}` : "draft";

/** The lobby's forecast goes on from the draft's assumptions. @param {string} id @param {Draft} draft */
function finish(id, { assumptions }) {
  remember(`assumptions-${id}`, assumptions);
  const forget = () => remember(DRAFT, null);
  forget();
  addEventListener("pagehide", forget, { once: true }); // A late proposal may have stored it again.
}

/** @param {Loaded} props */
function NewCampaign({ maps, usual }) {
  const listed = (/** @type {unknown} */ map) => maps.find(({ id }) => id === map)?.id;
  const form = useDraft(DRAFT, { maps, usual }, newDraft(usual.rules, maps[0].id), (kept) => {
    const map = listed(query.get("map")) ?? listed(kept.map);
    return { ...kept, map, plan: onMap(kept.plan, map ?? listed(kept.plan.map) ?? maps[0].id) };
  });
  const { draft, update } = form;
  // The address forgets the map that was asked for, or a reload would undo a later choice.
  useLayoutEffect(() => history.replaceState(null, "", location.pathname), []);
  useLayoutEffect(() => scrollTo(0, 0), [draft.step]);
  /** A try whose answer was lost may have created the campaign, which then takes this plan. @param {Draft} draft */
  async function create(draft) {
    const { plan } = draft;
    const amend = (/** @type {string} */ id) =>
      call("PUT", `/campaigns/${id}/plan/`, { plan }).then(() => ({ id }));
    const created = await createOnce(DRAFT, "/campaigns/", plan, amend);
    finish(created.id, draft);
    await (created.keys ? enterLobby(created) : navigate(`/c/${created.id}/organiser/`));
  }
  if (draft.step === "booking") return html`<${Booking} ...${form} onSave=${create} />`;
  const back = () => document.querySelector("form")?.reportValidity() && update(toBooking);
  return html`
    <div class="row wrap spread">
      <h1 class="grow">New campaign</h1>
      <a class="button quiet" href="/new/?package">Keep it as a package</a>
      <button class="button" onClick=${back}><${Icon} name="back" /> Back to the booking</button>
    </div>
    <${Details} ...${form} action="Create campaign" onSave=${create} />
  `;
}

/** @param {Loaded & {current: Shapes["CurrentPlan"]}} props */
function Change({ maps, usual, current: { plan, tag } }) {
  const assumptions = recall(`assumptions-${campaign}`, {});
  const first = { ...draftOf(/** @type {Draft["plan"]} */ (plan)), tag, assumptions, map: plan.map };
  const form = useDraft(DRAFT, { maps, usual }, first, (kept) =>
    kept.tag === tag && maps.some(({ id }) => id === kept.plan.map) ? kept : first,
  );
  /** @param {Draft} draft */
  function leave(draft) {
    finish(String(campaign), draft);
    return navigate(`/c/${campaign}/organiser/`, "replace");
  }
  /** @param {Draft} draft */
  const save = (draft) =>
    call("PUT", `/campaigns/${campaign}/plan/`, { plan: draft.plan, tag }).then(() => leave(draft));
  return html`
    <div class="row wrap spread">
      <h1>Change details</h1>
      <button class="button" onClick=${() => leave(first)}><${Icon} name="back" /> Leave it as it was</button>
    </div>
    <p class="muted">Each colour keeps its codes. Only a colour that you add needs new ones.</p>
    <${Details} ...${form} action="Save changes" onSave=${save} />
  `;
}

/** The campaign's own map, where the library has changed or lost it. @returns {Promise<ListedMap>} */
async function keptMap() {
  const { id, chart } = await call("GET", `/campaigns/${campaign}/`);
  const { name, territories } = await fetchChart(chart);
  const listed = { id, chart, territories: territories.length, shipped: false, flaws: [], owner: null };
  return { ...listed, name: `${name}, as it is now` };
}

async function load() {
  const [maps, usual] = await Promise.all([call("GET", "/maps/"), call("GET", "/planner/")]);
  if (saved) return { maps, usual, saved: await call("GET", `/packages/${saved}/`) };
  if (!campaign) return { maps, usual };
  const current = await call("GET", `/campaigns/${campaign}/plan/`);
  return { current, usual, maps: current.plan.map === campaign ? [await keptMap(), ...maps] : maps };
}

function Setup() {
  const { found, locked, problem } = useHost(load);
  return html`<div class="page setup-page">
    <${Masthead} />
    <main class="stack">
      ${found
        ? html`<${campaign ? Change : query.has("package") ? PackageForm : NewCampaign} ...${found} />`
        : html`<h1>${campaign ? "Change details" : "New campaign"}</h1>`}
      <${Problem} text=${problem} />
      ${locked && campaign && html`<p>This form needs the organiser’s link to the campaign.</p>`}
      ${locked && html`<${HostSignIn} />`}
      ${!found &&
        campaign &&
        html`<p><a class="button" href="/c/${campaign}/organiser/">Back to the lobby</a></p>`}
    </main>
  </div>`;
}

mountPage(Setup);
