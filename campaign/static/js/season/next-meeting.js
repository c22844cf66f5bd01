// What every screen says between a season's meetings.
import { html } from "../ui/preact.js";
import { when } from "./dates.js";

/** @typedef {import("../types.js").View} View */

/** The season, while it waits for its next meeting. @param {View} view */
export const resting = ({ season, status }) =>
  season && !season.open && status === "playing" ? season : null;

/** @param {NonNullable<View["season"]>} season */
export const meetingName = ({ number, count }) => `Meeting ${number} of ${count}`;

/** How long the leaders can plan from home, while they can. @param {NonNullable<View["season"]>} season */
export const ordersClose = ({ from_home, orders_due }) =>
  from_home && (orders_due ? `Orders close ${when(orders_due)}.` : "Orders are open until the meeting.");

/** For a team's phone. @param {{view: View}} props */
export function NextMeeting({ view }) {
  const season = resting(view);
  if (!season) return null;
  return html`<section class="leader-news" role="status" aria-label="Next meeting">
    <p class="grow">
      ${!view.last_final && season.closed && html`${season.closed}<br />`}
      <b>Next meeting:</b> ${when(season.meeting.starts)}
      ${season.from_home && html`<br />${ordersClose(season)}`}
    </p>
  </section>`;
}
