// What is known of a territory that was tapped, in words.
import { commanderName } from "../ui/players.js";
import { html } from "../ui/preact.js";
import { Token } from "../ui/team.js";
import { counted } from "../ui/words.js";
import { missionAt, targetSum } from "./attacks.js";
import { closer, named } from "./parts.js";

/** @typedef {import("./post.js").Post} Post */

/** @param {Post["units"][0]} unit @param {Post["view"]} view */
function known({ strength, seen }, { round, format }) {
  const size = (/** @type {number} */ n) =>
    !n ? "a ghost" : format.head_counts ? counted(n, "player") : `strength ${n}`;
  if (strength !== null) return size(strength);
  if (!seen) return "strength secret";
  const when = round > seen.round ? `${counted(round - seen.round, "round")} ago` : "this round";
  return `${size(seen.strength)}, seen ${when}`;
}

/** @param {Post} post */
export function Scouted(post) {
  const { view, chart, places, draft, pick } = post;
  const place = places.get(draft.scouted ?? "");
  if (!place) return null;
  const continent = chart.continents.find(({ id }) => id === place.continent);
  const owner = Object.hasOwn(view.owners, place.id) && view.owners[place.id];
  const mission = view.planning && missionAt(post, place.id);
  return html`<aside class="post-scouted panel" aria-label="Territory">
    <div class="grow" tabindex="0">
      <h3><bdi>${place.name}</bdi> <small class="muted"><bdi>${continent?.name}</bdi></small></h3>
      ${targetSum(post, place.id) ?? html`<p>${owner ? named(view, owner) : "Free land"}</p>`}
      ${mission && html`<p>A game for it plays <b><bdi>${mission}</bdi></b>.</p>`}
      ${view.units
        .filter((unit) => unit.territory === place.id)
        .map(
          (unit) => html`<p class="row">
            <${Token} unit=${unit} />
            ${known(unit, view)}
            ${unit.defending && ", Defending"}
            ${commanderName(view, unit) && html`<bdi class="muted">${commanderName(view, unit)}</bdi>`}
          </p>`,
        )}
    </div>
    ${closer("Close", () => pick({ ...draft, scouted: "" }))}
  </aside>`;
}
