// Setting up Paper Ships: the fleets, the house rules and the ship classes.
import { Select } from "../../officials/fields.js";
import { Stepper } from "../../ui/controls.js";
import { html } from "../../ui/preact.js";
import { Classes } from "./classes.js";

/** @typedef {import("./plot.js").Shapes} Shapes */
/** @typedef {Shapes["naval.NavalOptions"]} Value */

const SEATS = [["red"], ["red", "blue"], ["red", "blue", "sky"], ["red", "orange", "blue", "sky"]];
const PLAYERS = ["One alone, with both fleets", "Two", "Three: red against two", "Four: two against two"];
const FIRE = [
  ["blind", "Blind: shut your eyes and tap"],
  ["range", "By range: estimate the inches"],
];
const HOUSE_RULES = /** @type {const} */ ([
  ["jamming", "A dot on a turret’s rim jams it"],
  ["ramming", "Ramming"],
  ["half_fleets", "Move half a fleet at a time"],
  ["cripples_first", "Crippled ships move first"],
]);
export const HANDICAPS = ["None", "Slight", "Marked", "Heavy"].map((text, level) => [level, text]);

/** @param {Partial<Value>} value */
export const seats = ({ players = 2 }) => SEATS[players - 1];

/** In a league, the players and their handicaps are set elsewhere.
 * @param {{catalogue: Shapes["naval.NavalCatalogue"], value: Partial<Value>,
 *   onChange: (value: Partial<Value>) => void, league?: boolean}} props */
export function Options({ catalogue, value, onChange, league }) {
  const now = /** @type {Required<Value>} */ ({ ...catalogue.defaults, ...value });
  const set = (/** @type {Partial<Value>} */ changes) => onChange({ ...value, ...changes });

  return html`<div class="stack naval-options">
    <div class="grid" role="group" aria-label="Scenario">
      ${Object.entries(catalogue.scenarios).map(
        ([id, { title, blurb }]) => html`<button
          type="button"
          class="button naval-scenario"
          aria-pressed=${!now.fleets && id === now.scenario}
          onClick=${() => set({ scenario: /** @type {Value["scenario"]} */ (id), fleets: null })}
        >
          <span class="display">${title}</span> <span class="small">${blurb}</span>
        </button>`,
      )}
    </div>
    <div class="grid">
      ${!league &&
        html`<${Select}
          label="Players"
          options=${PLAYERS.map((text, n) => [n + 1, text])}
          value=${now.players}
          onChange=${(/** @type {string} */ count) => set({ players: Number(count), handicaps: {} })}
        />`}
      <${Select}
        label="Gunnery"
        options=${FIRE}
        value=${now.fire}
        onChange=${(/** @type {Value["fire"]} */ fire) => set({ fire })}
      />
    </div>
    <details>
      <summary>${league ? "Optional rules" : "Optional rules and handicaps"}</summary>
      <div class="grid">
        ${HOUSE_RULES.map(
          ([rule, text]) => html`<label class="check">
            <input type="checkbox" checked=${now[rule]} onChange=${() => set({ [rule]: !now[rule] })} />
            ${text}
          </label>`,
        )}
        <div class="row">
          Turn limit${" "}
          <${Stepper}
            label="Turn limit"
            value=${now.turns}
            min=${1}
            max=${catalogue.max_turns}
            onChange=${(/** @type {number} */ turns) => set({ turns })}
          />
        </div>
      </div>
      ${!league &&
        html`
          <p class="muted small">A handicap throws off each broadside of a sharp-eyed player.</p>
          <div class="grid">
            ${seats(now).map(
              (seat) => html`<${Select}
                label="Handicap for ${seat}"
                options=${HANDICAPS}
                value=${now.handicaps[seat] ?? 0}
                onChange=${(/** @type {string} */ level) =>
                  set({ handicaps: { ...now.handicaps, [seat]: Number(level) } })}
              />`,
            )}
          </div>
        `}
    </details>
    <details>
      <summary>Fleets and ship classes</summary>
      <${Classes}
        catalogue=${catalogue}
        classes=${now.classes}
        fleets=${now.fleets ?? catalogue.scenarios[now.scenario].fleets}
        onChange=${set}
      />
    </details>
  </div>`;
}
