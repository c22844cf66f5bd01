// Keeping a campaign's records, and saying which member each of its players is.
import { call, page, Refused } from "../api.js";
import { Confirm } from "../officials/confirm.js";
import { Select } from "../officials/fields.js";
import { Problem, Tile, useAction } from "../officials/host.js";
import { useQuery } from "../query.js";
import { Dialog } from "../ui/controls.js";
import { html, useState } from "../ui/preact.js";
import { counted } from "../ui/words.js";
import { Questions } from "./questions.js";
import { TABLE_PAGE } from "./records.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Shapes["Identities"]} Identities */

const OWNER_ONLY = "Only the campaign’s owner can do that. Open the host’s link, or your invitation, first.";
const POLL_MS = 10_000; // Another official's answers make no new version.
let justTurnedOn = false;

/** @param {"PUT" | "DELETE"} method */
const keepRecords = (method) =>
  call(method, `/records/${page.campaign}/`).catch((error) => {
    throw error instanceof Refused && error.status === 401 ? new Refused(401, OWNER_ONLY) : error;
  });

/** All that an organiser who keeps no records ever sees of them. @param {{view: View}} props */
export function KeepRecordsTile({ view }) {
  const { run, problem } = useAction();
  if (view.keeps_records || view.demo) return null;
  async function keep() {
    justTurnedOn = true;
    await keepRecords("PUT");
  }
  return html`
    <${Tile}
      icon="crown"
      title="Keep records"
      text="For a club: a table of members, across campaigns"
      onClick=${() => run(keep)}
    />
    <${Problem} text=${problem} />
  `;
}

/** @param {View} view */
function useIdentities(view) {
  const [answers, setAnswers] = useState(0);
  const { run, busy, problem } = useAction();
  const roster = view.players.map(({ name }) => name).join("\n");
  const query = useQuery(
    () => (view.keeps_records ? call("GET", "identities/") : null),
    [view.keeps_records, roster, answers],
    { again: () => POLL_MS },
  );
  // Until the answer has come back, a second tap on "Somebody new" would start a second record.
  const waiting = busy || query.stale;
  /** @param {Record<number, string>} players */
  const identify = (players) =>
    run(() => call("PATCH", "identities/", { players }).finally(() => setAnswers((n) => n + 1)));
  return { view, known: /** @type {Identities | undefined} */ (query.answer), identify, waiting, problem };
}

/** @typedef {ReturnType<typeof useIdentities>} Who */

/** The names that could be more than one person, for the referee. @param {{view: View}} props */
export const MemberQuestions = ({ view }) => html`<${Questions} ...${useIdentities(view)} />`;

/** The lobby's part. @param {{view: View}} props */
export function Records({ view }) {
  const who = useIdentities(view);
  const [open, setOpen] = useState("");
  if (!view.keeps_records) return null;
  const close = () => setOpen("");
  const matched = who.known?.players.filter((one) => one.member && !one.merged_into).length;
  return html`<section class="part stack" ref=${showIfJustTurnedOn}>
    <h2>Members</h2>
    <p class="muted" role="status">
      This campaign’s games go on its players’ records.${" "}
      ${who.known && `Members: ${matched} of ${counted(view.players.length, "player")}.`}
    </p>
    <${Questions} ...${who} />
    <div class="grid lobby-tiles">
      <${Tile} icon="crown" title="Members’ table" text="This season and all time" href=${TABLE_PAGE} />
      <${Tile}
        icon="person"
        title="Who is who"
        text="Check which member each player is"
        onClick=${() => setOpen("who")}
      />
      <${Tile}
        icon="close"
        title="Stop keeping records"
        text="Take this campaign out of the table"
        onClick=${() => setOpen("stop")}
      />
    </div>
    ${open === "who" &&
      html`<${Dialog} title="Who is who" wide onClose=${close}><${Everybody} ...${who} /><//>`}
    ${open === "stop" &&
      html`<${Confirm}
        title="Stop keeping records?"
        danger
        actions=${{ "Take it out of the table": () => keepRecords("DELETE") }}
        onClose=${close}
      >
        <p>
          This campaign’s games leave the table, and members who are in no other campaign are forgotten. The
          games themselves stay, so you can turn records on again.
        </p>
      <//>`}
  </section>`;
}

/** @param {HTMLElement | null} section */
function showIfJustTurnedOn(section) {
  if (!section || !justTurnedOn) return;
  justTurnedOn = false;
  requestAnimationFrame(() => section.scrollIntoView());
}

/** @param {Who} props */
function Everybody({ view, known, identify, problem }) {
  const members = known?.members.map(({ id, name }) => [id, name]) ?? [];
  const others = [
    ["new", "Somebody new"],
    ["visitor", "A visitor, with no record"],
  ];
  const players = known?.players.filter(({ erased }) => !erased) ?? [];
  /** Taking another’s member trades the two. @param {typeof players[number]} one @param {string} id */
  function choose({ player, member, merged_into }, id) {
    const holder = players.find((other) => other.member === id && !other.merged_into);
    identify({ [player]: id, ...(holder && member && !merged_into && { [holder.player]: member }) });
  }
  return html`
    <${Problem} text=${problem} />
    <div class="grid">
      ${players.map((one) => {
        const value = one.member ?? (one.visitor ? "visitor" : "");
        return html`<${Select}
          key=${one.player}
          label=${view.players.find(({ id }) => id === one.player)?.label ?? `${one.name} (entered twice)`}
          value=${value}
          options=${[...(value ? [] : [["", "Not matched"]]), ...others, ...members]}
          onChange=${(/** @type {string} */ id) => choose(one, id)}
        />`;
      })}
    </div>
  `;
}
