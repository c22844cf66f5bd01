// The players' awards, once the fog has lifted. The styles are in css/awards.css.
import { call } from "../api.js";
import { useQuery } from "../query.js";
import { html } from "../ui/preact.js";
import { TeamMark } from "../ui/team.js";
import { useFittedType } from "./fit.js";
import { usePage } from "./paging.js";

const SECONDS_EACH = 7;
/** An award with more names than this is shown in parts. */
const MOST_NAMES = 8;

/** @typedef {import("../types.js").Shapes["Award"]} Award */

/** @param {Award} award */
function inParts(award) {
  const parts = Math.ceil(award.players.length / MOST_NAMES);
  return Array.from({ length: parts }, (_, part) => ({
    ...award,
    players: award.players.filter((_, at) => Math.floor((at * parts) / award.players.length) === part),
  }));
}

/** @param {{view: import("../types.js").View}} props */
export function Awards({ view }) {
  const { answer } = useQuery(() => call("GET", "awards/"), [view.version, view.erasures]);
  const awards = /** @type {Award[]} */ (answer ?? []).flatMap(inParts);
  const atOnce = Math.ceil((7 - view.teams.length) / 2);
  const first = atOnce * usePage(Math.ceil(awards.length / atOnce), SECONDS_EACH);
  useFittedType();
  if (!awards.length) return null;
  return html`<ul class="awards plain" aria-label="Awards" data-fit>
    ${awards.slice(first, first + atOnce).map(
      ({ title, text, players }) => html`<li key="${title} ${players[0].id}">
        <h3>${title} <small>${text}</small></h3>
        <p>
          ${players.map(
            ({ name, team }) => html`<span><${TeamMark} color=${team} /> <bdi>${name}</bdi></span>`,
          )}
        </p>
      </li>`,
    )}
  </ul>`;
}
