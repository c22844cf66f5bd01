// The campaign that is proposed for a booking: its format, teams, map and opening.
import { Problem, useAction } from "../../officials/host.js";
import { Formats, Reasons } from "../../planner/formats.js";
import { ProgressBar } from "../../planner/progress.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { edited, newSeed } from "./draft.js";
import { Missions } from "./missions.js";
import { drawHomes, OpeningMap, useOpening } from "./opening.js";
import { formatOf, recolored } from "./plan.js";
import { DealControls, DealtTeams } from "./roster.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {import("./draft.js").Form} Form */

/**
 * The two formats, and the reasons for the chosen one's settings. A `fault` is why the booking is not complete.
 * @param {ReturnType<typeof import("./proposing.js").useComparison> & {fault: string, update: Form["update"]}} props
 */
export function Choice({ comparison, fit, progress, problem, fault, update }) {
  if (fault) return html`<p class="banner" role="status">${fault}</p>`;
  if (problem) return html`<${Problem} text=${problem} />`;
  return html`
    ${progress.done < progress.total && html`<${ProgressBar} answer=${progress} label="Proposal" />`}
    ${fit
      ? html`
          <${Formats}
            comparison=${comparison}
            chosen=${fit.format}
            onChoose=${(/** @type {Shapes["Fit"]} */ { format }) => update((draft) => ({ ...draft, format }))}
          />
          <${Reasons} fit=${fit} />
        `
      : html`<p class="muted" role="status">Trying both formats…</p>`}
  `;
}

/** @param {Form & {found: ReturnType<typeof import("./proposing.js").useProposal>, fault: string}} props */
export function Proposal({ draft, update, maps, usual, found, fault }) {
  const { plan, byHand } = draft;
  const map = maps.find(({ id }) => id === plan.map);
  const sound = !fault && !found.problem;
  const placed = byHand || (found.fit && plan.teams.every(({ home }) => home));
  return html`<div class="stack setup-proposal" aria-busy=${sound && !byHand && !found.fresh}>
    <section class="part stack">
      <h2>How to play it</h2>
      ${byHand && sound
        ? html`<div class="banner row wrap" role="status">
            <p class="grow">
              <strong>${formatOf(plan.rules, usual).format.name}</strong>, with the details as you set them.
              Changing what you have booked proposes the rounds, units and times afresh.
            </p>
            <button class="button" onClick=${() => update((draft) => ({ ...draft, byHand: false }))}>
              Propose afresh
            </button>
          </div>`
        : html`<${Choice} ...${found} fault=${fault} update=${update} />`}
    </section>
    ${sound && placed && html`<${Missions} draft=${draft} update=${update} usual=${usual} />`}
    ${!fault && html`<${Teams} draft=${draft} update=${update} />`}
    ${sound && placed && map && html`<${Opening} plan=${plan} map=${map} update=${update} />`}
  </div>`;
}

/** @param {Pick<Form, "draft" | "update">} props */
const Teams = ({ draft: { plan, listed, mixed, evening, count }, update }) =>
  html`<section class="part stack">
    <h2>Teams</h2>
    <${DealControls}
      players=${listed}
      mixed=${mixed}
      evening=${evening}
      count=${count ?? Math.max(2, plan.teams.length)}
      onDeal=${(/** @type {object} */ changes) =>
        update((draft) => ({ ...draft, ...changes, deal: newSeed() }))}
    />
    <${DealtTeams}
      teams=${plan.teams}
      onColor=${/** @type {import("./roster.js").Recolor} */ (
        (team, color) => update((draft) => edited(draft, recolored(team, color)(draft.plan)))
      )}
    />
    ${!listed.length &&
      html`<p class="muted small">Until you give their names, the players go by numbers.</p>`}
  </section>`;

/** @param {{plan: import("./plan.js").Plan, map: Shapes["ListedMap"], update: Form["update"]}} props */
function Opening({ plan, map, update }) {
  const { run, busy, problem } = useAction();
  const opening = useOpening(plan);
  async function redraw() {
    const change = await drawHomes(plan);
    update((draft) => edited(draft, change(draft.plan)));
  }
  return html`<section class="part stack">
    <header class="row wrap spread">
      <h2>The opening</h2>
      <button type="button" class="button" aria-disabled=${busy} onClick=${() => run(redraw)}>
        <${Icon} name="dice" /> Draw again
      </button>
    </header>
    <${Problem} text=${problem || opening.problem} />
    <${OpeningMap} key=${map.id} map=${map} opening=${opening.stale ? null : opening.answer} />
  </section>`;
}
