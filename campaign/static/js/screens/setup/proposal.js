// The campaign that is proposed for a booking: its format, teams, map and opening.
import { Problem, useAction } from "../../officials/host.js";
import { Formats, Reasons } from "../../planner/formats.js";
import { ProgressBar } from "../../planner/progress.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { OpeningMap, useOpening } from "./opening.js";
import { DealControls, DealtTeams } from "./roster.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/**
 * @typedef {ReturnType<typeof import("./proposing.js").useProposal> & {map?: Shapes["ListedMap"], named: boolean,
 *   answer: (changes: Partial<import("./booking.js").Answers>) => void}} Props
 */

/** @param {Props} props */
export function Proposal(props) {
  const { comparison, fit, plan, map, deal, count, progress, fresh, problem, complete, named, answer } =
    props;
  const shown = complete && !problem && fit;
  return html`<div class="stack setup-proposal" aria-busy=${!!shown && !fresh}>
    <section class="part stack">
      <header>
        <h2>How to play it</h2>
        ${complete &&
          !problem &&
          progress.done < progress.total &&
          html`<${ProgressBar} answer=${progress} label="Proposal" />`}
      </header>
      <${Problem} text=${problem} />
      ${!complete &&
        html`<p class="banner" role="status">Finish the booking, and a campaign is proposed here.</p>`}
      ${complete && !problem && !fit && html`<p class="muted" role="status">Trying both formats…</p>`}
      ${shown &&
        html`
          <${Formats}
            comparison=${comparison}
            chosen=${fit.format}
            onChoose=${(/** @type {Shapes["Fit"]} */ { format }) => answer({ format })}
          />
          <${Reasons} fit=${fit} />
        `}
    </section>
    ${complete &&
      html`<section class="part stack">
        <h2>Teams</h2>
        <${DealControls}
          deal=${deal}
          count=${count}
          onCount=${(/** @type {number} */ teams) => answer({ teams })}
        />
        ${deal.answer && html`<${DealtTeams} teams=${deal.answer} />`}
        ${!named && html`<p class="muted small">Until you give their names, the players go by numbers.</p>`}
      </section>`}
    ${shown && plan && map && html`<${Opening} plan=${plan} map=${map} redraw=${props.redraw} />`}
  </div>`;
}

/** @param {{plan: import("./plan.js").Plan, map: Shapes["ListedMap"], redraw: () => Promise<unknown>}} props */
function Opening({ plan, map, redraw }) {
  const { run, busy, problem } = useAction();
  const opening = useOpening(plan);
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
