// A turn's orders: moving, Defending, merging, taking back, and what ending the turn will start.
import { Dialog } from "../ui/controls.js";
import { html } from "../ui/preact.js";
import { actions, button, closer, named, some, tokens, tray } from "./parts.js";

/** @typedef {import("./post.js").Post} Post */
/** @typedef {import("../types.js").Shapes} Shapes */

/** @param {Post} post @param {Shapes["Orders"]} offer @returns {import("./post.js").Question} */
export function orders(post, offer) {
  const { view, units, team, draft, pending, pick, give, name } = post;
  if (draft.step === "end") return ending(post, offer);

  // What a unit may do next is known only once its last order has been answered.
  const offerFor = (/** @type {number | undefined} */ number) =>
    pending.some((order) => "unit" in order && order.unit === number)
      ? undefined
      : offer.units.find(({ unit }) => unit === number);
  const unit = units.find(({ number }) => number === draft.unit);
  const options = offerFor(draft.unit);
  const moves = new Map(Object.entries(options?.moves ?? {}));
  const hostile = new Set(view.units.filter((other) => other.team !== team).map((other) => other.territory));
  const rest = { focus: draft.focus };

  /** @param {number} number */
  function select(number) {
    const at = units.filter((unit) => unit.number === number).map((unit) => unit.territory);
    pick(
      number === draft.unit
        ? rest
        : { unit: number, focus: [...at, ...Object.keys(offerFor(number)?.moves ?? {})] },
    );
  }
  /** @param {string} type @param {object} [fields] */
  const order = (type, fields) => give({ type, unit: draft.unit, ...fields }, rest);
  /** @param {string} id */
  function tapLand(id) {
    const ready = units.find((unit) => unit.territory === id && unit.steps);
    if (moves.has(id)) order("move", { path: moves.get(id) });
    else if (ready && unit?.territory !== id) select(ready.number);
    else pick({ ...draft, scouted: id });
  }
  const verb = (/** @type {string} */ id) => (hostile.has(id) ? "attack" : "move");

  const destinations =
    () => html`<${Dialog} title="Move unit ${draft.unit} to" onClose=${() => pick({ ...draft, step: "" })}>
    ${[...moves].map(([id, path]) =>
      button(
        html`<bdi>${name(id)}</bdi> <small class="muted">${path.length > 1 ? `through ${name(path[0])}` : "1 step"}</small>`,
        hostile.has(id) ? "swords" : "arrow",
        () => tapLand(id),
        "post-destination",
      ),
    )}
  <//>`;

  const buttons = unit
    ? [
        closer("Put the unit down", () => pick(rest), ""),
        moves.size > 0 && button("Move to…", null, () => pick({ ...draft, step: "list" })),
        options?.defend && button("Defend", "shield", () => order("defend")),
        options?.merge_into.map((into) =>
          button(`Merge into ${into}`, "merge", () => order("merge", { into })),
        ),
      ]
    : [
        button(
          "Take back",
          "undo",
          () => give({ type: "take_back" }),
          "",
          offer.take_back || pending.length > 0,
        ),
        button("End turn", null, endTurn, "primary"),
      ];
  function endTurn() {
    const plain = offer.take_back && !offer.battles.length && !pending.length;
    if (plain) give({ type: "end_turn" });
    else
      pick({
        step: "end",
        focus: offer.battles.length ? offer.battles.map((battle) => battle.territory) : draft.focus,
      });
  }

  return {
    title: unit ? html`Unit ${unit.number} in <bdi>${name(unit.territory)}</bdi>` : "Your turn",
    body: html`<p class="post-hint">${unit ? unitHint(view, options, unit.steps) : turnHint(post, offer)}</p>
      ${tray(post, units, draft.unit, select, true)} ${actions(buttons)} ${draft.step === "list" && destinations()}`,
    map: {
      selected: unit,
      lit: Object.fromEntries([...moves.keys()].map((id) => [id, { kind: verb(id) }])),
      onUnit: ({ number }) => select(number),
      onTerritory: tapLand,
    },
  };
}

/** @param {Post["view"]} view @param {Shapes["UnitChoices"] | undefined} options @param {number} steps */
function unitHint({ rules }, options, steps) {
  if (!options) return "Sending its order…";
  if (!steps) return "It has no steps left this turn.";
  const hold = rules.hold_minutes ? "it then wins a bout just by lasting" : "it then holds its ground";
  return `Tap a lit territory, up to ${some(steps, "step")} away. ${options.defend ? `Or Defend: ${hold}.` : ""}`;
}

/** @param {Post} post @param {Shapes["Orders"]} offer */
function turnHint({ view, units, pending, name }, { battles, take_back }) {
  if (pending.length) return "Sending…";
  if (battles.length) {
    const where =
      battles.length > 1 ? `${battles.length} battles` : `a battle in ${name(battles[0].territory)}`;
    return html`Ending the turn starts <b>${where}</b>: ${cost(view.field_time)}.`;
  }
  const ready = units.filter((unit) => unit.steps).length;
  if (!ready) return "Every unit has its orders. End the turn when you are ready.";
  return take_back
    ? `${some(ready, "unit")} can still move. Until you end the turn, you can take orders back.`
    : "Tap a unit, then where it should go. It takes the land it crosses, and attacks any rival it meets.";
}

/** @param {Shapes["FieldTime"][]} times */
function cost(times) {
  const total = (/** @type {"least" | "most"} */ end) => times.reduce((sum, time) => sum + time[end], 0);
  if (!total("most")) return "no field time";
  return `about ${[...new Set([total("least"), total("most")])].join(" to ")} min of field time`;
}

/** @param {Post} post @param {Shapes["Orders"]} offer @returns {import("./post.js").Question} */
function ending({ view, team, pending, draft, name, pick, give }, { battles, take_back }) {
  /** @param {string} color @param {string} id */
  const side = (color, id) =>
    tokens(
      view,
      view.units.filter((unit) => unit.team === color && unit.territory === id),
    );
  const peace = take_back ? "This starts no battle." : "You have given no orders this turn.";
  return {
    title: battles.length ? `Start ${some(battles.length, "battle")}?` : "End your turn?",
    body: html`${battles.map(
      ({ territory, defender }, index) => html`<div class="post-clash">
        <p class="row spread"><b><bdi>${name(territory)}</bdi></b>${named(view, defender)}</p>
        <p class="post-sides">${side(team, territory)}<i>against</i>${side(defender, territory)}</p>
        ${battles.length > 1 && html`<p class="small muted">${cost([view.field_time[index]])}</p>`}
      </div>`,
    )}
      <p>${pending.length ? "Your orders are still on their way…" : battles.length ? html`If they stand: <b>${cost(view.field_time)}</b>.` : peace}</p>
      ${actions(
        button("Not yet", "back", () => pick({ focus: draft.focus })),
        button(
          battles.length ? "Attack" : "End turn now",
          battles.length ? "swords" : null,
          () => give({ type: "end_turn" }),
          "primary",
          !pending.length,
        ),
      )}`,
  };
}

/** What is known of a territory that was tapped. @param {Post} post */
export function Scouted({ view, places, draft, pick }) {
  const place = places.get(draft.scouted ?? "");
  if (!place) return null;
  /** @param {Post["units"][0]} unit */
  function known({ strength, seen, defending }) {
    const size = (/** @type {number} */ count) => (count ? some(count, "player") : "a ghost");
    const age =
      seen && (view.round > seen.round ? `${some(view.round - seen.round, "round")} ago` : "this round");
    const what =
      strength !== null ? size(strength) : seen ? `${size(seen.strength)}, seen ${age}` : "strength secret";
    return defending ? `${what}, Defending` : what;
  }
  return html`<aside class="post-scouted panel" aria-label="Territory">
    <div class="grow" tabindex="0">
      <h3><bdi>${place.name}</bdi></h3>
      <p>${Object.hasOwn(view.owners, place.id) ? named(view, view.owners[place.id]) : "Free land"}</p>
      ${view.units
        .filter((unit) => unit.territory === place.id)
        .map((unit) => html`<p class="row">${tokens(view, [unit])}${known(unit)}</p>`)}
    </div>
    ${closer("Close", () => pick({ ...draft, scouted: "" }))}
  </aside>`;
}
