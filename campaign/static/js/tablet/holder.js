// Who holds the tablet. A team's page has only that team's key, and the curtain only the spectators', so
// neither is ever sent a rival's secret. tablet/guard.js keeps the browser on the holder's page.
import { call, page } from "../api.js";
import { everyTab } from "../memory.js";
import { resting } from "../season/next-meeting.js";

/** @typedef {import("../types.js").Shapes} Shapes */

export const CURTAIN = "spectator";

const stored = () => everyTab.recall("tablet", { seat: "", round: 0, referee: "" });

/**
 * The teams that are here, are led by people and have something to decide, in the order of play. Between a
 * season's meetings, they can only plan from home.
 * @param {import("../types.js").View} view
 */
export function teamsAsked(view) {
  if (resting(view) && !view.season?.from_home) return [];
  const isHere = (/** @type {Shapes["TeamView"]["color"]} */ team) =>
    !view.computers[team] && !view.absent.includes(team);
  return view.order.filter((team) => isHere(team) && view.decisions.some(({ on }) => on === team));
}

/** The round in which the holder was handed the tablet. */
export const roundHanded = () => stored().round;

/**
 * Hands the tablet to a team or to the curtain, or with null back to the referee.
 * @param {string | null} seat
 * @param {number} [round]
 */
export async function handTo(seat, round) {
  // Leaving without the server would end on the browser's own error page.
  await fetch(location.pathname, { method: "HEAD", cache: "no-store" });
  const { referee, seat: holder } = stored();
  if (holder && !location.pathname.startsWith(holder)) return; // Another tab has passed it on meanwhile.
  // This throws where storage is forbidden, rather than hand over a tablet that nothing guards.
  localStorage.setItem(
    "tablet",
    JSON.stringify({ seat: seat && `/c/${page.campaign}/${seat}/`, round, referee }),
  );
  dispatchEvent(new Event("tablet"));
}

/** For an official: signs this browser in as each team, and draws the curtain. */
export async function startPassing() {
  /** @type {Shapes["SeatView"][]} */
  const seats = await call("GET", "seats/");
  for (const { key, role } of seats) {
    if (role === "leader" || role === CURTAIN)
      await call("POST", "/session/", undefined, { headers: { Authorization: `Bearer ${key}` } });
  }
  everyTab.remember("tablet", { referee: location.pathname });
  await handTo(CURTAIN);
}
