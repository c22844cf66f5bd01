// A turn's orders: moving, Defending, merging, taking back, and ending the turn.
import { Dialog } from "../ui/controls.js";
import { commanderName } from "../ui/players.js";
import { html } from "../ui/preact.js";
import { counted } from "../ui/words.js";
import { attackOn, targetSum, whoPicks } from "./attacks.js";
import { actions, button, closer, finalActions, named, tokens, tray, warning } from "./parts.js";
import { endingPlan, orderOfPlay, planned, revisions } from "./plan.js";
import { isRevising, listed } from "./queued.js";
import { Suggest } from "./suggest.js";

/** @typedef {import("./post.js").Post} Post */
/** @typedef {import("../types.js").Shapes} Shapes */

/** @param {Post} post @param {Shapes["Orders"]} offer @returns {import("./post.js").Question} */
export function orders(post, offer) {
  const { view, units, team, draft, given, unsettled, pick, give, name } = post;
  if (draft.step === "end") return view.planning ? endingPlan(post) : ending(post, offer);

  const offerFor = (/** @type {number | undefined} */ number) =>
    offer.units.find(({ unit }) => unit === number && !unsettled.includes(unit));
  const unit = units.find(({ number }) => number === draft.unit);
  const options = offerFor(draft.unit);
  const moves = new Map(Object.entries(options?.moves ?? {}));
  const rivals = view.units.filter((other) => other.team !== team);
  const hostile = new Set([...rivals.map((other) => other.territory), ...Object.keys(view.targets)]);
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
    if (moves.has(id))
      give({ type: "move", unit: draft.unit, path: moves.get(id) }, { ...rest, attacked: id });
    else if (ready && unit?.territory !== id) select(ready.number);
    else pick({ ...draft, scouted: id });
  }
  const verb = (/** @type {string} */ id) => (hostile.has(id) ? "attack" : "move");

  const stepTo = (/** @type {string} */ step) => () => pick({ ...draft, step });
  /** @param {string} title @param {unknown} options */
  const list = (title, options) => html`<${Dialog} title=${title} onClose=${stepTo("")}>${options}<//>`;
  /** @param {[string, string[]]} move */
  const destination = ([id, path]) =>
    button(
      html`
        <bdi>${name(id)}</bdi>${" "}
        <small class="muted">${path.length > 1 ? `through ${name(path[0])}` : "1 step"}</small>
        ${targetSum(post, id, unit)}
      `,
      hostile.has(id) ? "swords" : "arrow",
      () => tapLand(id),
      "post-option",
    );
  const partners = units.filter(({ number }) => options?.merge_into.includes(number));
  /** @param {Post["units"][0]} into */
  const partner = (into) => [
    options?.ends_defending.includes(into.number) &&
      warning(`Only one of units ${draft.unit} and ${into.number} is Defending. Merging them ends that.`),
    button(
      html`${tokens(view, [into])} Merge into ${into.number}`,
      null,
      () => order("merge", { into: into.number }),
      "post-option",
    ),
  ];

  const revocable = isRevising(post.pending) ? 0 : view.planning ? planned(view).length : given;
  const attack = attackOn(post, unit?.territory ?? draft.attacked ?? "");
  const buttons = unit
    ? [
        closer("Put the unit down", () => pick(rest), ""),
        moves.size > 0 && button("Move to…", null, stepTo("move")),
        options?.defend && button("Defend", partners.length ? null : "shield", () => order("defend")),
        partners.length > 0 && button("Merge…", null, stepTo("merge")),
        revisions(post),
      ]
    : [
        button("Take back", null, () => give({ type: "take_back" }, rest), "", revocable > 0),
        html`<${Suggest} post=${post} />`,
        button(view.planning ? "End plan" : "End turn", null, endTurn, "primary"),
      ];
  const commander = unit && commanderName(view, unit);
  function endTurn() {
    const battles = offer.battles.map((battle) => battle.territory);
    pick({ step: "end", focus: battles.length ? battles : draft.focus });
  }

  return {
    title: unit
      ? html`
          Unit ${unit.number} in <bdi>${name(unit.territory)}</bdi>
          ${commander && html`${" "}· <bdi>${commander}</bdi>`}
        `
      : view.planning
        ? "Your plan"
        : "Your turn",
    body: html`
      <div class="post-hint">
        ${attack || (unit ? unitHint(view, options, unit.steps) : turnHint(post, offer))}
      </div>
      ${tray(post, units, draft.unit, select, true)} ${actions(buttons)}
      ${draft.step === "move" && list(`Move unit ${draft.unit} to`, [...moves].map(destination))}
      ${draft.step === "merge" && list(`Add unit ${draft.unit}'s players to`, partners.map(partner))}
    `,
    map: {
      selected: unit,
      lit: Object.fromEntries([...moves.keys()].map((id) => [id, { kind: verb(id) }])),
      onUnit: ({ number }) => select(number),
      onTerritory: tapLand,
    },
  };
}

/** @param {Post["view"]} view @param {Shapes["UnitChoices"] | undefined} options @param {number} steps */
function unitHint({ rules, format, planning }, options, steps) {
  if (!options) return "It can be given orders again once the server has answered.";
  if (!steps)
    return planning ? "It has its orders. Cancel them to give it others." : "It has no steps left this turn.";
  const lasting = rules.hold_minutes ? "it then wins a bout just by lasting" : "it then holds its ground";
  const hold = format.head_counts ? lasting : "that adds 2 if it is attacked";
  return `Tap a lit territory, up to ${counted(steps, "step")} away. ${options.defend ? `Or Defend: ${hold}.` : ""}`;
}

/** @param {Post} post @param {Shapes["Orders"]} offer */
function turnHint(post, { battles, take_back }) {
  const { view, units, pending, name } = post;
  if (pending.length) return `Sending: ${listed(pending, name)}`;
  if (view.planning) {
    const beginning = view.round === 1 && !view.plan.some(({ order }) => order.type === "move");
    return [beginning && "Tap a unit. ", whoPicks(post), " ", orderOfPlay(post)];
  }
  if (battles.length) {
    const where =
      battles.length > 1 ? `${battles.length} battles` : `a battle in ${name(battles[0].territory)}`;
    return html`Ending the turn starts <b>${where}</b>: ${cost(view.field_time)}.`;
  }
  const ready = units.filter((unit) => unit.steps).length;
  if (!ready) return "Every unit has its orders. End the turn when you are ready.";
  return take_back
    ? `${counted(ready, "unit")} can still move. Until you end the turn, you can take orders back.`
    : "Tap a unit, then where it should go. It takes the land it crosses, and attacks any rival it meets.";
}

/** How long some battles may keep the field. @param {Shapes["FieldTime"][]} times */
function cost(times) {
  const total = (/** @type {"least" | "most"} */ end) => times.reduce((sum, time) => sum + time[end], 0);
  const untimed = times.some((time) => time.untimed) ? ", not counting duels or table games" : "";
  if (!total("most")) return `no field time${untimed}`;
  return `about ${[...new Set([total("least"), total("most")])].join(" to ")} min of field time${untimed}`;
}

/** @param {Post} post @param {Shapes["Orders"]} offer @returns {import("./post.js").Question} */
function ending({ view, team, pending, draft, name, pick, give }, { battles, take_back }) {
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
