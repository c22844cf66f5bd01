// The bar under a team's screen and under the curtain: who has the tablet next, and the referee's way back.
import { page, reason } from "../api.js";
import { button, teamOf } from "../command/parts.js";
import { useLive } from "../live.js";
import { playerName } from "../ui/players.js";
import { html, render, useEffect, useState } from "../ui/preact.js";
import { TeamMark } from "../ui/team.js";
import { HoldButton } from "./hold.js";
import { CURTAIN, handTo, roundHanded, teamsAsked } from "./holder.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {{view: View, sending: boolean, pass: (seat: string | null) => void}} Props */

const TEAM_SECONDS = 1;
const REFEREE_SECONDS = 3;

/** The curtain falls by itself once the team has decided, and the server has all its orders. @param {Props} props */
function TeamsTurn({ view, sending, pass }) {
  const asked = teamsAsked(view).some((team) => team === view.you.team);
  const done = !sending && (!asked || (view.planning && view.round !== roundHanded()));
  const planner = playerName(view, view.parts.planners[view.you.team ?? ""]);
  useEffect(() => void (done && pass(CURTAIN)), [done]);
  return html`
    <p class="grow">
      ${sending
        ? "Sending your orders…"
        : html`${planner && html`<bdi>${planner}</bdi> plans this round.${" "}`}Only your team may look.`}
    </p>
    ${button("Hide our screen", "eye", () => pass(CURTAIN), "", !sending)}
  `;
}

/** It offers one team at a time, so that nobody opens a rival's screen by a slip. @param {Props} props */
function NextHolder({ view, pass }) {
  const [skipped, setSkipped] = useState(0);
  const teams = teamsAsked(view);
  const team = teams[skipped % teams.length];
  if (!team) {
    const computers = view.decisions.some(({ on }) => on !== "referee" && view.computers[on]);
    const words = computers ? view.waiting_text : "Give the tablet to the referee.";
    return html`<p class="grow tablet-next" role="status">${view.revealed ? "" : words}</p>`;
  }
  const { name } = teamOf(view, team);
  const planner = playerName(view, view.parts.planners[team]);
  return html`
    <p class="grow tablet-next" role="status">
      Pass the tablet to <bdi>${name}</bdi>
      ${planner && html`: <bdi>${planner}</bdi> plans`}
    </p>
    ${teams.length > 1 && button("Another team", null, () => setSkipped(skipped + 1), "quiet tablet-skip")}
    <${HoldButton}
      key=${team}
      look="tablet-team team-${team}"
      seconds=${TEAM_SECONDS}
      onHeld=${() => pass(team)}
    >
      <span><${TeamMark} color=${team} /> We are <bdi>${name}</bdi></span>
    <//>
  `;
}

function Bar() {
  const { view, pending, closed } = useLive();
  const [problem, setProblem] = useState("");
  // Orders wait in this seat's outbox, which no other seat's page would deliver.
  const sending = pending.length > 0 && !closed;
  /** @param {string | null} seat */
  function pass(seat) {
    setProblem("");
    handTo(seat, view?.round).catch((error) => setProblem(reason(error)));
  }
  const Holder = page.seat === CURTAIN ? NextHolder : TeamsTurn;
  return html`
    ${problem && html`<p class="banner danger" role="alert">${problem}</p>`}
    ${view ? html`<${Holder} view=${view} sending=${sending} pass=${pass} />` : html`<span class="grow" />`}
    <${HoldButton} seconds=${REFEREE_SECONDS} disabled=${sending} onHeld=${() => pass(null)}>
      <span>Referee only</span>
    <//>
  `;
}

/** It stands outside the screen, so that the referee gets the tablet back even if a key has been reissued. */
export function mountBar() {
  const bar = Object.assign(document.createElement("nav"), { className: "tablet-bar" });
  bar.setAttribute("aria-label", "Passing the tablet");
  render(html`<${Bar} />`, document.body.appendChild(bar));
}
