// A venue's mark. Its styles are in css/mark.css, and templates/paper/mark.html is the same for print.
import { call } from "../api.js";
import { useQuery } from "../query.js";
import { useFittedType } from "../show/fit.js";
import { html } from "../ui/preact.js";

/** @typedef {import("../types.js").Shapes} Shapes */

/**
 * The venue whose campaign this is, if any. It is asked for again at the start and at the end.
 * @param {import("../types.js").View} view @returns {Shapes["Hosting"] | null | undefined}
 */
export const useVenue = ({ status, erasures }) =>
  useQuery(() => call("GET", "venue/"), [status, erasures]).answer?.venue;

/** @param {{mark: Shapes["MarkView"]}} props */
export const Mark = ({ mark: { name, contact, logo } }) =>
  html`<p class="venue-mark" data-fit>
    ${logo && html`<img src=${logo} alt=${name ? "" : "The venue’s logo"} />`}
    <span><strong class="display"><bdi>${name}</bdi></strong> <bdi>${contact}</bdi></span>
  </p>`;

/** @param {{view: import("../types.js").View}} props */
export function CampaignMark({ view }) {
  const mark = useVenue(view)?.mark;
  useFittedType();
  return mark && html`<${Mark} mark=${mark} />`;
}
