// The members' table for the room. It turns its own pages: this season's, then those for all time.
import { page } from "../../api.js";
import { ABOUT_MINUTES } from "../../members/records.js";
import { COLUMN, useSlides, useSlideshow } from "../../members/slides.js";
import { MembersTable } from "../../members/table.js";
import { Problem } from "../../officials/host.js";
import { Wordmark } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { mountScreen } from "../../ui/screen.js";

const SLIDE = 2 * COLUMN;

/** @param {import("../../ui/screen.js").ScreenProps} props */
function Board({ view }) {
  const { slides, refusal } = useSlides(view, SLIDE);
  const [at, next] = useSlideshow(slides.length);
  const { title, rows } = slides[at] ?? { title: "Members", rows: [] };
  return html`<main class="board">
    <header class="row">
      <${Wordmark} />
      <h1>${title}</h1>
      <bdi class="grow truncate muted">${view.name}</bdi>
      ${slides.length > 1 &&
        html`<button class="button" onClick=${next}>
          Page ${at + 1} of ${slides.length} <${Icon} name="arrow" />
        </button>`}
      <a class="button" href="/c/${page.campaign}/${page.seat}/"><${Icon} name="map" /> Map</a>
    </header>
    <${Problem} text=${refusal} />
    <div key=${at} class="board-columns">
      ${[rows.slice(0, COLUMN), rows.slice(COLUMN)].map(
        (part) => part[0] && html`<${MembersTable} rows=${part} />`,
      )}
    </div>
    <p class="muted small">${ABOUT_MINUTES}</p>
  </main>`;
}

mountScreen(Board);
