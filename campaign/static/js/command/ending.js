// Before a turn ends: which battles that starts, and how long they may keep the field.
import { html } from "../ui/preact.js";
import { counted } from "../ui/words.js";
import { button, finalActions, named, tokens } from "./parts.js";

/** @typedef {import("./post.js").Post} Post */
/** @typedef {import("../types.js").Shapes} Shapes */

/** @param {Shapes["FieldTime"][]} times */
export function cost(times) {
  const total = (/** @type {"least" | "most"} */ end) => times.reduce((sum, time) => sum + time[end], 0);
  const untimed = times.some((time) => time.untimed) ? ", not counting duels or table games" : "";
  if (!total("most")) return `no field time${untimed}`;
  return `about ${[...new Set([total("least"), total("most")])].join(" to ")} min of field time${untimed}`;
}

/** @param {Post} post @param {Shapes["Orders"]} offer @returns {import("./post.js").Question} */
export function ending({ view, team, pending, draft, name, pick, give }, { battles, take_back }) {
  /** @param {string} color @param {string} id */
  const side = (color, id) =>
    tokens(
      view,
      view.units.filter((unit) => unit.team === color && unit.territory === id),
    );
  const peace = take_back
    ? "This starts no battle. Your orders then stand."
    : "You have given no orders this turn.";
  return {
    title: battles.length ? `Start ${counted(battles.length, "battle")}?` : "End your turn?",
    body: html`
      <p>
        ${pending.length
          ? "Your orders are still on their way…"
          : battles.length
            ? html`If they stand: <b>${cost(view.field_time)}</b>.`
            : peace}
      </p>
      ${battles.map(
        ({ territory, defender }, index) => html`<div class="post-clash">
          <p class="row spread"><b><bdi>${name(territory)}</bdi></b>${named(view, defender)}</p>
          <p class="post-sides">${side(team, territory)}<i>against</i>${side(defender, territory)}</p>
          ${battles.length > 1 && html`<p class="small muted">${cost([view.field_time[index]])}</p>`}
        </div>`,
      )}
      ${finalActions(
        button(
          battles.length ? "Attack" : "End turn now",
          battles.length ? "swords" : null,
          () => give({ type: "end_turn" }),
          "primary",
          !pending.length,
        ),
        button("Not yet", "back", () => pick({ focus: draft.focus })),
      )}
    `,
  };
}
