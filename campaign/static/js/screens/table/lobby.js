// Handing out a table's seats.
import { call, reason } from "../../api.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";

/** @typedef {import("../../types.js").Shapes["SeatView"]} Seat */

/** @param {{view: import("../../types.js").View}} props */
export function Lobby({ view }) {
  const [seats, setSeats] = useState(/** @type {Seat[]} */ ([]));
  const [trouble, setTrouble] = useState("");
  useEffect(() => void call("GET", "seats/").then(setSeats, (error) => setTrouble(reason(error))), []);
  const link = (/** @type {string} */ name) => seats.find((seat) => seat.name === name)?.link;
  const people = view.teams.filter((team) => !view.computers[team.color]);

  return html`<div class="page stack table-lobby">
    <h2>Take your seats</h2>
    ${trouble && html`<p class="banner danger" role="alert">${trouble}</p>`}
    <div class="grid">
      ${people.map(
        ({ color, name }) => html`<section class="card stack team-${color}">
          <h3><${TeamName} color=${color} name=${name} /></h3>
          <a class="button" href=${link(color)}>Play this seat here</a>
        </section>`,
      )}
    </div>
    <div class="row wrap">
      ${people.length > 1 && html`<a class="button" href=${link("referee")}>Pass this device instead</a>`}
      <a class="button" href=${link("spectator")}>Watch</a>
    </div>
  </div>`;
}
