// The rules: the few that most days change, and the rest folded away.
import { call } from "../../api.js";
import { Check, Select } from "../../officials/fields.js";
import { html } from "../../ui/preact.js";
import { useQuery } from "../../query.js";
import { Amount, Text } from "./fields.js";
import { ofRules } from "./plan.js";

/** @typedef {import("./plan.js").Rules} Settings */

const SCORED = ["scored", "Scored games, in which everybody plays"];
/** What goes with scored games, and with bouts. @type {Record<string, Settings>} */
const WITH = {
  scored: { together: true, win_points: 1, simple: false, unit_size: null, sea_game: null, dice_up_to: null },
  bouts: { together: false, win_points: 0, decision_seconds: null },
};
const GAMES = [
  ["field", "Lasertag, or another field game"],
  ["duel", "A duel: each game lost costs a player"],
  ["knockout", "One game, and the winner takes all"],
  ["dice", "Dice"],
];
/** The games that are played off the screen, and so can be given a name. @type {Record<string, string>} */
const EXAMPLES = { field: "Lasertag", duel: "Chess", knockout: "Table tennis" };

/**
 * In a `season`, each meeting has its own length, taggers and fields.
 * @param {{rules: Settings, season: boolean, change: import("./plan.js").Change}} props
 */
export function Rules({ rules, season, change }) {
  // The server loads the table games to answer this, so the form does not wait for it.
  /** @type {{id: string, title: string}[]} */
  const games = useQuery(() => call("GET", "/games/"), []).answer ?? [];
  /** @param {keyof Settings} name */
  const bound = (name) => ({
    value: rules[name],
    onChange: (/** @type {unknown} */ value) => change(ofRules({ [name]: value === "" ? null : value })),
  });
  const minutes = { blank: "No limit", min: 0.1, max: 100_000, step: "any" };
  const game = rules.game ?? "field";
  const options = [...GAMES, ...games.map(({ id, title }) => [id, `${title}, on the leaders’ screens`])];
  const scored = game === "scored";
  /** @param {Settings["game"]} game */
  const choose = (game) =>
    change(ofRules({ ...(game === "scored" ? WITH.scored : scored && WITH.bouts), game, game_name: null }));
  const phones = rules.phones ?? true;
  return html`<section class="part stack">
    <h2>Rules</h2>
    <div class="grid setup-games">
      <${Select}
        label="Battles are settled by"
        options=${[SCORED, ...options]}
        value=${game}
        onChange=${choose}
      />
      ${!scored &&
        html`<${Select}
          label="Bouts across sea routes"
          options=${[["", "The same game"], ...options]}
          ...${bound("sea_game")}
          value=${rules.sea_game ?? ""}
        />`}
    </div>
    <div class="grid setup-numbers">
      ${!season &&
        html`
          <${Amount} label="Minutes in all" ...${minutes} ...${bound("minutes")} />
          <${Amount} label="Rounds" blank="No limit" max=${10_000} ...${bound("rounds")} />
        `}
      <${Amount} label="Units a team" max=${20} ...${bound("units")} />
      <${Amount}
        label=${scored ? "Minutes a game" : "Minutes a bout"}
        ...${minutes}
        ...${bound("bout_minutes")}
      />
      ${scored &&
        !season &&
        html`
          <${Amount} label="Taggers" blank="One each" min=${2} max=${10_000} ...${bound("taggers")} />
          <${Amount} label="Fields" max=${4} ...${bound("fields")} />
        `}
      ${scored && html`<${Amount} label="Teams in a game" min=${2} max=${6} ...${bound("sides")} />`}
    </div>
    <div>
      <${Check} label="Fog" hint="Teams see where rival units are, but not how strong." ...${bound("fog")} />
      ${!scored &&
        html`<${Check} label="Orders together" hint="All teams plan at once." ...${bound("together")} />`}
      ${scored &&
        html`<${Check}
          label="The referee counts tags"
          hint="For gear that keeps no score."
          ...${bound("count_tags")}
        />`}
      <${Check}
        label="Leaders have phones"
        hint="If not, they share one tablet."
        ...${bound("phones")}
        value=${phones}
      />
    </div>
    <details
      onInvalidCapture=${(/** @type {{currentTarget: HTMLDetailsElement}} */ e) =>
        (e.currentTarget.open = true)}
    >
      <summary>More rules</summary>
      <div class="stack">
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
          ${scored
            ? html`<${Amount}
                label="Strength of a unit"
                hint="It does not limit who plays"
                blank="The usual"
                max=${100}
                ...${bound("unit_size")}
              />`
            : html`
                <${Amount}
                  label="Minutes to hold"
                  hint="A Defending unit wins by lasting this long"
                  ...${minutes}
                  ...${bound("hold_minutes")}
                />
                <${Amount}
                  label="Dice up to"
                  hint="Dice settle a bout with a side this small"
                  blank="Never"
                  max=${999}
                  ...${bound("dice_up_to")}
                />
              `}
        </div>
        ${game in EXAMPLES &&
          html`<${Text}
            label="What the screens call the game"
            placeholder=${EXAMPLES[game]}
            ...${bound("game_name")}
          />`}
        ${!scored &&
          html`<${Check}
            label="The simple version"
            hint="No retreats, Defending or clocks: each bout is to the last player."
            ...${bound("simple")}
          />`}
      </div>
    </details>
  </section>`;
}
