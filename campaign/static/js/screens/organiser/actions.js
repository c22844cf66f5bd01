// Paper, and what becomes of the campaign: export, rematch, erase, delete.
import { address, call, page } from "../../api.js";
import { KeepRecordsTile } from "../../members/who.js";
import { Confirm } from "../../officials/confirm.js";
import { enterLobby, navigate, Tile } from "../../officials/host.js";
import { html, useState } from "../../ui/preact.js";

const PAPERS = [
  ["guide", "Running the day", "One page for the referee, with the likeliest mishaps"],
  ["cards", "Join cards", "A QR code for each role, and one for the Wi-Fi"],
  ["rules", "Rules card", "One page, with today’s settings"],
  ["map", "Map", "As it stands, with no secrets"],
  ["teams", "Team sheets", "Each team’s units and players. Keep them secret."],
  ["pieces", "Pieces", "Numbered units to cut out, with a D for Defending"],
];
const OF_FORMAT = {
  classic: [],
  everybody: [["scores", "Score sheet", "This round’s games and battles, to work out by hand"]],
};

const LEAVES_RECORDS =
  " Its games leave the members’ table, and members who are in no other campaign are forgotten.";

/** @param {Pick<import("../../types.js").View, "format">} props */
export const PrintLinks = ({ format }) =>
  html`<section class="part stack">
    <h2>Paper</h2>
    <p class="muted">
      Print the map and the team sheets again at each break, and a dead laptop will not end the day.
    </p>
    <div class="grid lobby-tiles">
      ${[...PAPERS, ...OF_FORMAT[format.id]].map(
        ([kind, title, text]) =>
          html`<${Tile}
            icon="print"
            title=${title}
            text=${text}
            href="/paper/${page.campaign}/${kind}/"
            target="_blank"
          />`,
      )}
    </div>
  </section>`;

/** @param {{view: import("../../types.js").View}} props */
export function CampaignActions({ view }) {
  const [open, setOpen] = useState("");
  const [erased, setErased] = useState(false);
  const close = () => setOpen("");
  /** @param {boolean} same_homes */
  const rematch = (same_homes) => async () => enterLobby(await call("POST", "rematch/", { same_homes }));
  async function erase() {
    await call("DELETE", "names/");
    setErased(true);
  }
  async function remove() {
    await call("DELETE", "");
    await navigate("/", "replace");
  }
  return html`<section class="part stack">
    <h2>Keep it, or clear up</h2>
    <div class="grid lobby-tiles">
      <${Tile}
        icon="download"
        title="Export"
        text="One file, to keep or to carry on elsewhere"
        href=${address("export/")}
        download
      />
      <${Tile}
        icon="swords"
        title="Rematch"
        text="The same map, teams, opening and rules"
        onClick=${() => setOpen("rematch")}
      />
      ${!view.season && html`<${KeepRecordsTile} view=${view} />`}
      <${Tile}
        icon="ghost"
        title="Erase names"
        text="Keep the results, and forget the players"
        onClick=${() => setOpen("erase")}
      />
      <${Tile}
        icon="close"
        title="Delete"
        text="The campaign and all its records"
        danger
        onClick=${() => setOpen("delete")}
      />
    </div>
    ${erased && html`<p class="banner good" role="status">The players’ names are erased.</p>`}
    ${open === "rematch" &&
      html`<${Confirm}
        title="Start a rematch?"
        onClose=${close}
        actions=${{ "Draw new homes": rematch(false), "Keep the homes": rematch(true) }}
      >
        <p>
          It is a new campaign with new QR codes, for everybody who has not left. This one stays as it is.
        </p>
      <//>`}
    ${open === "erase" &&
      html`<${Confirm}
        title="Erase the players’ names?"
        onClose=${close}
        danger
        actions=${{ "Erase them for good": erase }}
      >
        <p>
          Players become “Player 1”, “Player 2” and so on, and the reasons that the referee typed are erased
          too. Teams keep their names. Exports, saved reports and rematches have their own copies.
          ${view.keeps_records && LEAVES_RECORDS}
        </p>
      <//>`}
    ${open === "delete" &&
      html`<${Confirm}
        title="Delete this campaign?"
        onClose=${close}
        danger
        actions=${{ "Delete it for good": remove }}
      >
        <p>
          <strong><bdi>${view.name}</bdi></strong> goes, with its players, log and report, and every link to
          it stops working. Export it first if you may want it back.
          ${view.keeps_records && LEAVES_RECORDS}
        </p>
      <//>`}
  </section>`;
}
