// The questions around a turn's orders: replacements before them, and each step of a battle after.
import { Stepper } from "../ui/controls.js";
import { html } from "../ui/preact.js";
import { counted } from "../ui/words.js";
import { actions, button, finalActions, named, noRefuge, teamOf, tokens, tray, warning } from "./parts.js";
import { listed } from "./queued.js";
import { Suggest } from "./suggest.js";

/** @typedef {import("./post.js").Post} Post */
/** @typedef {import("./post.js").Question} Question */
/** @typedef {import("../types.js").Shapes} Shapes */

const sum = (/** @type {Record<string, number>} */ shares) =>
  Object.values(shares).reduce((a, b) => a + b, 0);

/**
 * A stepper for each unit, drawing on one pool of players.
 * @param {Post} post @param {Record<string, number>} shares Players added to each unit, or below 0 taken from it.
 * @param {number} pool @param {(unit: string) => number[]} range
 */
const steppers = ({ view, units, draft, name, pick }, shares, pool, range) =>
  units
    .filter(({ number }) => number in shares)
    .map((unit) => {
      const { number, territory, strength } = unit;
      const [[least, most], base] = [range(String(number)), strength ?? 0];
      return html`<div class="row">
        ${tokens(view, [unit])}
        <bdi class="grow truncate">${name(territory)}</bdi>
        <${Stepper}
          label="unit ${number}"
          value=${base + shares[number]}
          min=${base + least}
          max=${base + Math.min(most, shares[number] + pool)}
          onChange=${(/** @type {number} */ value) =>
            pick({ ...draft, shares: { ...shares, [number]: value - base } })}
        />
      </div>`;
    });

/** The units that get replacements, each with its share. @param {Post} post @param {Record<string, number>} shares */
const gains = ({ view, units }, shares) =>
  html`<p class="post-gains">
    ${units.map(
      (unit) =>
        shares[unit.number] > 0 && html`<span>${tokens(view, [unit])}<b>+${shares[unit.number]}</b></span>`,
    )}
    <span class="muted small">The weakest get them.</span>
  </p>`;

/** @param {Record<string, number>} record @param {(value: number, unit: string) => number} change */
const each = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([unit, value]) => [unit, change(value, unit)]));

/**
 * Where strength is no head count, replacements come every round, so they start out shared and take one tap.
 * @param {Post} post @param {Shapes["Replacements"]} offer @returns {Question}
 */
export function reinforce(post, { due, room, place, raised, lost, saved, suggested }) {
  const { view, team, draft, pending, name, pick, give } = post;
  const forced = place === sum(room) || Object.keys(room).length === 1;
  const ready = forced || !view.format.head_counts;
  const shares = draft.shares ?? each(room, (_, unit) => (ready && suggested?.[unit]) || 0);
  const pool = place - sum(shares);
  const folded = !view.format.head_counts && !draft.shares;
  const territory = teamOf(view, team).home;
  const recruits = Object.entries(raised).map(([number, strength]) => ({
    ...{ team, territory, defending: false, seen: null, steps: 0 },
    number: Number(number),
    strength,
  }));
  const unused = view.format.head_counts
    ? warning(`${counted(lost, "player")} will be lost: a new unit needs your home, and room in your army.`)
    : html`<p class="muted">No unit has room for the other ${lost}.</p>`;
  return {
    title: `${view.planning ? "" : "Your turn: "}${counted(due, "replacement")}`,
    body: html`
      ${view.format.head_counts &&
        html`<p>
          Your continents bring fresh players. ${!forced && "Share them among the units that are short."}
        </p>`}
      ${folded ? gains(post, shares) : steppers(post, shares, pool, (unit) => [0, room[unit]])}
      ${recruits.length > 0 &&
        html`<p class="row">${tokens(view, recruits)}<span>New in <bdi>${name(territory)}</bdi></span></p>`}
      ${saved > 0 && html`<p class="muted">${counted(saved, "player")} saved towards a whole unit.</p>`}
      ${lost > 0 && unused}
      ${actions(
        folded && !forced && button("Change", null, () => pick({ ...draft, shares })),
        (folded || !forced) && html`<${Suggest} post=${post} />`,
        button(
          pool ? `${pool} more to place` : "Reinforce",
          null,
          () => give({ type: "reinforce", units: shares }),
          "primary",
          !pool && !pending.length,
        ),
      )}
    `,
  };
}

/** @param {Post} post @param {Record<string, number>} strengths @returns {Question} */
export function regroup(post, strengths) {
  const { view, team, draft, pending, give } = post;
  const shares = draft.shares ?? each(strengths, () => 0);
  const units = each(strengths, (strength, unit) => strength + shares[unit]);
  const pool = -sum(shares);
  const label = pool
    ? `${pool} more to place`
    : Object.values(shares).some(Boolean)
      ? "Regroup"
      : "Keep as they are";
  return {
    title: "You won. Regroup?",
    body: html`
      <p>Take players from one unit to give them to another. A unit left empty is removed.</p>
      ${steppers(post, shares, pool, (unit) => [-strengths[unit], teamOf(view, team).full - strengths[unit]])}
      ${actions(
        button(label, null, () => give({ type: "regroup", units }), "primary", !pool && !pending.length),
      )}
    `,
  };
}

/** The units that one side has in the battle. @param {Post["view"]} view @param {string} color */
const engaged = (view, color) =>
  view.units.filter((unit) => unit.team === color && unit.territory === view.battle?.territory);

/** Who faces whom. @param {Post["view"]} view */
export const sides = (view) =>
  view.battle &&
  html`<p class="post-sides">
    ${tokens(view, engaged(view, view.battle.attacker))}
    <i>against</i>
    ${tokens(view, engaged(view, view.battle.defender))}
  </p>`;

/**
 * Lets the leader pick one of these units, on the map or in a tray. Among several, none is picked at
 * first, so that a stray tap on the button below does nothing.
 * @param {Post} post
 * @param {number[]} numbers
 */
function oneOf(post, numbers) {
  const units = engaged(post.view, post.team).filter(({ number }) => numbers.includes(number));
  const only = units.length === 1 && post.draft.unit === undefined;
  const selected = only ? units[0] : units.find(({ number }) => number === post.draft.unit);
  const choose = (/** @type {number} */ unit) => post.pick({ ...post.draft, unit });
  return {
    unit: selected?.number,
    tray: tray(post, units, selected?.number, choose),
    map: {
      selected,
      active: post.team,
      onUnit: (/** @type {{number: number}} */ { number }) => choose(number),
    },
  };
}

/**
 * Takes units out of the battle, one at a time.
 * @param {Post} post
 * @param {Shapes["Retreats"]} offer
 * @param {unknown} [back]
 */
function leaving(post, { units, refuges, last_real }, back) {
  const { pending, name, give } = post;
  const { unit, tray, map } = oneOf(post, units);
  // The unit that has left stays picked, so that a second tap cannot send the next one after it.
  const leave = (/** @type {object} */ order) => give({ ...order, unit }, { ...post.draft, unit });
  const retreat = (/** @type {string} */ to) =>
    unit && refuges.includes(to) && leave({ type: "retreat", to });
  const refuge = (/** @type {string} */ to) =>
    button(html`<bdi>${name(to)}</bdi>`, null, () => retreat(to), "", !!unit);
  // Whether this is the team's last unit is known only once the earlier surrenders are answered.
  const surrender = button(
    unit ? `Surrender unit ${unit}` : "Surrender",
    "flag",
    () => leave({ type: "surrender" }),
    "danger",
    !!unit && !pending.length,
  );
  const hint = !unit
    ? pending.length
      ? `Sending: ${listed(pending, name)}`
      : "Pick a unit."
    : refuges.length
      ? html`Where to, <b>unit ${unit}</b>? It has one step next turn.`
      : html`With no refuge, <b>unit ${unit}</b> is removed for good.`;
  const fatal = !refuges.length && unit === last_real;
  return {
    body: html`
      ${fatal
        ? warning(html`<b>Unit ${unit} is your last.</b> Surrender it, and you lose the campaign.`)
        : html`<p class="small">${hint}</p>`}
      ${tray}
      ${finalActions(
        refuges.length ? html`<div class="post-refuges">${refuges.map(refuge)}</div>` : surrender,
        back,
      )}
    `,
    map: {
      ...map,
      lit: Object.fromEntries(refuges.map((id) => [id, { kind: "refuge" }])),
      onTerritory: retreat,
    },
  };
}

/** @param {Post} post @param {Shapes["Retreats"]} offer @returns {Question} */
export function stance(post, offer) {
  const { view, draft, pending, name, pick, give } = post;
  const way = offer.refuges.length ? "Retreat" : "Surrender";
  if (draft.step) {
    return {
      title: `${way} a unit`,
      ...leaving(
        post,
        offer,
        button("Back", "back", () => pick({}), "post-narrow"),
      ),
    };
  }
  return {
    title: html`Attacked in <bdi>${name(view.battle?.territory ?? "")}</bdi>!`,
    body: html`
      <p>${named(view, view.battle?.attacker ?? "")} marched in. Fight for it, or give it up?</p>
      ${sides(view)} ${noRefuge(post, "Losing this battle destroys")}
      ${actions(
        button(`${way}…`, null, () => pick({ step: "leave" }), "post-narrow"),
        button("Stand and fight", null, () => give({ type: "stand" }), "primary", !pending.length),
      )}
    `,
  };
}

/** @param {Post} post @param {Shapes["Retreats"]} offer @returns {Question} */
export const fallBack = (post, offer) => ({
  title: "Beaten: fall back",
  ...leaving(post, offer),
});

/** @param {Post} post @param {number[]} numbers @returns {Question} */
export function sendUnit(post, numbers) {
  const { view, team, give } = post;
  const { unit, tray, map } = oneOf(post, numbers);
  const fit = (view.battle?.units ?? []).filter((other) => other.team !== team && !other.spent);
  const rivals = engaged(view, fit[0]?.team).filter(({ number }) =>
    fit.some((other) => other.unit === number),
  );
  return {
    title: "Send a unit to fight",
    body: html`
      <p>A bout is one unit against one. Neither side sees the other's pick.</p>
      <p class="row"><span class="muted">They have</span>${tokens(view, rivals)}</p>
      ${tray}
      ${actions(
        button(
          unit ? `Send unit ${unit}` : "Pick a unit",
          "swords",
          () => give({ type: "send", unit }),
          "primary",
          !!unit,
        ),
      )}
    `,
    map,
  };
}
