// Between the end and the victory: the room waits, and then the fog lifts.
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { counted } from "../../ui/words.js";

/** @typedef {import("../../types.js").View} View */

/** As long as the animations in css/projector/reveal.css. */
const LIFTING_MS = 8000;

export const Suspense = () =>
  html`<section class="suspense">
    <span class="announcement-badge"><${Icon} name="eye" /></span>
    <div>
      <h2>The campaign is over</h2>
      <p>The referee is checking the last result. Keep your secrets a moment longer.</p>
    </div>
  </section>`;

/** It plays when the reveal happens, and not on a screen that opens later. @param {{view: View}} props */
export function FogLifts({ view }) {
  const [due, setDue] = useState(!view.revealed);
  useEffect(() => {
    if (!view.revealed) return setDue(true);
    const timer = setTimeout(() => setDue(false), LIFTING_MS);
    return () => clearTimeout(timer);
  }, [view.revealed]);
  // After a Final, the strengths would read as one more contest.
  if (!(due && view.revealed && view.rules.fog) || view.final) return null;
  return html`<section class="fog-lifts" role="status">
    <i class="fog-bank" />
    <i class="fog-bank is-right" />
    <div class="fog-truths">
      <h2>The fog lifts</h2>
      <ol class="plain">
        ${view.teams.map(
          (team, at) => html`<${Truth} key=${team.color} view=${view} team=${team} at=${at} />`,
        )}
      </ol>
    </div>
  </section>`;
}

/** What a team really had on the map. @param {{view: View, team: View["teams"][number], at: number}} props */
function Truth({ view, team: { color, name }, at }) {
  const units = view.units.filter(({ team }) => team === color);
  const strength = units.reduce((sum, unit) => sum + (unit.strength ?? 0), 0);
  const ghosts = units.filter((unit) => unit.strength === 0).length;
  return html`<li class="team-${color}" style=${{ "--at": at }}>
    <h3 data-fit><${TeamName} color=${color} name=${name} /></h3>
    <span>${ghosts > 0 && html`<${Icon} name="ghost" /> ${counted(ghosts, "ghost")}`}</span>
    <span>${units.length ? html`<b class="display">${strength}</b> strong` : "Wiped out"}</span>
  </li>`;
}
