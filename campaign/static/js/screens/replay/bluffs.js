// The bluffs: as a list to jump by, and pointed out where they happen.
import { Icon } from "../../ui/icons.js";
import { html } from "../../ui/preact.js";
import { TeamMark } from "../../ui/team.js";

/** A bluff, and the frame that it is in. @typedef {import("../../types.js").Shapes["Bluff"] & {at: number}} Bluff */

/** @type {Record<Bluff["kind"], [string, import("../../ui/icons.js").IconName]>} */
const KINDS = {
  ghost: ["Ghost", "ghost"],
  scare: ["Scared off", "ghost"],
  called: ["Bluff called", "ghost"],
  stale: ["Stale sighting", "eye"],
  surprise: ["Surprise", "eye"],
};
/** A longer list moves along with the replay, a page at a time. */
const PAGE = 100;

/** @param {{bluff: Bluff}} props */
export const BluffNote = ({ bluff: { kind, team, text } }) =>
  html`<span class="bluff">
    <b><${TeamMark} color=${team} /> ${KINDS[kind][0]}</b> ${text}
  </span>`;

/** @param {{bluffs: Bluff[], at: number, onPick: (at: number) => void}} props */
export function BluffList({ bluffs, at, onPick }) {
  const passed = Math.max(0, bluffs.filter((bluff) => bluff.at <= at).length - 1);
  const first = passed - (passed % PAGE);
  return html`<section class="stack">
    <h2>Bluffs <span class="muted">${bluffs.length}</span></h2>
    ${!bluffs.length &&
      html`<p class="muted">
        Nobody was fooled: no team used a decoy unit, or changed a unit's strength after a rival had seen it.
      </p>`}
    <ol class="bluffs plain">
      ${bluffs.slice(first, first + PAGE + 1).map(
        (bluff) => html`<li>
          <button type="button" aria-current=${bluff.at === at} onClick=${() => onPick(bluff.at)}>
            <${BluffNote} bluff=${bluff} />
          </button>
        </li>`,
      )}
    </ol>
  </section>`;
}

/** Rings on the map. @param {{bluffs: Bluff[], chart: import("../../types.js").Chart}} props */
export const BluffRings = ({ bluffs, chart }) =>
  chart.territories.map(({ id, x, y }) => {
    const bluff = bluffs.find(({ territory }) => territory === id);
    const spot = { left: `${(100 * x) / chart.width}%`, top: `${(100 * y) / chart.height}%` };
    return (
      bluff && html`<span class="bluff-ring" style=${spot}><${Icon} name=${KINDS[bluff.kind][1]} /></span>`
    );
  });
