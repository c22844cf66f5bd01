// New campaign: the booking first, with the details behind it. The details also change a campaign in its lobby.
import { call, everyCall, fetchChart } from "../../api.js";
import { recall, remember, useRemembered } from "../../memory.js";
import {
  enterLobby,
  HostSignIn,
  Masthead,
  mountPage,
  navigate,
  Problem,
  useHost,
} from "../../officials/host.js";
import { Icon } from "../../ui/icons.js";
import { html, useLayoutEffect, useState } from "../../ui/preact.js";
import { Booking, forgetBooking } from "./booking.js";
import { Details } from "./details.js";
import { onMap } from "./plan.js";

/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {Shapes["ListedMap"]} ListedMap */

const [DRAFT, OWN] = ["plan", "own-map"];
const query = new URLSearchParams(location.search);
const campaign = query.get("campaign")?.replace(/[^\w-]/g, "");
if (campaign) everyCall.set("planning", campaign); // The campaign's own organiser link then opens the form.

/** @param {{maps: ListedMap[]}} props */
function NewCampaign({ maps }) {
  const [asked] = useState(() => maps.find(({ id }) => id === query.get("map"))?.id);
  const [own, setOwn] = useRemembered(OWN, "", (kept) => asked ?? kept);
  const [plan, setPlan] = useRemembered(DRAFT, /** @type {Plan | null} */ (null), (draft) => {
    return draft && onMap(draft, asked ?? (maps.find(({ id }) => id === draft.map) ?? maps[0]).id);
  });
  // The address forgets the map that was asked for, or a reload would undo a later choice.
  useLayoutEffect(() => history.replaceState(null, "", location.pathname), []);
  useLayoutEffect(() => scrollTo(0, 0), [!plan]);
  /** @param {Plan} plan */
  async function create(plan) {
    const created = await call("POST", "/campaigns/", plan);
    [DRAFT, OWN].forEach((name) => remember(name, null));
    forgetBooking();
    await enterLobby(created);
  }
  const shared = { maps, own: maps.find(({ id }) => id === own), onOwn: setOwn, onSave: create };
  if (!plan) return html`<${Booking} ...${shared} onDetails=${setPlan} />`;
  return html`
    <div class="row wrap spread">
      <h1>New campaign</h1>
      <button class="button" onClick=${() => setPlan(null)}>
        <${Icon} name="back" /> Drop these details, and go back to the booking
      </button>
    </div>
    <${Details} ...${shared} plan=${plan} onPlan=${setPlan} action="Create campaign" />
  `;
}

/** @param {{maps: ListedMap[], current: Shapes["CurrentPlan"]}} props */
function Change({ maps, current }) {
  const [name, lobby] = [`plan-${campaign}`, `/c/${campaign}/organiser/`];
  const [draft, setDraft] = useRemembered(name, current, (kept) => {
    // The forecast here assumes what the lobby’s does.
    remember("assumptions", {
      ...recall("assumptions", {}),
      remedies: current.plan.rules?.game !== "scored",
    });
    return kept.tag === current.tag && maps.some(({ id }) => id === kept.plan.map) ? kept : current;
  });
  const [own, setOwn] = useState(draft.plan.map);
  function leave() {
    remember(name, null);
    return navigate(lobby, "replace");
  }
  return html`
    <div class="row wrap spread">
      <h1>Change details</h1>
      <button class="button" onClick=${leave}><${Icon} name="back" /> Leave it as it was</button>
    </div>
    <p class="muted">The codes stay the same. Only a team that you add needs new ones.</p>
    <${Details}
      maps=${maps}
      own=${maps.find(({ id }) => id === own)}
      onOwn=${setOwn}
      plan=${draft.plan}
      onPlan=${(/** @type {(plan: any) => any} */ next) =>
        setDraft((was) => ({ ...was, plan: next(was.plan) }))}
      action="Save changes"
      onSave=${() => call("PUT", `/campaigns/${campaign}/plan/`, draft).then(leave)}
    />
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
  /** @type {ListedMap[]} */
  const maps = await call("GET", "/maps/");
  if (!campaign) return { maps };
  const current = await call("GET", `/campaigns/${campaign}/plan/`);
  return { current, maps: current.plan.map === campaign ? [await keptMap(), ...maps] : maps };
}

function Setup() {
  const { found, locked, problem } = useHost(load);
  return html`<div class="page">
    <${Masthead} />
    <main class="stack">
      ${found
        ? html`<${campaign ? Change : NewCampaign} ...${found} />`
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
