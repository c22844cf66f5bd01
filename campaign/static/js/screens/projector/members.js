// Between a season's meetings, the members' table takes turns with the map.
import { COLUMN, useSlides, useSlideshow } from "../../members/slides.js";
import { MembersTable } from "../../members/table.js";
import { html } from "../../ui/preact.js";

/** The map comes back after this many slides. */
const IN_A_ROW = 3;

/** @param {{view: import("../../types.js").View}} props */
export function Members({ view }) {
  const { slides } = useSlides(view, COLUMN);
  const turns = slides.flatMap((slide, n) =>
    (n + 1) % IN_A_ROW && n + 1 < slides.length ? [slide] : [slide, null],
  );
  const [at] = useSlideshow(turns.length);
  const slide = turns[at];
  return (
    slide &&
    html`<section class="members-slide" aria-label="Members">
      <h2>Members <span class="muted">· ${slide.title}</span></h2>
      <${MembersTable} key=${at} rows=${slide.rows} />
    </section>`
  );
}
