// A party from a package: paste the names, and start. No name is kept in the browser.
import { call } from "../../api.js";
import { Select } from "../../officials/fields.js";
import {
  enterLobby,
  HostSignIn,
  Masthead,
  mountPage,
  navigate,
  Problem,
  useAction,
  useHost,
} from "../../officials/host.js";
import { RosterReader } from "../../officials/roster-reader.js";
import { createOnce } from "../../once.js";
import { useQuery } from "../../query.js";
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { counted } from "../../ui/words.js";
import { erasedAfter, inWords } from "../../venue/packages.js";
import { newSeed } from "../setup/draft.js";
import { Bar, Text } from "../setup/fields.js";
import { playersOf } from "../setup/plan.js";
import { DealtTeams } from "../setup/roster.js";

/** @typedef {import("../setup/plan.js").Plan} Plan */
/** @typedef {import("../../venue/packages.js").Package} Package */

const PATH = `/packages/${location.pathname.split("/")[2]}/`;

/** @param {Plan} plan @param {Package} saved */
const summaryOf = ({ teams, rules }, { format }) =>
  [
    counted(playersOf({ teams }).length, "player"),
    counted(teams.length, "team"),
    format.head_counts
      ? rules.unit_size && `${rules.unit_size} a side`
      : rules.rounds &&
        rules.bout_minutes &&
        `${counted(rules.rounds, "round")} of ${rules.bout_minutes}-minute games`,
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {Plan} plan @param {boolean} start @param {string} birthday A player's name, if it is anybody's. */
async function create(plan, start, birthday) {
  const amend = (/** @type {string} */ id) =>
    call("PUT", `/campaigns/${id}/plan/`, { plan }).then(() => ({ id }));
  const created = await createOnce(`party ${PATH}`, `${PATH}parties/`, plan, amend);
  // If one fails, the lobby has its own button, and a second tap here would make a second party.
  const give = (/** @type {object} */ command) =>
    call("POST", `/campaigns/${created.id}/commands/`, command).catch(() => {});
  const player = playersOf(plan).indexOf(birthday) + 1;
  if (player) await give({ type: "mark_birthday", player });
  if (start) await give({ type: "start" });
  await (created.keys ? enterLobby(created) : navigate(`/c/${created.id}/organiser/`));
}

/** @param {{saved: Package}} props */
function Party({ saved }) {
  /** @type {import("../../officials/roster-reader.js").Reading} */
  const nobody = { players: [], status: "ready" };
  const [{ players, status }, setReading] = useState(nobody);
  const [seed, setSeed] = useState(newSeed);
  const [name, setName] = useState(/** @type {string | undefined} */ (undefined));
  const [birthday, setBirthday] = useState("");
  const [wanted, setWanted] = useState(""); // The button that was tapped, which waits for the plan.
  /** @type {{answer?: Plan | null, problem?: string, stale: boolean}} */
  const fit = useQuery(
    () => (players.length ? call("POST", `${PATH}plan/`, { players, seed }) : null),
    [JSON.stringify(players), seed],
  );
  const { run, busy, problem } = useAction();
  const [plan, waiting] = [fit.answer, fit.stale || status === "reading"];
  useEffect(() => {
    if (!wanted || waiting) return;
    setWanted("");
    if (plan) run(() => create({ ...plan, name: name ?? plan.name }, wanted === "start", birthday));
  }, [wanted, waiting]);
  const stuck = busy || (!plan && !waiting);
  const days = saved.settings.erase_after_days;
  return html`<div class="setup is-booking">
    <header class="setup-title">
      <h1><bdi>${saved.settings.name}</bdi></h1>
      <p class="muted">${inWords(saved)}</p>
    </header>
    <section class="part stack">
      <h2>Who is here today?</h2>
      <${RosterReader} folded onRead=${setReading} />
      <${Text}
        label="Name of the party, if you like"
        placeholder=${saved.settings.name}
        value=${name}
        onChange=${setName}
      />
      ${days && html`<p class="muted small">${erasedAfter(days)}</p>`}
    </section>
    <section class="part stack setup-proposal" aria-busy=${waiting}>
      <header class="row spread">
        <h2>Teams</h2>
        ${plan &&
          html`<button class="button" onClick=${() => setSeed(newSeed())}>
            <${Icon} name="dice" /> Shuffle
          </button>`}
      </header>
      ${plan
        ? html`<${DealtTeams} teams=${plan.teams} />`
        : html`<p class="muted">They are dealt as soon as you give the names.</p>`}
      ${plan &&
        html`<${Select}
          label="Whose birthday is it?"
          options=${[["", "Nobody’s"], ...playersOf(plan).map((child) => [child, child])]}
          value=${birthday}
          onChange=${setBirthday}
        />`}
    </section>
    <${Bar}
      problem=${problem || fit.problem}
      summary=${plan ? summaryOf(plan, saved) : "Paste or type the names, one on each line."}
    >
      <button class="button large" aria-disabled=${stuck} onClick=${() => setWanted("lobby")}>
        Start later
      </button>
      <button class="button primary large" aria-disabled=${stuck} onClick=${() => setWanted("start")}>
        Start the party
      </button>
    <//>
  </div>`;
}

function Page() {
  const { found, locked, problem } = useHost(() => call("GET", PATH));
  // The Back button may restore this page with the last party's names in it.
  const [visit, setVisit] = useState(0);
  useEffect(() => addEventListener("pageshow", ({ persisted }) => persisted && setVisit((n) => n + 1)), []);
  return html`<div class="page setup-page">
    <${Masthead} />
    <main class="stack">
      ${found ? html`<${Party} key=${visit} saved=${found} />` : html`<h1>Start a party</h1>`}
      <${Problem} text=${problem} />
      ${locked && html`<${HostSignIn} />`}
    </main>
  </div>`;
}

mountPage(Page);
