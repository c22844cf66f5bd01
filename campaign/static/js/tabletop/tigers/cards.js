// Playing cards, in the panel and on the table.
import { classes, html, useState } from "../../ui/preact.js";
import { noFling } from "../surface.js";

/** @import {Card, Point} from "./types.js" */

const SUITS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };
/** @type {Record<number, string>} */
const FACES = { 1: "A", 11: "J", 12: "Q", 13: "K" };

/** The selector keeps a phone from drawing the suit as an emoji. @param {Card} card */
const written = ([rank, suit]) => `${FACES[rank] ?? rank}${SUITS[suit]}\uFE0E`;
const isRed = (/** @type {Card} */ [, suit]) => suit === "hearts" || suit === "diamonds";

/** @param {{card: Card, team?: string}} props */
export const CardFace = ({ card, team }) =>
  html`<span
    class=${classes("tg-card", isRed(card) && "is-red", team && `team-${team}`)}
    role="img"
    aria-label="${FACES[card[0]] ?? card[0]} of ${card[1]}"
  >
    ${written(card)}
  </span>`;

/** Fanned beside a formation, in pixels. A null is face down. @param {{cards: (Card | null)[]}} props */
export const Fan = ({ cards }) =>
  cards.map(
    (card, i) => html`<g
      class=${classes("tg-laid", !card && "is-down", card && isRed(card) && "is-red")}
      transform="translate(${(i - (cards.length - 1) / 2) * 24} 0) rotate(${i ? 5 : -4})"
    >
      <rect x="-13" y="-11" width="26" height="22" rx="3" />
      ${card && html`<text y="4">${written(card)}</text>`}
    </g>`,
  );

/** A face-down card that a finger can carry to a formation. @param {{onDrop: (formation: number) => void}} props */
export function LooseCard({ onDrop }) {
  const [drag, setDrag] = useState(/** @type {{from: Point, by: Point} | null} */ (null));
  /** @param {PointerEvent} event */
  function grab({ currentTarget, pointerId, clientX, clientY }) {
    /** @type {Element} */ (currentTarget).setPointerCapture(pointerId);
    setDrag({ from: [clientX, clientY], by: [0, 0] });
  }
  /** @param {PointerEvent} event */
  const carry = ({ clientX, clientY }) =>
    drag && setDrag({ ...drag, by: [clientX - drag.from[0], clientY - drag.from[1]] });
  /** @param {PointerEvent} event */
  function drop({ clientX, clientY }) {
    const under = document
      .elementsFromPoint(clientX, clientY)
      .map((element) => element.closest("[data-grip]"));
    const id = under.find(Boolean)?.getAttribute("data-grip");
    if (id) onDrop(Number(id));
  }
  return html`<span
    class="tg-card is-down is-loose"
    onPointerDown=${grab}
    onPointerMove=${carry}
    onPointerUp=${drop}
    onTouchMove=${noFling}
    onLostPointerCapture=${() => setDrag(null)}
    style=${{ translate: drag ? `${drag.by[0]}px ${drag.by[1]}px` : "" }}
  />`;
}
