// Setting up a game of Paper Tigers on its own.
import { Input, Select } from "../../officials/fields.js";
import { Stepper } from "../../ui/controls.js";
import { html } from "../../ui/preact.js";
import { signed } from "./counters.js";
import { Ground } from "./ground.js";

/** @import {Catalogue, Options as Value} from "./types.js" */
/** @typedef {NonNullable<Value["officers"]>[number]} Chosen */

const POSTS = ["Company commander", "Leader of platoon 1", "Leader of platoon 2", "Leader of platoon 3"];
const RANDOM = "Even forces on ground that nobody has seen. Destroy more units than you lose.";

/** The enemy has no seat to fill. */
export const seats = () => ["red"];

/** @param {{catalogue: Catalogue, value: Value, onChange: (value: Value) => void}} props */
export function Options({ catalogue, value, onChange }) {
  const { scenarios, measures, defaults } = catalogue;
  const { scenario: id, battles = 1, officers = [] } = { ...defaults, ...value };
  const scenario = scenarios.find((ready) => ready.id === id);
  const staff = (/** @type {Chosen[]} */ officers) => onChange({ ...value, officers });
  return html`
    <div class="tg-options">
      <svg viewBox="0 0 ${measures.width} ${measures.depth}" aria-hidden="true">
        <${Ground} measures=${measures} cover=${scenario?.cover ?? []} objective=${scenario?.objective} />
      </svg>
      <div class="stack">
        <${Select}
          label="Scenario"
          value=${id}
          onChange=${(/** @type {Value["scenario"]} */ scenario) => onChange({ ...value, scenario })}
          options=${[...scenarios.map((ready) => [ready.id, ready.title]), ["random", "A random battle"]]}
        />
        <p>${scenario?.briefing ?? RANDOM}</p>
        <div class="row spread">
          <span>Linked battles<br /><span class="muted small">Surviving officers carry on.</span></span>
          <${Stepper}
            label="Linked battles"
            value=${battles}
            min=${1}
            max=${catalogue.most_battles}
            onChange=${(/** @type {number} */ battles) => onChange({ ...value, battles })}
          />
        </div>
      </div>
    </div>
    ${officers.map(
      (who, place) => html`<${Officer}
        key=${place}
        post=${POSTS[place]}
        who=${who}
        catalogue=${catalogue}
        onChange=${(/** @type {Chosen} */ changed) =>
          staff(officers.map((other) => (other === who ? changed : other)))}
      />`,
    )}
    <div class="row wrap">
      ${officers.length < POSTS.length &&
        html`<button
          type="button"
          class="button"
          onClick=${() => staff([...officers, { name: "", traits: [] }])}
        >
          Choose the ${POSTS[officers.length].toLowerCase()}
        </button>`}
      ${officers.length > 0 &&
        html`<button type="button" class="button quiet" onClick=${() => staff([])}>Roll them all</button>`}
      <span class="muted small">Officers that you do not choose are rolled.</span>
    </div>
  `;
}

/** @param {{post: string, who: Chosen, catalogue: Catalogue, onChange: (who: Chosen) => void}} props */
function Officer({ post, who, catalogue, onChange }) {
  const { traits = [] } = who;
  /** @param {string} trait */
  const toggled = (trait) =>
    traits.includes(trait)
      ? traits.filter((other) => other !== trait)
      : [...traits, trait].slice(-catalogue.most_traits);
  return html`<div class="stack" role="group" aria-label=${post}>
    <${Input}
      label=${post}
      required
      maxlength="80"
      placeholder="Name"
      value=${who.name}
      onInput=${(/** @type {any} */ event) => onChange({ ...who, name: event.target.value })}
    />
    <div class="tg-traits">
      ${Object.entries(catalogue.traits).map(
        ([trait, modifier]) => html`<button
          type="button"
          class="button small"
          aria-pressed=${traits.includes(trait)}
          onClick=${() => onChange({ ...who, traits: toggled(trait) })}
        >
          ${trait} ${signed(modifier)}
        </button>`,
      )}
    </div>
  </div>`;
}
