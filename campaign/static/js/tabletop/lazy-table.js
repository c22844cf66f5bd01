// The table's code is large, so a campaign's screens fetch it only when a game is laid.
import { useQuery } from "../query.js";
import { html } from "../ui/preact.js";

/** A browser may remember that a script failed to load, and then only a reload fetches it. */
export const NotLoaded = () =>
  html`<div class="page stack">
    <p role="alert">The game did not load. Check the Wi-Fi.</p>
    <button type="button" class="button" onClick=${() => location.reload()}>Try again</button>
  </div>`;

export const Laying = () => html`<p class="page muted">Laying the table…</p>`;

/** @param {Parameters<typeof import("./table.js").Table>[0]} props */
export function LazyTable(props) {
  const { answer, problem } = useQuery(() => import("./table.js"), []);
  return html`<${answer?.Table ?? (problem ? NotLoaded : Laying)} ...${props} />`;
}
