// The players' awards, once the fog has lifted. The styles are in css/awards.css.
import { call } from "../api.js";
import { useQuery } from "../query.js";
import { html } from "../ui/preact.js";
import { TeamMark } from "../ui/team.js";
import { useFittedType } from "./fit.js";
import { usePage } from "./paging.js";

const SECONDS_EACH = 7;
/** With more names than this in any award, each has the whole width. */
const SHARED_WIDTH = 6;

/** @param {{view: import("../types.js").View}} props */
export function Awards({ view }) {
  const { answer } = useQuery(() => call("GET", "awards/"), [view.version, view.erasures]);
  /** @type {import("../types.js").Shapes["Award"][]} */
  const awards = answer ?? [];
  const across = awards.some(({ players }) => players.length > SHARED_WIDTH) ? 1 : 2;
  const first = across * usePage(Math.ceil(awards.length / across), SECONDS_EACH);
  useFittedType();
  if (!awards.length) return null;
  return html`<ul class="awards plain" aria-label="Awards">
    ${awards.slice(first, first + across).map(
      ({ title, text, players }) => html`<li key=${title}>
        <h3>${title} <small>${text}</small></h3>
        <p data-fit>
          ${players.map(
            ({ name, team }) => html`<span><${TeamMark} color=${team} /> <bdi>${name}</bdi></span>`,
          )}
        </p>
      </li>`,
    )}
  </ul>`;
}
