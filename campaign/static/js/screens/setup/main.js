// The set-up form. Its one piece of state is the plan: the JSON that creates a campaign.
import { call } from "../../api.js";
import { recall, remember } from "../../memory.js";
import { submitted } from "../../officials/fields.js";
import { counted } from "../../ui/words.js";
import { enterLobby, Masthead, Problem, show, useAction, useHost, WayIn } from "../../officials/host.js";
import { Planner } from "../../planner/planner.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { Text } from "./fields.js";
import { Homes } from "./homes.js";
import { MapChoice } from "./maps.js";
import { FRESH, onMap } from "./plan.js";
import { Rules } from "./rules.js";
import { Teams } from "./teams.js";

/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("../../types.js").Shapes["ListedMap"]} ListedMap */

const [DRAFT, OWN] = ["plan", "own-map"];
const asked = new URLSearchParams(location.search).get("map");

/** What was typed before a reload, on the map that the address asks for. @param {ListedMap[]} maps */
function opening(maps) {
  const draft = recall(DRAFT, FRESH);
  const wishes = [asked, draft.map];
  return onMap(draft, wishes.find((id) => maps.some((map) => map.id === id)) ?? maps[0].id);
}

/** @param {{maps: ListedMap[]}} props */
function Form({ maps }) {
  const [plan, setPlan] = useState(() => opening(maps));
  const [own, setOwn] = useState(() => asked ?? recall(OWN, ""));
  const { run, busy, problem } = useAction();
  const [sent, setSent] = useState(plan); // A refusal is of one plan, and goes when that changes.
  useEffect(() => remember(OWN, own), [own]);
  useEffect(() => history.replaceState(null, "", location.pathname), []); // Or a reload would undo a later choice.
  useEffect(() => remember(DRAFT, plan), [plan]);
  /** @type {import("./plan.js").Change} */
  const change = (changes) =>
    setPlan((plan) => ({ ...plan, ...(typeof changes === "function" ? changes(plan) : changes) }));
  async function create() {
    setSent(plan);
    const created = await call("POST", "/campaigns/", plan);
    remember(DRAFT, null);
    remember(OWN, "");
    enterLobby(created);
  }
  const map = maps.find(({ id }) => id === plan.map) ?? maps[0];
  const players = plan.teams.flatMap((team) => team.players ?? []).length;
  return html`<div class="setup">
    <form id="plan" class="stack" onSubmit=${submitted(() => run(create))} onKeyDown=${keepEnter}>
      <${Text}
        label="Name of the campaign"
        value=${plan.name}
        placeholder="Laser/WAR"
        onChange=${(/** @type {string | undefined} */ name) => change({ name })}
      />
      <${Teams} plan=${plan} change=${change} />
      <section class="part stack">
        <h2>Map and homes</h2>
        <${MapChoice}
          maps=${maps}
          chosen=${map.id}
          onChoose=${(/** @type {string} */ id) => (setOwn(id), change(onMap(plan, id)))}
        />
        <${Homes} key=${map.id} map=${map} plan=${plan} change=${change} />
      </section>
      <${Rules} rules=${plan.rules} change=${change} />
    </form>
    <aside class="setup-planner" aria-label="Planner">
      <${Planner} plan=${plan} own=${maps.find(({ id }) => id === own)} onPlan=${setPlan} />
    </aside>
    <footer class="setup-go stack">
      <${Problem} text=${sent === plan ? problem : ""} />
      <div class="row spread">
        <p class="muted truncate">
          ${counted(plan.teams.length, "team")} · ${counted(players, "player")} · <bdi>${map.name}</bdi>
        </p>
        <button class="button primary large" form="plan" aria-disabled=${busy}>Create campaign</button>
      </div>
    </footer>
  </div>`;
}

/** Enter after a team's name must not create a campaign that is half typed. @param {KeyboardEvent} event */
function keepEnter(event) {
  const field = event.target instanceof HTMLInputElement && event.target.type !== "file";
  if (event.key === "Enter" && field) event.preventDefault();
}

function Setup() {
  const { found, locked, problem } = useHost(() => call("GET", "/maps/"));
  return html`<div class="page">
    <${Masthead} />
    <main class="stack">
      <h1>New campaign</h1>
      <${Problem} text=${problem} />
      ${locked && html`<${WayIn} />`}
      ${found && html`<${Form} maps=${found} />`}
    </main>
  </div>`;
}

show(Setup);
