// Asking the officials about the players whose names are, or are like, those of members.
import { Check } from "../officials/fields.js";
import { Problem } from "../officials/host.js";
import { html, useState } from "../ui/preact.js";
import { TeamName } from "../ui/team.js";
import { counted } from "../ui/words.js";

/** @typedef {import("./who.js").Who} Who */
/** @typedef {import("../types.js").Shapes["Identities"]} Identities */
/** @typedef {Identities["members"][number]} Member */

/** @param {Who} who */
export function Questions(who) {
  const { view, known, identify, waiting, problem } = who;
  const likely = known?.players.filter((one) => one.likely) ?? [];
  const together = likely.length > 1 ? likely : [];
  const doubts = known?.players.filter((one) => one.candidates && !together.includes(one)) ?? [];
  /** @param {number} player @param {string} id @param {string} name @param {string} hint */
  const answer = (player, id, name, hint) =>
    html`<button
      class="button member-answer"
      aria-disabled=${waiting}
      onClick=${() => waiting || identify({ [player]: id })}
    >
      <bdi>${name}</bdi> <bdi class="muted small">${hint}</bdi>
    </button>`;
  return html`
    <${Problem} text=${problem} />
    ${doubts.map(({ player, candidates }) => {
      const person = view.players.find(({ id }) => id === player);
      const team = view.teams.find(({ color }) => color === person?.team);
      const members = known?.members.filter(({ id }) => candidates?.includes(id)) ?? [];
      if (!person || !team) return null;
      const question = `Who is ${person.label}?`;
      return html`<section key=${player} class="card stack team-${team.color}" aria-label=${question}>
        <header class="row wrap spread">
          <h3>Who is <bdi>${person.label}</bdi>?</h3>
          <${TeamName} ...${team} />
        </header>
        <div class="grid">
          ${members.map((member) => answer(player, member.id, member.name, lastSeen(member)))}
          ${answer(player, "new", "Somebody new", "Start a record")}
          ${answer(player, "visitor", "A visitor", "Keep no record")}
        </div>
      </section>`;
    })}
    ${together.length > 0 && html`<${SameNames} ...${who} asked=${together} />`}
  `;
}

/** A club's regulars are confirmed in one tap. @param {Who & {asked: Identities["players"]}} props */
function SameNames({ view, known, identify, waiting, asked }) {
  const [others, setOthers] = useState(/** @type {Record<number, boolean>} */ ({}));
  const answers = asked.map(({ player, candidates }) => [player, others[player] ? "new" : candidates?.[0]]);
  const newcomers = asked.filter(({ player }) => others[player]).length;
  const confirm = `Confirm ${counted(asked.length - newcomers, "member")}`;
  return html`<section class="card stack member-regulars" aria-label="Are these your members?">
    <header class="row wrap spread">
      <h3>Are these your members?</h3>
      <button
        class="button primary"
        aria-disabled=${waiting}
        onClick=${() => waiting || identify(Object.fromEntries(answers))}
      >
        ${newcomers ? `${confirm}, and add ${newcomers} new` : confirm}
      </button>
    </header>
    <p class="muted">
      Untick anybody who only shares a member’s name. These players’ games count once you confirm.
    </p>
    <div class="grid">
      ${asked.map(({ player, candidates }) => {
        const member = known?.members.find(({ id }) => id === candidates?.[0]);
        return html`<${Check}
          key=${player}
          label=${view.players.find(({ id }) => id === player)?.label ?? ""}
          hint=${others[player] ? "Somebody new" : member && lastSeen(member)}
          value=${!others[player]}
          onChange=${(/** @type {boolean} */ same) => setOthers({ ...others, [player]: !same })}
        />`;
      })}
    </div>
  </section>`;
}

/** @param {Member} member */
const lastSeen = ({ last_campaign, last_team }) =>
  last_campaign ? `${last_team}, in ${last_campaign}` : "Already on this roster";
