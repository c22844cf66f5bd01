// Rock, paper, scissors: the secret choice, and its reveal.
import { classes, html, useEffect, useState } from "../../ui/preact.js";
import { Portrait, Standee } from "./figure.js";
import { Shot } from "./marks.js";
import { More, Send } from "./panel.js";
import { figureOf } from "./sight.js";

/** @import {Clash, Figure, Mode, Play, View} from "./types.js" */

const ON_SHOW_MS = 2800;
const HANDS = /** @type {const} */ (["rock", "paper", "scissors"]);
const PICTURES = {
  rock: "M4 15 6 7l7-3 6 4 2 8-5 4H8zM6 7l5 5 8-4m-8 4 5 8",
  paper: "M5 2h10l4 4v16H5zM15 2v4h4M8 10h8m-8 4h8m-8 4h5",
  scissors: "M6 2l9.5 14.5M18 2 8.5 16.5M6.5 16a3 3 0 1 0 .01 0M17.5 16a3 3 0 1 0 .01 0",
  secret: "M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5m0 4v.1",
};

/** @param {{hand: keyof typeof PICTURES}} props */
const Fist = ({ hand }) =>
  html`<svg class="icon pw-fist" viewBox="0 0 24 24" aria-hidden="true"><path d=${PICTURES[hand]} /></svg>`;

/** @param {View} board @param {Clash} clash */
const partiesTo = (board, clash) =>
  /** @type {Figure[]} */ ([clash.attacker, clash.target].map((id) => figureOf(board, id)));

/** How the throws stand, for the side that reads it. @param {Clash} clash @param {boolean[]} sides */
function verdict({ result, throws = [], wins = 0, needs }, [attacking, defending]) {
  const [attack, defence] = throws.at(-1) ?? [];
  const left = needs - wins;
  if (result === "destroyed") return "Destroyed!";
  if (result) return defending ? "Saved!" : "The attack fails";
  if (attack && attack === defence) return "A tie. Again!";
  if (defending) {
    const chances = left > 1 ? `${left} chances` : attack ? "Last chance" : "1 chance";
    return attack ? `You lost. ${chances}!` : `${chances} to save it`;
  }
  if (attacking) return attack ? `You won. ${left} more!` : `Win ${left > 1 ? `${left} throws` : "1 throw"}`;
  return attack ? `Attacker needs ${left} more` : `Attacker must win ${left}`;
}

/** Outlives a Board, so that a reveal stays up while the device is passed, and is not shown twice. */
let latest = { key: "", since: 0 };

/** The clash to show: one that has just had a throw, or else the one in hand. @param {View} board */
export function useClash({ clashes, phase }) {
  const thrown = clashes.filter((clash) => clash.result || clash.throws?.length).at(-1);
  const key = JSON.stringify(thrown ?? null);
  if (key !== latest.key) latest = { key, since: performance.now() };
  const left = latest.since + ON_SHOW_MS - performance.now();
  const [, rerender] = useState({});
  useEffect(() => {
    const timer = setTimeout(() => rerender({}), left + 20);
    return () => clearTimeout(timer);
  }, [key]);
  return (left > 0 && thrown) || (phase === "throw" ? clashes.at(-1) : undefined);
}

/** @param {{board: View, clash: Clash, seat: string | null, low: boolean}} props */
export function Reveal({ board, clash, seat, low }) {
  const shown = clash.throws?.at(-1);
  const side = (/** @type {Figure} */ { design, team }, /** @type {number} */ index) =>
    html`<div class="pw-party team-${team}">
      <${Portrait} design=${design} team=${team} />
      <span class="pw-thrown" key=${JSON.stringify(clash)}>
        ${clash.needs > 0 && html`<${Fist} hand=${shown?.[index] ?? "secret"} />`}
        ${shown?.[index]}
      </span>
    </div>`;
  const parties = partiesTo(board, clash);
  const [attacker, target] = parties.map(side);
  const sides = parties.map(({ team }) => team === seat);
  return html`<div
    class=${classes("pw-reveal", low && "is-low", clash.result && `is-${clash.result}`)}
    role="status"
  >
    ${attacker}
    <strong class="display">${verdict(clash, sides)}</strong>
    ${target}
  </div>`;
}

/**
 * The shot, unless the next is being aimed, and the fall of its target.
 * @param {{board: View, clash: Clash, quiet: boolean}} props
 */
export function LineOfFire({ board, clash, quiet }) {
  const [from, to] = partiesTo(board, clash);
  return html`
    ${!quiet && html`<${Shot} from=${from} to=${to} firm />`}
    ${to.fate && html`<g key=${to.id} class="pw-fallen"><${Standee} figure=${to} /></g>`}
  `;
}

/** @param {Play} play */
function Panel(play) {
  const { board, seat } = play;
  const clash = /** @type {Clash} */ (board.clashes.at(-1));
  const [attacker, target] = partiesTo(board, clash).map(({ design }) => html`<bdi>${design.name}</bdi>`);
  const left = clash.needs - (clash.wins ?? 0);
  return html`
    <div class="pw-prompt row">
      <p class="grow">
        ${seat === board.active
          ? html`
              Your <b>${attacker}</b> attacks. Win ${left === 1 ? "this throw" : `${left} throws`} to destroy
              their <b>${target}</b>.
            `
          : html`Your <b>${target}</b> is under fire from their <b>${attacker}</b>. Win a throw to save it.`}
      </p>
      <${More} play=${play} />
    </div>
    <div class="row pw-hands">
      ${HANDS.map(
        (hand) =>
          html`<${Send} play=${play} action=${{ type: "throw", hand }} class="grow">
            <${Fist} hand=${hand} />
            ${hand}
          <//>`,
      )}
    </div>
  `;
}

/** @type {Mode} */
export const throwing = { Panel };
