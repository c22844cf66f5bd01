// What can be done with the table as a whole: give up, end it, or delete it.
import { call } from "../../api.js";
import { send } from "../../live.js";
import { navigate, Problem, useAction } from "../../officials/host.js";
import { Dialog } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useState } from "../../ui/preact.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {{label: string, question: string, detail: string, confirm: string, run: () => Promise<unknown>}} Choice */

/** @param {View} view @returns {Choice[]} */
function choicesFor({ you, teams, computers, status }) {
  const official = you.role === "organiser" || you.role === "referee";
  const people = teams.filter(({ color }) =>
    official ? !computers[color] : you.role === "leader" && color === you.team,
  );
  const giveUp = people.map(({ color, name }) => ({
    label: official ? `Give up for ${name}` : "Give up",
    question: "Give up?",
    detail: `The game ends now, and is lost for ${official ? name : "you"}.`,
    confirm: "Yes, give up and lose",
    run: () => send({ type: "give_up", team: color }),
  }));
  const end = {
    label: "End the game now",
    question: "End the game?",
    detail: "It is judged as it stands, as if this were the last turn.",
    confirm: "Yes, end it",
    run: () => send({ type: "end_game" }),
  };
  const remove = {
    label: "Delete the table",
    question: "Delete this table?",
    detail: "The game and its replay go for good, and its codes stop working.",
    confirm: "Yes, delete it",
    run: () => call("DELETE", "").then(() => navigate("/tables/", "replace")),
  };
  const playing = status !== "finished";
  return [
    ...(playing ? giveUp : []),
    ...(playing && official ? [end] : []),
    ...(you.role === "organiser" ? [remove] : []),
  ];
}

/** @param {{view: View, host: boolean}} props */
export function Menu({ view, host }) {
  const [open, setOpen] = useState(false);
  const [choice, setChoice] = useState(/** @type {Choice | null} */ (null));
  const { run, busy, problem } = useAction();
  function close() {
    setOpen(false);
    setChoice(null);
  }
  return html`
    <button type="button" class="button quiet" onClick=${() => setOpen(true)}>
      <${Icon} name="menu" /> Table
    </button>
    ${open &&
      !choice &&
      html`<${Dialog} key="menu" title=${view.name} onClose=${close}>
        <a class="button" href="/rules/${view.table?.game}/" target="_blank">Rules</a>
        ${host &&
          view.you.role !== "organiser" &&
          html`<a class="button" href="/c/${view.id}/organiser/">Seats, ending and deleting</a>`}
        ${choicesFor(view).map(
          (offered) => html`<button type="button" class="button danger" onClick=${() => setChoice(offered)}>
            <bdi>${offered.label}</bdi>
          </button>`,
        )}
      <//>`}
    ${choice &&
      html`<${Dialog} key="confirm" title=${choice.question} onClose=${close}>
        <p>${choice.detail}</p>
        <${Problem} text=${problem} />
        <button
          type="button"
          class="button danger"
          aria-disabled=${busy}
          onClick=${() => run(() => choice.run().then(close))}
        >
          ${choice.confirm}
        </button>
        <button type="button" class="button" onClick=${close}>No, go back</button>
      <//>`}
  `;
}
