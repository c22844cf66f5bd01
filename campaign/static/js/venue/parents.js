// After a venue's party: the picture for the parents.
import { Check } from "../officials/fields.js";
import { Problem } from "../officials/host.js";
import { useQuery } from "../query.js";
import { Icon } from "../ui/icons.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { useVenue } from "./mark.js";
import { erasedAfter } from "./packages.js";
import { pictureOf } from "./picture.js";

/** @typedef {{view: import("../types.js").View, chart: import("../types.js").Chart}} Props */

/** @param {Props} props */
export function ParentsPicture({ view, chart }) {
  const venue = useVenue(view);
  return venue && view.revealed && html`<${Picture} view=${view} chart=${chart} venue=${venue} />`;
}

/**
 * It is drawn beforehand, so that the tap is a plain download.
 * @param {Props & {venue: import("./picture.js").Venue}} props
 */
function Picture({ view, chart, venue }) {
  const [named, setNamed] = useState(false);
  const draw = () => pictureOf({ view, chart, venue, named }).then(URL.createObjectURL);
  const { answer, stale, problem } = useQuery(draw, [view.version, view.erasures, venue, named]);
  useEffect(() => () => answer && URL.revokeObjectURL(answer), [answer]);
  const url = stale ? undefined : answer;
  return html`<section class="panel row wrap parents-picture" aria-label="A picture for the parents">
    <div class="parents-preview">
      ${url && html`<img src=${url} alt="The final map, the winners and the venue" />`}
    </div>
    <div class="stack grow">
      <h2>A picture for the parents</h2>
      <a
        class="button primary large"
        href=${url}
        download="Laser-WAR ${venue.played}${named ? " with names" : ""}.jpg"
        aria-disabled=${!url}
      >
        <${Icon} name="download" /> Save the picture
      </a>
      ${view.you.role === "organiser" &&
        html`<${Check}
          label="Add the children’s names"
          hint="And the party’s name. Ask their parents first."
          value=${named}
          onChange=${setNamed}
        />`}
      ${venue.erase_after_days && html`<p class="muted small">${erasedAfter(venue.erase_after_days)}</p>`}
      <${Problem} text=${problem} />
    </div>
  </section>`;
}
