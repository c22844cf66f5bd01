// Beside the set-up form: presets, "Fit my booking", and a forecast that follows the settings.
import { call } from "../api.js";
import { useRemembered } from "../memory.js";
import { onMap, titleOf } from "../screens/setup/plan.js";
import { minutesIn } from "../season/dates.js";
import { classes, html, useEffect, useRef, useState } from "../ui/preact.js";
import { useProgress, ProgressBar } from "./progress.js";
import { Assumptions } from "./assumptions.js";
import { FitDialog } from "./fit.js";
import { Forecast } from "./forecast.js";

/** @typedef {import("../types.js").Shapes} Shapes */
/** @typedef {import("../screens/setup/plan.js").Plan} Plan */
/** @typedef {Pick<Plan, "map" | "rules" | "opening"> & {homes: (string | null)[]}} Proposal */

const USUAL_TEAM = 4;

/** A proposal is for one booking, and so for each of a season's meetings. @param {Plan["rules"]} rules */
const ofMeeting = (rules) =>
  Object.fromEntries(
    Object.entries(rules).filter(([name]) => ["minutes", "taggers", "fields"].includes(name)),
  );

/**
 * Homes that are fair for two teams are not for three.
 * @param {Plan} plan
 * @param {Proposal} proposal
 * @returns {Plan}
 */
const adopt = (plan, { map, rules, homes, opening = plan.opening }) => ({
  ...plan,
  opening,
  map,
  rules: { ...plan.rules, ...rules },
  meetings: plan.meetings?.map((meeting) => ({ ...meeting, ...ofMeeting(rules) })),
  teams: plan.teams.map((team, place) => ({
    ...team,
    home: homes.length === plan.teams.length ? homes[place] : null,
  })),
});

/** The presets are for the classic format, with every unit at home. @param {Plan} plan @param {Proposal} preset */
function classic(plan, preset) {
  /** @type {Plan["rules"]} */
  const bouts = { game: "field", together: false, win_points: 0, decision_seconds: null };
  const rules = { ...(plan.rules.game === "scored" && bouts), ...preset.rules };
  return /** @type {Proposal} */ ({ ...preset, rules, opening: "homes" });
}

/** @param {Plan} plan @param {Proposal} proposal */
const follows = (plan, { map, rules }) =>
  plan.map === map && JSON.stringify({ ...plan.rules, ...rules }) === JSON.stringify(plan.rules);

/**
 * Names make no difference to a forecast. A team with none yet is given `size` players.
 * @param {Plan} plan
 * @param {number} size
 */
const nameless = (plan, size) => ({
  ...plan,
  name: undefined,
  teams: plan.teams.map(({ color, home, computer, players }) => {
    return { color, home, computer, players: Array(players?.length || (computer ? 0 : size)).fill("Player") };
  }),
});

/**
 * `own` is the map that the organiser chose, if they did.
 * @param {{plan: Plan, own?: Shapes["ListedMap"], onPlan: (plan: Plan) => void}} props
 */
export function Planner({ plan, own, onPlan }) {
  const ownPlan = useRef(plan); // As it last stood on that map, for its homes.
  if (plan.map === own?.id) ownPlan.current = plan;
  const [defaults, setDefaults] = useState(/** @type {Shapes["PlannerDefaults"] | null} */ (null));
  const [changed, setChanged] = useRemembered(
    "assumptions",
    /** @type {Partial<Shapes["Assumptions"]>} */ ({}),
  );
  const [booking, setBooking] = useRemembered(
    "booking",
    /** @type {import("./fit.js").Booking | null} */ (null),
  );
  const [fitting, setFitting] = useState(false);
  // If the server is out of reach, the forecast says so.
  useEffect(() => void call("GET", "/planner/").then(setDefaults, () => {}), []);

  const led = plan.teams.filter((team) => !team.computer).length;
  const booked = booking && Math.floor(booking.people / (led || 1));
  const size = booked || plan.rules.unit_size || USUAL_TEAM;
  const played = nameless(plan, size);
  const people = played.teams.flatMap((team) => team.players).length;
  const guessed = plan.teams.some((team) => !team.computer && !team.players?.length);
  const assumed = defaults && { ...defaults.assumptions, ...changed };
  /** @type {import("./progress.js").Progress<Shapes["Forecast"]>} */
  const answer = useProgress("/planner/forecast/", {
    body: { plan: played, assumptions: changed },
    settle: 150,
    every: 150,
  });
  const { result, done, total, problem } = answer;

  /** Bouts count on the referee's remedies to end on time. @param {Proposal} proposal */
  function take(proposal, remedies = true) {
    onPlan(adopt(plan, proposal));
    setChanged({ ...changed, remedies });
    setFitting(false);
  }
  /** @param {string} map */
  function keep(map) {
    const homes = onMap(ownPlan.current, map).teams.map(({ home }) => home ?? null);
    onPlan(adopt(plan, { map, rules: {}, homes }));
  }
  return html`<section class="planner panel stack">
    <div class="presets" role="group" aria-label="Presets">
      ${defaults?.presets.map(
        (preset) => html`<button
          type="button"
          class="button"
          aria-pressed=${follows(plan, preset)}
          onClick=${() => take(classic(plan, preset))}
        >
          ${preset.name}
        </button>`,
      )}
      <button type="button" class="button" disabled=${!assumed} onClick=${() => setFitting(true)}>
        Fit my booking
      </button>
    </div>
    ${own &&
      own.id !== plan.map &&
      html`<div class="stack" role="status">
        <p class="banner">These settings changed the map, to one that suits their length.</p>
        <button type="button" class="button" onClick=${() => keep(own.id)}>
          <span class="truncate">Keep <bdi>${own.name}</bdi></span>
        </button>
      </div>`}
    <header>
      <h2>Forecast</h2>
      <p class="muted small numeric">
        ${problem ? "" : done < total ? `Playing… ${done || ""}` : `${total} campaigns played`}
      </p>
      <${ProgressBar} answer=${answer} label="Forecast" />
    </header>
    ${problem && html`<p class="banner">${problem}</p>`}
    <div class=${classes("figures", !done && "is-stale")} aria-busy=${done < total}>
      ${result &&
        html`<${Forecast}
          forecast=${result}
          limit=${minutesIn(plan.meetings, plan.rules)}
          scored=${plan.rules.game === "scored"}
          teams=${plan.teams.map((team) => ({ color: team.color, name: titleOf(team) }))}
        />`}
    </div>
    <p class="muted small">
      From simulation, and not yet calibrated on real events. 8 in 10 of the simulated campaigns fell within
      each range.
      ${guessed && ` A team with no names counts as ${size} people.`}
    </p>
    ${assumed && html`<${Assumptions} assumed=${assumed} onChange=${setChanged} />`}
    ${fitting &&
      html`<${FitDialog}
        plan=${nameless(plan, 0)}
        own=${own}
        assumed=${assumed}
        onClose=${() => setFitting(false)}
        usual=${{
          taggers: people,
          minutes: plan.rules.minutes ?? 120,
          ...booking,
          ...(guessed && booking ? {} : { people }),
        }}
        onFit=${(/** @type {Shapes["Fit"]} */ fit, /** @type {typeof booking} */ asked) => (
          setBooking(asked),
          take({ ...fit, opening: "fronts" }, fit.forecast.assumptions.remedies)
        )}
      />`}
  </section>`;
}
