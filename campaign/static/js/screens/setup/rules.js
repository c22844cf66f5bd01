// The rules: the few that most days change, and the rest folded away.
import { call } from "../../api.js";
import { Check, Select } from "../../officials/fields.js";
import { html } from "../../ui/preact.js";
import { useQuery } from "../../query.js";
import { Amount, Text } from "./fields.js";
import { ofRules } from "./plan.js";

/** @typedef {import("./plan.js").Rules} Settings */

const GAMES = [
  ["field", "Lasertag, or another field game"],
  ["duel", "A duel: each game lost costs a player"],
  ["knockout", "One game, and the winner takes all"],
  ["dice", "Dice"],
];
/** The games that are played off the screen, and so can be given a name. @type {Record<string, string>} */
const EXAMPLES = { field: "Lasertag", duel: "Chess", knockout: "Table tennis" };

/** @param {{rules: Settings, change: import("./plan.js").Change}} props */
export function Rules({ rules, change }) {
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
  /** @param {Settings["game"]} game */
  const choose = (game) => change(ofRules({ game, game_name: null }));
  return html`<section class="part stack">
    <h2>Rules</h2>
    <div class="grid setup-numbers">
      <${Amount} label="Minutes in all" ...${minutes} ...${bound("minutes")} />
      <${Amount} label="Rounds" blank="No limit" max=${10_000} ...${bound("rounds")} />
      <${Amount} label="Units a team" max=${20} ...${bound("units")} />
      <${Amount} label="Minutes a bout" ...${minutes} ...${bound("bout_minutes")} />
    </div>
    <div class="grid setup-games">
      <${Select} label="Bouts are settled by" options=${options} value=${game} onChange=${choose} />
      <${Select}
        label="Bouts across sea routes"
        options=${[["", "The same game"], ...options]}
        ...${bound("sea_game")}
        value=${rules.sea_game ?? ""}
      />
    </div>
    <${Check} label="Fog" hint="Teams see where rival units are, but not how strong." ...${bound("fog")} />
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
            label="Minutes to hold"
            hint="A Defending unit wins by lasting this long"
            ...${minutes}
            ...${bound("hold_minutes")}
          />
          <${Amount}
            label="Seconds to decide"
            hint="Then a stalling leader’s turn ends"
            blank="No limit"
            max=${86_400}
            ...${bound("decision_seconds")}
          />
          <${Amount}
            label="Dice up to"
            hint="Dice settle a bout with a side this small"
            blank="Never"
            max=${999}
            ...${bound("dice_up_to")}
          />
        </div>
        ${game in EXAMPLES &&
          html`<${Text}
            label="What the screens call the game"
            placeholder=${EXAMPLES[game]}
            ...${bound("game_name")}
          />`}
        <${Check}
          label="The simple version"
          hint="No retreats, Defending or clocks: each bout is to the last player."
          ...${bound("simple")}
        />
      </div>
    </details>
  </section>`;
}
