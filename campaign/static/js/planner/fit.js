// "Fit my booking": the booking goes in, and both formats come out, with their reasons.
import { Input, submitted } from "../officials/fields.js";
import { Dialog } from "../ui/controls.js";
import { html, useState } from "../ui/preact.js";
import { Formats, Reasons } from "./formats.js";
import { useProgress, ProgressBar } from "./progress.js";

/** @typedef {import("../types.js").Shapes} Shapes */
/** @typedef {Partial<Shapes["Booking"]> & Pick<Shapes["Booking"], "people" | "taggers">} Booking */

/** @param {Record<string, unknown>} typed @returns {Booking} */
function bookingOf(typed) {
  const numbers = Object.fromEntries(Object.entries(typed).map(([name, value]) => [name, Number(value)]));
  const { people, taggers, fields, sides, minutes, games, each } = numbers;
  return { people, taggers, fields, sides, ...(games ? { slots: { games, minutes: each } } : { minutes }) };
}

/**
 * @param {{usual: Booking, plan: object, own?: Shapes["ListedMap"], assumed: Shapes["Assumptions"],
 *   onClose: () => void, onFit: (fit: Shapes["Fit"], booking: Booking) => void}} props
 */
export function FitDialog({ usual, plan, own, assumed, onFit, onClose }) {
  const [map, setMap] = useState(own?.id);
  const [slots, setSlots] = useState(!!usual.slots);
  const [booking, setBooking] = useState(/** @type {Booking | null} */ (null));
  const [format, setFormat] = useState("");
  /** @type {import("./progress.js").Progress<Shapes["Comparison"]>} */
  const answer = useProgress(booking && "/planner/compare/", {
    body: { ...booking, plan, map, assumptions: assumed },
  });
  /** @param {string} name @param {string} label @param {number} min @param {number} max @param {number} value */
  const field = (name, label, min, max, value) =>
    html`<${Input}
      key=${name}
      ...${{ label, name, min, max }}
      type="number"
      required
      defaultValue=${value}
    />`;
  const { result: comparison, problem, done, total } = answer;
  const fit = comparison && (comparison.fits.find((each) => each.format === format) ?? comparison.fits[0]);
  return html`<${Dialog} title="Fit my booking" wide onClose=${onClose}>
    <form
      class="booking"
      onSubmit=${submitted((typed) => setBooking(bookingOf(typed)))}
      onInput=${() => setBooking(null)}
    >
      ${field("people", "People", 2, 200, usual.people)} ${field("taggers", "Taggers", 2, 200, usual.taggers)}
      ${field("fields", "Fields", 1, 4, usual.fields ?? 1)}${" "}
      ${field("sides", "Teams in a game", 2, 6, usual.sides ?? 2)}
      ${slots
        ? [
            field("games", "Games", 1, 60, usual.slots?.games ?? 5),
            field("each", "Minutes each", 1, 60, usual.slots?.minutes ?? 12),
          ]
        : field("minutes", "Minutes", 30, 480, usual.minutes ?? 120)}
      <div class="row wrap">
        <label class="check">
          <input type="checkbox" checked=${slots} onInput=${() => setSlots(!slots)} /> We have fixed slots
        </label>
        ${own &&
          html`<label class="check">
            <input type="checkbox" checked=${!!map} onInput=${() => setMap(map ? undefined : own.id)} />
            <span>Keep my map, <bdi>${own.name}</bdi></span>
          </label>`}
      </div>
      ${!booking && html`<button class="button primary">Find settings</button>`}
    </form>
    <div class="stack" role="status" aria-busy=${!!booking && !problem && done < total}>
      ${problem && html`<p class="banner danger">${problem}</p>`}
      ${booking && !problem && html`<${ProgressBar} answer=${answer} label="Search" />`}
      ${fit &&
        html`
          <${Formats}
            comparison=${comparison}
            chosen=${fit.format}
            onChoose=${(/** @type {Shapes["Fit"]} */ chosen) => setFormat(chosen.format)}
          />
          <${Reasons} fit=${fit} />
        `}
    </div>
    ${fit &&
      booking &&
      html`<button type="button" class="button primary" onClick=${() => onFit(fit, booking)}>
        Use these settings
      </button>`}
  <//>`;
}
