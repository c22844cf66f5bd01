// Beside the set-up form: presets, "Fit my booking", and a forecast that follows the settings.
import { call } from "../../api.js";
import { Problem, useAction } from "../../officials/host.js";
import { Assumptions } from "../../planner/assumptions.js";
import { Forecast } from "../../planner/forecast.js";
import { ProgressBar, useProgress } from "../../planner/progress.js";
import { minutesIn } from "../../season/dates.js";
import { classes, html, useRef, useState } from "../../ui/preact.js";
import { adopted, answered, bookedRules, bookingOf, headCount, unnamed } from "./draft.js";
import { FitDialog } from "./fit.js";
import { formatOf, nameless, titleOf } from "./plan.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {import("./draft.js").Form} Form */

/** A preset changes the length, and the settings that follow from it. @param {Form} props */
function Presets(props) {
  const { draft, update, usual } = props;
  const { run, problem } = useAction();
  const [fitting, setFitting] = useState(false);
  /** @param {number} minutes */
  async function take(minutes) {
    const timed = (/** @type {Form["draft"]} */ draft) => ({
      ...answered(draft, { minutes }),
      slots: undefined,
    });
    const booking = { ...bookingOf(timed(draft), headCount(draft)), plan: nameless(draft.plan) };
    const proposal = await call("POST", "/planner/preset/", booking);
    // It was worked out for this plan, and would undo a change to the rules made meanwhile.
    update((now) =>
      now.plan.rules === draft.plan.rules && now.plan.teams.length === draft.plan.teams.length
        ? { ...adopted(timed(now), proposal), byHand: true }
        : now,
    );
  }
  return html`
    <div class="presets" role="group" aria-label="Presets">
      ${usual.presets.map(
        ({ name, rules: { minutes } }) => html`<button
          type="button"
          class="button"
          aria-pressed=${!draft.slots && bookedRules(draft.plan).minutes === minutes}
          onClick=${() => run(() => take(minutes))}
        >
          ${name}
        </button>`,
      )}
      <button type="button" class="button" onClick=${() => setFitting(true)}>Fit my booking</button>
    </div>
    <${Problem} text=${problem} />
    ${fitting && html`<${FitDialog} ...${props} onClose=${() => setFitting(false)} />`}
  `;
}

/** @param {Form} props */
export function Planner(props) {
  const { draft, update, usual } = props;
  const { plan } = draft;
  const { format, remedies } = formatOf(plan.rules, usual);
  const assumed = { ...usual.assumptions, remedies, ...draft.assumptions };
  const { teams: guessed, size } = unnamed(draft);
  /** @type {import("../../planner/progress.js").Progress<Shapes["Forecast"]>} */
  const answer = useProgress("/planner/forecast/", {
    body: { plan: nameless(plan, size), assumptions: assumed },
    settle: 150,
    every: 150,
  });
  const { result, done, total, problem } = answer;
  // Until the new figures come, the last ones stay with the teams and the limit that they were for.
  const figures = useRef(/** @type {unknown} */ (null));
  if (done && result) {
    figures.current = html`<${Forecast}
      forecast=${result}
      limit=${minutesIn(plan.meetings, plan.rules)}
      format=${format}
      teams=${plan.teams.map((team) => ({ color: team.color, name: titleOf(team) }))}
    />`;
  }
  /** @param {Form["draft"]["assumptions"]} changes */
  const assume = (changes) =>
    update((draft) => ({ ...draft, assumptions: { ...draft.assumptions, ...changes } }));
  return html`<section class="planner panel stack">
    <${Presets} ...${props} />
    <header>
      <h2>Forecast</h2>
      <p class="muted small numeric">
        ${problem ? "" : done < total ? `Playing… ${done || ""}` : `${total} campaigns played`}
      </p>
      <${ProgressBar} answer=${answer} label="Forecast" />
    </header>
    ${problem && html`<p class="banner">${problem}</p>`}
    <div class=${classes("figures", !done && "is-stale")} aria-busy=${done < total}>
      ${result && figures.current}
    </div>
    <p class="muted small">
      From simulation, and not yet calibrated on real events. 8 in 10 of the simulated campaigns fell within
      each range.
      ${guessed > 0 && ` A team with no names counts as ${size} people.`}
    </p>
    <${Assumptions} assumed=${assumed} onChange=${assume} />
  </section>`;
}
