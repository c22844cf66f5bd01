// A venue's packages, in words and on the first page.
import { Tile } from "../officials/host.js";
import { html } from "../ui/preact.js";
import { counted } from "../ui/words.js";

/** @typedef {import("../types.js").Shapes["PackageView"]} Package */

/** @param {Package} saved */
export const inWords = ({ format, map_name, settings: { slots, rules = {} } }) =>
  [
    slots
      ? `${counted(slots.games, "game")} of ${slots.minutes} minutes`
      : rules.minutes && `${rules.minutes} minutes`,
    format.name,
    `\u2068${map_name}\u2069`,
    rules.taggers && counted(rules.taggers, "tagger"),
    !rules.phones && "one tablet",
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {number} days */
export const erasedAfter = (days) => `Names are erased ${counted(days, "day")} after the party.`;

/** Somebody with no package sees nothing. @param {{packages: Package[]}} props */
export const PartyTiles = ({ packages }) =>
  packages.length > 0 &&
  html`<section class="part stack" aria-label="Start a party">
    <h2>Start a party</h2>
    <div class="grid party-tiles">
      ${packages.map(
        (saved) =>
          html`<${Tile}
            key=${saved.id}
            icon="play"
            title=${saved.settings.name}
            text=${inWords(saved)}
            href="/party/${saved.id}/"
          />`,
      )}
    </div>
  </section>`;
