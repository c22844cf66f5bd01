// The awards, to be read out once the fog has lifted.
import { page } from "../../api.js";
import { Honours } from "../../officials/honours.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { TeamMark } from "../../ui/team.js";
import { ParentsPicture } from "../../venue/parents.js";
import { spoken } from "./prompt.js";
import { useCall } from "./queries.js";

/** @param {import("./main.js").PanelProps & {children?: unknown}} props The children are the map. */
export function Prizes({ view, chart, children }) {
  /** @type {{answer?: import("../../types.js").Shapes["Award"][]}} */
  const { answer: awards = [] } = useCall(["GET", "awards/"], `awards ${view.erasures}`, view.version);
  return html`<div class="stack round" role="region" aria-label="The prize-giving">
    <div class="row wrap">
      <h2 class="grow">The prize-giving</h2>
      <${Honours} view=${view} />
      <a class="button" href="/c/${page.campaign}/${page.seat}/report/"><${Icon} name="flag" />The report</a>
    </div>
    ${view.final?.why && html`<p><strong>${view.final.why}</strong></p>`}
    <ul class="plain prizes" aria-label="Awards">
      ${awards.map(
        ({ title, text, players }) => html`<li>
          <h3>
            ${title}${" "}
            ${[...new Set(players.map(({ team }) => team))].map(
              (team) => html`<${TeamMark} color=${team} />`,
            )}
          </h3>
          <p><strong>${spoken(players.map(({ name }) => name))}</strong></p>
          <p class="small muted">${text}</p>
        </li>`,
      )}
    </ul>
    <${ParentsPicture} view=${view} chart=${chart} />
    ${children}
  </div>`;
}
