// Handing out a table's seats.
import { Address, QRCode, useConnection } from "../../officials/connection.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";

/** By how many people play. */
const ADVICE = [
  "The computer plays every seat. You can watch.",
  "Play on this device, or scan the code to play on a phone.",
  "Let the others scan their codes, then take the seat that is left.",
];

/** @param {{view: import("../../types.js").View}} props */
export function Lobby({ view }) {
  const { connection, pick, problem } = useConnection(view.joined.join());
  if (!connection) return html`<p class="page muted">Drawing the codes…</p>`;
  const [people, seats] = [view.teams.filter((team) => !view.computers[team.color]), connection.seats];
  const of = (/** @type {string} */ name) => seats.find(({ seat }) => seat.name === name);

  return html`<div class="page stack seats table-lobby">
    <h2>${people.length > 1 ? "Take your seats" : people.length ? "Take your seat" : "Computers only"}</h2>
    <p>${ADVICE[Math.min(people.length, 2)]}</p>
    <div class="grid">
      ${people.map(({ color, name }) => {
        const code = html`<${QRCode} code=${of(color)?.code} label=${name} />`;
        return html`<section class="card stack seat team-${color}">
          <h3><${TeamName} color=${color} name=${name} /></h3>
          ${view.joined.includes(color)
            ? html`
                <p class="grow"><span class="chip good"><${Icon} name="check" /> Joined</span></p>
                <details><summary>Show the code</summary>${code}</details>
              `
            : code}
          <a
            class="button ${people.length > 1 ? "" : "primary"}"
            href=${of(color)?.seat.link}
            aria-label="Play here: ${name}"
          >
            Play here
          </a>
        </section>`;
      })}
    </div>
    <${Address} connection=${connection} problem=${problem} onPick=${pick} />
    <div class="row wrap">
      ${people.length > 1 &&
        html`<a class="button" href=${of("referee")?.seat.link}>Pass this device instead</a>`}
      <a class="button" href=${of("spectator")?.seat.link}>Watch on this screen</a>
    </div>
  </div>`;
}
