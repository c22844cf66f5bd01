// After two lopsided games, the swap that would help most. It can be ignored, and names no reason but the games.
import { page } from "../../api.js";
import { named } from "../../command/parts.js";
import { send } from "../../live.js";
import { everyTab, useRemembered } from "../../memory.js";
import { html } from "../../ui/preact.js";
import { useCall } from "./queries.js";

/** The game whose offer was turned down, and the players who are to stay in their teams. */
const NOTHING_SAID = { declined: 0, staying: /** @type {number[]} */ ([]) };

/** @param {Pick<import("./main.js").PanelProps, "view" | "pending">} props */
export function EvenSwap({ view, pending }) {
  const [said, say] = useRemembered(`swap-${page.campaign}`, NOTHING_SAID, undefined, everyTab);
  // A leader's orders cannot change the offer, so it is not asked for at every version.
  const basis = JSON.stringify([view.players, view.points, view.last_round?.games, view.under_way, said]);
  const played = view.status === "playing" && view.players.some(({ bouts }) => bouts);
  /** @type {{answer?: import("../../types.js").Shapes["Offer"]}} */
  const { answer } = useCall(played ? ["GET", `swap/?staying=${said.staying}`] : null, basis);
  const swap = answer?.swap;
  if (!swap || swap.after === said.declined || pending.some(({ type }) => type === "move_players"))
    return null;
  const moving = view.players.filter(({ id }) => id in swap.teams);
  /** @param {number} id */
  const keep = (id) => say({ ...said, staying: [...said.staying, id] });
  return html`<section class="card stack even-swap" aria-label="Even the teams">
    <p><strong>Two one-sided games.</strong> This swap should make the next one closer.</p>
    ${moving.map(
      ({ id, label }) => html`<div class="row spread" key=${id}>
        <p><strong><bdi>${label}</bdi></strong> to ${named(view, swap.teams[id])}</p>
        <button class="button" aria-label="Change ${label}" onClick=${() => keep(id)}>
          Change
        </button>
      </div>`,
    )}
    <div class="row">
      <button class="button grow" onClick=${() => send({ type: "move_players", teams: swap.teams })}>
        Swap
      </button>
      <button class="button grow" onClick=${() => say({ ...said, declined: swap.after })}>No swap</button>
    </div>
  </section>`;
}
