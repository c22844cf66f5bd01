// The rules: the few that most days change, and the rest folded away.
import { call } from "../../api.js";
import { Check, Select, ShowChances } from "../../officials/fields.js";
import { html } from "../../ui/preact.js";
import { useQuery } from "../../query.js";
import { booked, bookedRules } from "./draft.js";
import { Amount, Text } from "./fields.js";

/** @typedef {import("./plan.js").Rules} Settings */
/** @typedef {import("../../types.js").Shapes["FormatSettings"]} Format */

const GAMES = [
  ["field", "Lasertag, or another field game"],
  ["duel", "A duel: each game lost costs a player"],
  ["knockout", "One game, and the winner takes all"],
  ["dice", "Dice"],
];
/** The games that are played off the screen, and so can be given a name. @type {Record<string, string>} */
const EXAMPLES = { field: "Lasertag", duel: "Chess", knockout: "Table tennis" };

const MINUTES = { blank: "No limit", min: 0.1, max: 100_000, step: "any" };

/**
 * @typedef {object} Parts
 * @property {Settings} rules
 * @property {Format["format"]} format
 * @property {(name: keyof Settings) => object} bound The props that tie a field to a rule.
 * @property {(name: keyof Settings) => boolean} offered Whether this format has a rule that not all formats have.
 */

/**
 * @param {import("./plan.js").Props & {format: Format, formats: Format[], onFormat: (format: Format) => void}} props
 */
export function Rules({ plan, change, format, formats, onFormat }) {
  const rules = bookedRules(plan);
  /** @param {Settings} changes */
  const set = (changes) => change((plan) => booked(plan, changes));
  /** @type {Parts["bound"]} */
  const bound = (name) => ({
    key: name,
    value: rules[name] ?? undefined,
    onChange: (/** @type {unknown} */ value) => set({ [name]: value === "" ? null : value }),
  });
  const offered = (/** @type {keyof Settings} */ name) => format.offers.includes(name);
  const parts = { rules, format: format.format, bound, offered };
  return html`<section class="part stack">
    <h2>Rules</h2>
    <div class="grid setup-games">
      <${Select}
        label="Format"
        options=${formats.map(({ format }) => [format.id, format.name])}
        value=${format.format.id}
        onChange=${(/** @type {string} */ id) =>
          onFormat(formats.find((each) => each.format.id === id) ?? format)}
      />
    </div>
    <p class="muted">${format.sentence}</p>
    ${offered("game") && html`<${Games} rules=${rules} set=${set} />`}
    <${Numbers} ...${parts} season=${!!plan.meetings?.length} />
    <${Switches} ...${parts} />
    <details
      onInvalidCapture=${(/** @type {{currentTarget: HTMLDetailsElement}} */ e) =>
        (e.currentTarget.open = true)}
    >
      <summary>More rules</summary>
      <${MoreRules} ...${parts} />
    </details>
  </section>`;
}

/** @param {{rules: Settings, set: (changes: Settings) => void}} props */
function Games({ rules, set }) {
  // The server loads the table games to answer this, so the form does not wait for it.
  /** @type {{id: string, title: string}[]} */
  const games = useQuery(() => call("GET", "/games/"), []).answer ?? [];
  const options = [...GAMES, ...games.map(({ id, title }) => [id, `${title}, on the leaders’ screens`])];
  return html`<div class="grid setup-games">
    <${Select}
      label="Battles are settled by"
      options=${options}
      value=${rules.game}
      onChange=${(/** @type {any} */ game) => set({ game, game_name: null })}
    />
    <${Select}
      label="Bouts across sea routes"
      options=${[["", "The same game"], ...options]}
      value=${rules.sea_game ?? ""}
      onChange=${(/** @type {any} */ game) => set({ sea_game: game || null })}
    />
  </div>`;
}

/**
 * In a `season`, each meeting has its own length, and its own gear if it may use several fields.
 * @param {Parts & {season: boolean}} props
 */
const Numbers = ({ format, bound, offered, season }) =>
  html`<div class="grid setup-numbers">
    ${!season &&
      html`
        <${Amount} label="Minutes in all" ...${MINUTES} ...${bound("minutes")} />
        <${Amount} label="Rounds" blank="No limit" max=${10_000} ...${bound("rounds")} />
      `}
    <${Amount} label="Units a team" max=${20} ...${bound("units")} />
    <${Amount} label="Minutes a ${format.game}" ...${MINUTES} ...${bound("bout_minutes")} />
    ${!(season && offered("fields")) &&
      html`<${Amount} label="Taggers" blank="One each" min=${2} max=${10_000} ...${bound("taggers")} />`}
    ${!season && offered("fields") && html`<${Amount} label="Fields" max=${4} ...${bound("fields")} />`}
    ${offered("sides") && html`<${Amount} label="Teams in a game" min=${2} max=${6} ...${bound("sides")} />`}
  </div>`;

/** @param {Parts} props */
const Switches = ({ bound, offered }) =>
  html`<div>
    <${Check} label="Fog" hint="Teams see where rival units are, but not how strong." ...${bound("fog")} />
    ${offered("final") &&
      html`<${Check}
        label="End with a Final"
        hint="The last game decides, and the team with more points starts it ahead."
        ...${bound("final")}
      />`}
    ${offered("together") &&
      html`<${Check} label="Orders together" hint="All teams plan at once." ...${bound("together")} />`}
    ${offered("count_tags") &&
      html`<${Check}
        label="The referee counts tags"
        hint="For gear that keeps no score."
        ...${bound("count_tags")}
      />`}
    <${Check} label="Leaders have phones" hint="If not, they share one tablet." ...${bound("phones")} />
    <${ShowChances} ...${bound("show_chances")} />
  </div>`;

/** @param {Parts} props */
const MoreRules = ({ rules: { phones, game = "field" }, format, bound, offered }) =>
  html`<div class="stack">
    <div class="grid setup-numbers">
      <${Amount}
        label="Ghosts a team"
        hint="Decoys with nobody in them"
        min=${0}
        max=${19}
        ...${bound("ghosts")}
      />
      <${Amount}
        label="Points a win"
        hint="A territory counts 1"
        min=${0}
        max=${100}
        ...${bound("win_points")}
      />
      ${phones &&
        html`<${Amount}
          label="Seconds to decide"
          hint="Then a stalling leader’s turn ends"
          blank="No limit"
          max=${86_400}
          ...${bound("decision_seconds")}
        />`}
      ${!format.head_counts &&
        html`<${Amount}
          label="Strength of a unit"
          hint="It does not limit who plays"
          blank="The usual"
          max=${100}
          ...${bound("unit_size")}
        />`}
      ${offered("hold_minutes") &&
        html`<${Amount}
          label="Minutes to hold"
          hint="A Defending unit wins by lasting this long"
          ...${MINUTES}
          ...${bound("hold_minutes")}
        />`}
      ${offered("dice_up_to") &&
        html`<${Amount}
          label="Dice up to"
          hint="Dice settle a bout with a side this small"
          blank="Never"
          max=${999}
          ...${bound("dice_up_to")}
        />`}
    </div>
    ${game in EXAMPLES &&
      html`<${Text}
        label="What the screens call the game"
        placeholder=${EXAMPLES[game]}
        ...${bound("game_name")}
      />`}
    ${offered("simple") &&
      html`<${Check}
        label="The simple version"
        hint="No retreats, Defending or clocks: each bout is to the last player."
        ...${bound("simple")}
      />`}
  </div>`;
