// A QR code for each role, who has joined, and a new link for a lost phone. Styles: css/seats.css.
import { call } from "../api.js";
import { Dialog } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { classes, html, useState } from "../ui/preact.js";
import { TeamName } from "../ui/team.js";
import { Confirm } from "./confirm.js";
import { Address, QRCode, useConnection } from "./connection.js";
import { navigate } from "./host.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Shapes["SeatCode"]} SeatCode */
/** @typedef {SeatCode["seat"]} Seat */
/** @typedef {{name: string, step: "code" | "reissue" | "new code"}} Opened */

/** A role's name, its device, and what its link gives. @type {Record<string, string[]>} */
const ROLES = {
  leader: ["Leader", "phone", "Gives the team’s orders, and sees its secrets."],
  referee: ["Referee", "tablet", "Enters results, and may see every secret."],
  spectator: ["Projector", "big screen", "Shows only what is public, so anybody may have it."],
  player: ["Players", "phones", "Shows the team’s map and secrets, but gives no orders."],
  organiser: ["Organiser", "laptop", "Does everything, even deleting the campaign."],
};
/** @type {Record<string, string>} */
const ALSO_REPLACED = {
  referee: "The referee’s link can show the teams’ codes, so those are replaced too.",
  organiser: "All the other codes are replaced too, and so are those of any rematch made with this link.",
};
const ORDER = Object.keys(ROLES);

/** @param {View} view @param {Seat} seat */
const teamOf = (view, seat) => view.teams.find(({ color }) => color === seat.team);

/** @param {View} view @param {Seat} seat */
function titleOf(view, seat) {
  const [team, [role]] = [teamOf(view, seat), ROLES[seat.role]];
  return team ? `${role} of \u2068${team.name}\u2069` : role;
}

/** @param {{view: View}} props */
export function Seats({ view }) {
  const { connection, stale, refresh, pick, problem } = useConnection(
    [...view.joined, ...view.teams.map(({ color }) => color)].join(),
  );
  const [opened, open] = useState(/** @type {Opened | null} */ (null));
  if (!connection) return html`<p class="muted">Drawing the codes…</p>`;
  const all = connection.seats
    .filter(({ seat }) => !(seat.role === "leader" && seat.name in view.computers))
    .sort((a, b) => ORDER.indexOf(a.seat.role) - ORDER.indexOf(b.seat.role));
  const minors = ["player", "organiser", ...(view.rules.phones ? [] : ["leader"])];
  const minor = (/** @type {SeatCode} */ { seat }) => minors.includes(seat.role);
  const chosen = all.find(({ seat }) => seat.name === opened?.name);
  const close = () => open(null);
  return html`<section class="seats stack" aria-label="Links and QR codes">
    <${Address} connection=${connection} problem=${problem} onPick=${pick} />
    <div class="grid">
      ${all.map(
        (one) => !minor(one) && html`<${Card} key=${one.seat.name} view=${view} ...${one} open=${open} />`,
      )}
    </div>
    <div class="row wrap seats-more">
      <span class="muted small">More links</span>
      ${all.filter(minor).map(({ seat }) => {
        const team = teamOf(view, seat);
        return html`<button
          key=${seat.name}
          class="button"
          aria-label=${titleOf(view, seat)}
          onClick=${() => open({ name: seat.name, step: "code" })}
        >
          ${team ? html`${ROLES[seat.role][0]} of <${TeamName} ...${team} />` : "Organiser"}
        </button>`;
      })}
    </div>
    ${chosen &&
      (opened?.step === "code" || (opened?.step === "new code" && !stale)) &&
      html`<${Enlarged} view=${view} ...${chosen} open=${open} onClose=${close} />`}
    ${chosen &&
      opened?.step === "reissue" &&
      html`<${Reissue}
        view=${view}
        seat=${chosen.seat}
        onClose=${() => open((was) => (was?.step === "reissue" ? null : was))}
        onDone=${() => (refresh(), open({ name: chosen.seat.name, step: "new code" }))}
      />`}
  </section>`;
}

/**
 * A taken seat's code is put away, so that a rival cannot scan it in passing.
 * @param {SeatCode & {view: View, open: (opened: Opened) => void}} props
 */
function Card({ view, seat, code, open }) {
  const [team, title, joined] = [teamOf(view, seat), titleOf(view, seat), view.joined.includes(seat.name)];
  const [role, device] = ROLES[seat.role];
  return html`<article
    class=${classes("card stack seat", team && `team-${team.color}`)}
    data-seat=${seat.name}
  >
    <header>
      <p class="eyebrow">${team ? `${role}’s ${device}` : device}</p>
      <h3>${team ? html`<${TeamName} ...${team} />` : role}</h3>
    </header>
    <button
      class=${classes("seat-code", joined && "is-joined")}
      aria-label="${joined ? "Joined. " : ""}Show the code: ${title}"
      onClick=${() => open({ name: seat.name, step: "code" })}
    >
      ${joined
        ? html`
            <${Icon} name="check" />
            <strong class="display">Joined</strong> <span class="small">Show the code</span>
          `
        : html`<${QRCode} code=${code} label=${title} />`}
    </button>
    <div class="row seat-actions">
      <a class="button" href=${seat.link} target="_blank" aria-label="Open here: ${title}">Open here</a>
      <button
        class="button quiet"
        aria-label="Reissue: ${title}"
        onClick=${() => open({ name: seat.name, step: "reissue" })}
      >
        Reissue
      </button>
    </div>
  </article>`;
}

/** @param {SeatCode & {view: View, open: (opened: Opened) => void, onClose: () => void}} props */
const Enlarged = ({ view, seat, code, open, onClose }) =>
  html`<${Dialog} title=${titleOf(view, seat)} onClose=${onClose}>
    <p>
      ${ROLES[seat.role][2]} ${view.joined.includes(seat.name) && html`<span class="chip good">Joined</span>`}
    </p>
    <div class="seat-large"><${QRCode} code=${code} label=${titleOf(view, seat)} /></div>
    <label class="field">
      <span>Or send this link</span>
      <input
        readonly
        value=${code.url}
        onFocus=${(/** @type {{currentTarget: HTMLInputElement}} */ e) => e.currentTarget.select()}
      />
    </label>
    <div class="row spread">
      <a class="button" href=${seat.link} target="_blank">Open here</a>
      <button class="button danger" onClick=${() => open({ name: seat.name, step: "reissue" })}>
        Reissue
      </button>
    </div>
  <//>`;

/** @param {{view: View, seat: Seat, onDone: () => void, onClose: () => void}} props */
function Reissue({ view, seat, onDone, onClose }) {
  async function reissue() {
    const { link } = await call("POST", `seats/${seat.name}/reissue/`);
    if (seat.name === view.you.seat) await navigate(link);
    else onDone();
  }
  return html`<${Confirm}
    title="Reissue this link?"
    actions=${{ "Revoke and reissue": reissue }}
    onClose=${onClose}
  >
    <p>
      <strong>${titleOf(view, seat)}.</strong> The old link and its printed card stop working at once, on
      every other device. The game stays as it is.
    </p>
    ${ALSO_REPLACED[seat.role] &&
      html`<p class="banner">
        <span>
          ${ALSO_REPLACED[seat.role]} <strong>Every phone and the projector must scan again.</strong>
        </span>
      </p>`}
  <//>`;
}
