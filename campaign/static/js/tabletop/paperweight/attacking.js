// Choosing attacks. The first shot is lined up already, so one tap makes it.
import { html } from "../../ui/preact.js";
import { Arc, Shot } from "./marks.js";
import { About, More, Send, TakeBack } from "./panel.js";
import { figureOf } from "./sight.js";

/** @import {Figure, Mode, Play} from "./types.js" */

/** The attack that the button would make. @param {Play} play */
function linedUp({ board, hand }) {
  const able = Object.keys(board.targets).map(Number);
  const id = able.find((id) => id === hand.selected) ?? able[0];
  const targets = board.targets[id].map((target) => /** @type {Figure} */ (figureOf(board, target)));
  const [weakest] = [...targets].sort((a, b) => a.design.defense - b.design.defense);
  const target = targets.find((other) => other.id === hand.target) ?? weakest;
  return { figure: /** @type {Figure} */ (figureOf(board, id)), target, targets };
}

/** @param {Play} play @param {Figure} tapped */
function tapFigure(play, tapped) {
  const { board, seat, hold, act } = play;
  const { figure, target } = linedUp(play);
  const able = [figure.id, ...Object.keys(board.targets).map(Number)];
  const attacker = able.find((id) => board.targets[id].includes(tapped.id));
  if (board.targets[tapped.id]) return hold({ selected: tapped.id });
  if (attacker) return hold({ selected: attacker, target: tapped.id });
  // This attack is not on offer, so the server will refuse it and say why.
  const [from, to] = tapped.team === seat ? [tapped, target] : [figure, tapped];
  act({ type: "attack", figure: from.id, target: to.id });
}

/** @param {Play} play */
function Under(play) {
  const { figure, target, targets } = linedUp(play);
  return html`
    <${Arc} board=${play.board} figure=${figure} />
    ${targets.map((other) => html`<${Shot} from=${figure} to=${other} firm=${other === target} />`)}
  `;
}

/** @param {Play} play */
function Panel(play) {
  const { figure, target } = linedUp(play);
  const { wins } = play.board.measures.levels[target.design.defense];
  const odds = wins
    ? `${wins === 1 ? "1 win" : `${wins} wins`} needed: 1 chance in ${2 ** wins}.`
    : "No Defense: a sure kill.";
  return html`
    <${About}
      board=${play.board}
      figure=${figure}
      note=${html`Aims at <bdi>${target.design.name}</bdi>. ${odds}`}
    />
    <div class="row">
      <${More} play=${play} />
      <${TakeBack} play=${play} terse />
      <${Send} play=${play} action=${{ type: "done" }}>End turn<//>
      <${Send}
        play=${play}
        action=${{ type: "attack", figure: figure.id, target: target.id }}
        class="primary grow"
      >
        Attack
      <//>
    </div>
  `;
}

/** @type {Mode} */
export const attacking = { Panel, Under, tapFigure };
