// What is known of a territory that was tapped, in words.
import { html } from "../ui/preact.js";
import { Token } from "../ui/team.js";
import { counted } from "../ui/words.js";
import { closer, named } from "./parts.js";

/** @typedef {import("./post.js").Post} Post */

const size = (/** @type {number} */ strength) => (strength ? counted(strength, "player") : "a ghost");

/** @param {Post["units"][0]} unit @param {number} round */
function known({ strength, seen }, round) {
  if (strength !== null) return size(strength);
  if (!seen) return "strength secret";
  const when = round > seen.round ? `${counted(round - seen.round, "round")} ago` : "this round";
  return `${size(seen.strength)}, seen ${when}`;
}

/** @param {Post & {chart: import("../types.js").Chart}} props */
export function Scouted({ view, chart, places, draft, pick }) {
  const place = places.get(draft.scouted ?? "");
  if (!place) return null;
  const continent = chart.continents.find(({ id }) => id === place.continent);
  return html`<aside class="post-scouted panel" aria-label="Territory">
    <div class="grow" tabindex="0">
      <h3><bdi>${place.name}</bdi> <small class="muted"><bdi>${continent?.name}</bdi></small></h3>
      <p>${Object.hasOwn(view.owners, place.id) ? named(view, view.owners[place.id]) : "Free land"}</p>
      ${view.units
        .filter((unit) => unit.territory === place.id)
        .map(
          (unit) => html`<p class="row">
            <${Token} unit=${{ ...unit, strength: null, seen: null }} />
            ${known(unit, view.round)}
            ${unit.defending && ", Defending"}
          </p>`,
        )}
    </div>
    ${closer("Close", () => pick({ ...draft, scouted: "" }))}
  </aside>`;
}
