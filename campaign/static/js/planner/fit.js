// "Fit my booking": three numbers in, and settings with their reasons out.
import { Input, submitted } from "../officials/fields.js";
import { Dialog } from "../ui/controls.js";
import { html, useState } from "../ui/preact.js";
import { useProgress, ProgressBar } from "./progress.js";

/** @typedef {import("../types.js").Shapes} Shapes */
/** @typedef {Pick<Shapes["Booking"], "people" | "taggers" | "minutes">} Booking */

/**
 * @param {{usual: Booking, teams: number, own?: Shapes["ListedMap"], assumed: Shapes["Assumptions"], onClose:
 *   () => void,
 *   onFit: (fit: Shapes["Fit"], booking: Booking) => void}} props
 */
export function FitDialog({ usual, teams, own, assumed, onFit, onClose }) {
  const [map, setMap] = useState(own?.id);
  const [booking, setBooking] = useState(/** @type {Booking | null} */ (null));
  /** @type {import("./progress.js").Progress<Shapes["Fit"]>} */
  const answer = useProgress(booking && "/planner/fit/", {
    body: { ...booking, teams, map, assumptions: assumed },
  });
  const ask = submitted(({ people, taggers, minutes }) =>
    setBooking({ people: Number(people), taggers: Number(taggers), minutes: Number(minutes) }),
  );
  /** @param {keyof Booking} name @param {string} label @param {number} min @param {number} max */
  const field = (name, label, min, max) =>
    html`<${Input}
      label=${label}
      name=${name}
      type="number"
      min=${min}
      max=${max}
      required
      defaultValue=${usual[name]}
    />`;
  const { result: fit, problem } = answer;
  return html`<${Dialog} title="Fit my booking" onClose=${onClose}>
    ${own &&
      html`<label class="check">
        <input type="checkbox" checked=${!!map} onChange=${() => setMap(map ? undefined : own.id)} />
        <span>Keep my map, <bdi>${own.name}</bdi></span>
      </label>`}
    <form class="booking" onSubmit=${ask} onInput=${() => setBooking(null)}>
      ${field("people", "People", teams, 200)} ${field("taggers", "Taggers", 2, 200)}
      ${field("minutes", "Minutes", 30, 480)}
      <button class="button ${booking ? "" : "primary"}">Find settings</button>
    </form>
    <div class="stack" role="status">
      ${!booking &&
        html`<p class="muted">
          The planner plays over a thousand campaigns for your ${teams} teams, and proposes what fitted best.
        </p>`}
      ${problem && html`<p class="banner danger">${problem}</p>`}
      ${booking &&
        !fit &&
        !problem &&
        html`
          <p class="muted">Trying ${map ? "" : "maps, "}armies and homes…</p>
          <${ProgressBar} answer=${answer} label="Search" />
        `}
      ${fit &&
        html`<dl class="reasons">
          ${fit.reasons.map(({ choice, why }) => html`<dt>${choice}</dt><dd>${why}</dd>`)}
        </dl>`}
    </div>
    ${fit &&
      booking &&
      html`<button type="button" class="button primary" onClick=${() => onFit(fit, booking)}>
        Use these settings
      </button>`}
  <//>`;
}
