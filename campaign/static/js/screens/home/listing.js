// The campaigns or the tables, newest first, a page at a time.
import { call } from "../../api.js";
import { Problem, useAction } from "../../officials/host.js";
import { Icon } from "../../ui/icons.js";
import { classes, html, useEffect, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";

/** @typedef {import("../../types.js").Shapes["Listing"]} Page */

/** @type {Record<string, string>} */
const STATUS = { setup: "In the lobby", playing: "In play", finished: "Finished" };
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {{title: string, path: string, first: Page, empty?: string}} props */
export function Listing({ title, path, first, empty }) {
  const [{ count, campaigns }, setListed] = useState(first);
  const { run, problem } = useAction();
  useEffect(() => setListed(first), [first]);
  async function more() {
    /** @type {Page} */
    const next = await call("GET", `${path}?offset=${campaigns.length}`);
    // A campaign made meanwhile pushes one that is already listed on to this page.
    const older = next.campaigns.filter(({ id }) => !campaigns.some((shown) => shown.id === id));
    setListed({ count: older.length ? next.count : 0, campaigns: [...campaigns, ...older] });
  }
  return html`<section class="part stack" aria-label=${title}>
    <h2>${title}</h2>
    ${!campaigns.length && html`<p class="muted">${empty}</p>`}
    <ul class="plain stack">${campaigns.map((listed) => html`<${Row} key=${listed.id} ...${listed} />`)}</ul>
    <${Problem} text=${problem} />
    ${campaigns.length < count &&
      html`<button class="button" onClick=${() => run(more)}>
        Show older (${count - campaigns.length})
      </button>`}
  </section>`;
}

/** @param {Page["campaigns"][number]} props */
export const Row = ({ id, name, status, created, imported, teams, owner }) =>
  html`<li>
    <a class="tile listed" href="/c/${id}/organiser/">
      <span class="grow">
        <strong class="display"><bdi>${name}</bdi></strong>
        ${imported && html`<span class="chip">Imported ${WHEN.format(new Date(imported))}</span>`}
        ${owner && html`<span class="muted small">Organised by <bdi>${owner}</bdi></span>`}
        <span class="row wrap small">${teams.map((team) => html`<${TeamName} ...${team} />`)}</span>
      </span>
      <span class="listed-state">
        <span class=${classes("chip", status === "playing" && "good")}>${STATUS[status]}</span>
        <time class="muted small" datetime=${created}>${WHEN.format(new Date(created))}</time>
      </span>
      <${Icon} name="arrow" />
    </a>
  </li>`;

/** @param {{practices: import("../../types.js").Shapes["Practice"][]}} props */
export const Practices = ({ practices }) =>
  html`<section class="part stack" aria-label="Unfinished practice">
    <h2>Unfinished practice</h2>
    <ul class="plain stack">
      ${practices.map(
        ({ name, created, round, link }) => html`<li key=${link}>
          <a class="tile listed" href=${link}>
            <span class="grow">
              <strong class="display">${name}</strong>${" "}
              <span class="muted small">Carry on in round ${round}</span>
            </span>
            <time class="listed-state muted small" datetime=${created}>
              ${WHEN.format(new Date(created))}
            </time>
            <${Icon} name="arrow" />
          </a>
        </li>`,
      )}
    </ul>
  </section>`;
