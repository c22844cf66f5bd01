// The army builder.
import { page } from "../../api.js";
import { useRemembered } from "../../memory.js";
import { Input } from "../../officials/fields.js";
import { counted } from "../../ui/words.js";
import { Dialog, Stepper } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { classes, html, useState } from "../../ui/preact.js";
import { Preview } from "./desk.js";
import { DOODLES, Portrait, Ratings, TRAITS } from "./figure.js";

/** @import {Choices, Design, Measures, Play} from "./types.js" */

const SIZES = { small: "Small", large: "Large", transport: "Transport" };
/** @type {Design} */
const BLANK = { name: "", move: 2, range: 2, defense: 2, size: "small", picture: "mech" };

/** @param {Design} design */
const keyOf = ({ name, move, range, defense, size, picture }) =>
  JSON.stringify([name, move, range, defense, size, picture]);
/** @param {Design[]} designs @param {Measures} measures */
const costOf = (designs, { levels }) =>
  designs.flatMap((design) => TRAITS.map((trait) => levels[design[trait]].cost)).reduce((a, b) => a + b, 0);

/** @param {Play & {allowance: NonNullable<Choices["allowance"]>}} props */
export function ArmyBuilder({ board, seat, act, hold, pending, allowance }) {
  const { budget, fewest, most, dearest, presets, armies } = allowance;
  const { measures } = board;
  const store = `army-${page.campaign}-${seat}-${budget}`;
  const [{ army, customs }, setDraft] = useRemembered(store, {
    army: Object.values(armies)[0],
    customs: presets.slice(0, 0),
  });
  const [designing, setDesigning] = useState(false);

  const kinds = [...new Map([...presets, ...customs].map((design) => [keyOf(design), design])).values()];
  const spent = costOf(army, measures);
  const setArmy = (/** @type {Design[]} */ changed) => setDraft({ army: changed, customs });
  const all = (/** @type {Design} */ kind) => army.filter((design) => keyOf(design) === keyOf(kind));
  /** @param {Design} kind @param {number} count */
  const recruit = (kind, count) =>
    setArmy(kinds.flatMap((other) => (other === kind ? Array(count).fill(kind) : all(other))));
  /** @param {Design} design */
  function adopt(design) {
    setDraft({ army: [...army, design], customs: [...customs, design] });
    setDesigning(false);
  }
  const fits = spent <= budget && army.length >= fewest && army.length <= most;

  return html`<div class="pw-army team-${seat}">
    <div class="pw-army-list stack">
      <div class="row">
        <div class="grow">
          <h2>Build your army</h2>
          <p class="small muted">
            ${fewest === most
              ? `${counted(most, "figure")}, of up to ${dearest} points each.`
              : `Spend up to ${budget} points.`}
            ${" "}Take a ready army, or pick your own.
          </p>
        </div>
        <${Preview} measures=${measures} terrain=${board.terrain} flags=${board.flags} />
      </div>
      <div class="row wrap pw-armies" role="group" aria-label="Ready armies">
        ${Object.entries(armies).map(
          ([name, designs]) => html`<button
            type="button"
            class="button"
            aria-pressed=${`${designs.map(keyOf)}` === `${army.map(keyOf)}`}
            onClick=${() => setArmy(designs)}
          >
            ${name}
          </button>`,
        )}
      </div>
      <ul class="plain grid">
        ${kinds.map(
          (kind) => html`<li
            key=${keyOf(kind)}
            class=${classes("panel row", all(kind).length && "is-recruited")}
          >
            <${Portrait} design=${kind} team=${seat} />
            <div class="grow">
              <h3>
                <bdi>${kind.name}</bdi>${" "}
                <span class="chip">
                  ${counted(costOf([kind], measures), "pt")}
                  ${kind.size !== "small" && `, ${kind.size}`}
                </span>
              </h3>
              <${Ratings} design=${kind} measures=${measures} />
            </div>
            <${Stepper}
              label=${kind.name}
              value=${all(kind).length}
              max=${most}
              onChange=${(/** @type {number} */ count) => recruit(kind, count)}
            />
          </li>`,
        )}
      </ul>
      <button type="button" class="button" onClick=${() => setDesigning(true)}>
        <${Icon} name="plus" /> Draw your own
      </button>
    </div>
    <div class="pw-army-total row">
      <p class=${classes("grow", !fits && "error")} role="status">
        <b>${spent} of ${budget}</b> points<br />
        ${fewest === most ? `${army.length} of ${counted(most, "figure")}` : counted(army.length, "figure")}
      </p>
      <button
        type="button"
        class="button primary large"
        disabled=${!army.length}
        onClick=${async () => !pending && (await act({ type: "muster", army })) && hold({})}
      >
        To the table
      </button>
    </div>
    ${designing &&
      html`<${Designer}
        team=${seat}
        measures=${measures}
        dearest=${dearest}
        onDone=${adopt}
        onClose=${() => setDesigning(false)}
      />`}
  </div>`;
}

/**
 * @param {{team: string, measures: Measures, dearest: number, onDone: (design: Design) => void, onClose: () =>
 *   void}} props
 */
function Designer({ team, measures, dearest, onDone, onClose }) {
  const [design, setDesign] = useState(BLANK);
  const cost = costOf([design], measures);
  const fits = cost > 0 && cost <= dearest;
  /**
   * @param {keyof Design} field
   * @param {[unknown, unknown, string?][]} options Value, face, and a name for a face that is a picture.
   */
  const choice = (field, options) =>
    html`<fieldset>
      <legend>${field}</legend>
      <div class="pw-segments is-${field}">
        ${options.map(
          ([value, face, label]) => html`<button
            type="button"
            class="button"
            aria-label=${label}
            aria-pressed=${design[field] === value}
            onClick=${() => setDesign({ ...design, [field]: value })}
          >
            ${face}
          </button>`,
        )}
      </div>
    </fieldset>`;
  const name = design.name.trim() || `My ${design.picture}`;
  return html`<${Dialog} title="Draw your own" onClose=${onClose}>
    <div class="stack pw-designer">
      <${Input}
        label="Name"
        maxlength="24"
        placeholder=${name}
        value=${design.name}
        onInput=${(/** @type {any} */ event) => setDesign({ ...design, name: event.target.value })}
      />
      ${choice(
        "picture",
        Object.keys(DOODLES).map((picture) => [
          picture,
          html`<${Portrait} design=${{ ...design, picture }} team=${team} />`,
          picture,
        ]),
      )}
      ${TRAITS.map((trait) =>
        choice(
          trait,
          measures.levels.map((level, rating) => [rating, level.name]),
        ),
      )}
      ${choice("size", Object.entries(SIZES))}
      <button
        type="button"
        class="button primary"
        disabled=${!fits}
        onClick=${() => onDone({ ...design, name })}
      >
        ${fits ? `Add for ${counted(cost, "point")}` : `${cost} points: spend 1 to ${dearest}`}
      </button>
    </div>
  <//>`;
}
