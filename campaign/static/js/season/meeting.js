// The officials' panel for a season: opening and closing a meeting, and changing those to come.
import { send } from "../live.js";
import { ConfirmButton } from "../officials/confirm.js";
import { submitted } from "../officials/fields.js";
import { useAction } from "../officials/host.js";
import { useClock } from "../ui/clock.js";
import { Dialog } from "../ui/controls.js";
import { html, useState } from "../ui/preact.js";
import { TeamName } from "../ui/team.js";
import { CheckIn } from "./check-in.js";
import { when } from "./dates.js";
import { meetingName, ordersClose, resting } from "./next-meeting.js";
import { Schedule } from "./schedule.js";
import { Winners } from "./winners.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {{view: View, season: NonNullable<View["season"]>}} Props */

const MORE_MINUTES = 15;

/** Nothing at all for a campaign of one day. @param {{view: View}} props */
export function Meeting({ view }) {
  const [editing, setEditing] = useState(false);
  const { season } = view;
  if (!season || view.status === "finished") return null;
  return html`<section class="meeting panel stack" aria-label="Meeting">
    <header class="row wrap">
      <div class="grow">
        <p class="eyebrow">${season.open ? "Under way" : "Next meeting"}</p>
        <h2>${meetingName(season)} <span class="muted">· ${when(season.meeting.starts)}</span></h2>
      </div>
      ${resting(view) &&
        season.number > 1 &&
        html`<${Reopen} key=${season.number} meeting=${season.number - 1} />`}
      <button class="button" onClick=${() => setEditing(true)}>Change the meetings</button>
    </header>
    ${season.closed && html`<p class="meeting-closed" role="status">${season.closed}</p>`}
    <${Winners} view=${view} />
    ${view.status === "setup"
      ? html`<p>
          Start the campaign${view.rules.together && " now, and the leaders can plan from home"}. The clocks
          wait until you check the players in and open the meeting.
        </p>`
      : html`<${season.open ? Open : Awaited} key=${season.number} view=${view} season=${season} />`}
    ${editing && html`<${Editor} view=${view} season=${season} onClose=${() => setEditing(false)} />`}
  </section>`;
}

/** @param {{meeting: number}} props */
const Reopen = ({ meeting }) =>
  html`<${Confirmed}
    label="Reopen meeting ${meeting}"
    verb="Reopen it"
    command=${{ type: "open_meeting", meeting }}
  >
    Its clock runs on from where it stopped, and those who were there at its end are checked in again.
  <//>`;

/** @param {Props} props */
const Awaited = ({ view, season }) =>
  html`
    ${season.from_home
      ? html`<div class="banner row wrap">
          <p class="grow">${ordersClose(season)} ${view.waiting_text}</p>
          <${Confirmed} label="End the plans now" verb="Carry out the plans" command=${{ type: "end_plans" }}>
            The leaders can give no more orders from home, and their plans are carried out as they stand.
          <//>
        </div>`
      : view.games.length > 0 && html`<${Fixtures} view=${view} />`}
    <${CheckIn}
      view=${view}
      action="Open meeting ${season.number}"
      onSaved=${() => send({ type: "open_meeting", meeting: season.number })}
    />
  `;

/** @param {{view: View}} props */
const Fixtures = ({ view }) =>
  html`<details>
    <summary>The plans are carried out: see the fixtures</summary>
    <ul class="plain stack">
      ${view.calls
        .filter(({ game }) => !game.scores)
        .map(
          ({ game }) => html`<li class="row wrap">
            <b>Game ${game.heat}, field ${game.field}</b>
            ${view.teams
              .filter(({ color }) => game.teams.includes(color))
              .map((team) => html`<${TeamName} ...${team} />`)}
          </li>`,
        )}
      ${view.stakes.map(({ text }) => html`<li>${text}</li>`)}
    </ul>
  </details>`;

/** @param {Props} props */
function Open({ view, season: { number, meeting, next } }) {
  const { text, over, run } = useClock(view.clocks.campaign);
  const minutes = Math.max(meeting.minutes, Math.ceil(run / 60)) + MORE_MINUTES;
  const adding = useAction();
  // If the meeting has closed by the time that this arrives, it must not change the next one.
  const extend = () => adding.run(() => send({ type: "change_rules", minutes }, { exact: true }));
  const [had, end] = [
    view.finals.some((won) => won.meeting === number),
    next ? "The meeting closes" : "The season ends",
  ];
  const withFinal = view.rules.final && !had;
  const close = { type: "close_meeting", meeting: number };
  return html`
    <p>
      <b class="numeric">${over ? "Time is up." : `${text} left.`}</b>${" "}
      ${withFinal
        ? `${end} with its Final.`
        : (next || !view.rules.final) && `${end} by itself, after the last round that fits.`}
    </p>
    <div class="row wrap">
      <button class="button" aria-disabled=${adding.busy} onClick=${extend}>
        Add ${MORE_MINUTES} minutes
      </button>
      ${next
        ? html`<${Confirmed} label="Close the meeting" verb="Close it" command=${close}>
            ${withFinal && "It has had no Final, so nobody wins it. "}The clocks stop, and play goes on at the
            next meeting: ${when(next.starts)}.
          <//>`
        : html`<${Confirmed} label="End the season" verb="End it" command=${close}>
            This is the last meeting. Open plans and unsettled battles are dropped, and the leading team wins.
          <//>`}
      <${Confirmed} label="Opened by mistake" verb="Put it back" command=${{ ...close, by_mistake: true }}>
        If no game has been played yet, meeting ${number} is still to come, and nobody has attended it.
      <//>
    </div>
  `;
}

/** @param {{label: string, verb: string, command: import("../types.js").Command, children?: unknown}} props */
const Confirmed = ({ label, verb, command, children }) =>
  html`<${ConfirmButton} label=${label} title="${label}?" actions=${{ [verb]: () => send(command) }}>
    <p>${children}</p>
  <//>`;

/** @param {Props & {onClose: () => void}} props */
function Editor({ view, season, onClose }) {
  const [meetings, setMeetings] = useState(season.meetings);
  const [replaces, setRead] = useState(season.meetings);
  const save = async () => (await send({ type: "set_meetings", meetings, replaces })) && onClose();
  const startAgain = () => [setRead, setMeetings].forEach((set) => set(season.meetings));
  return html`<${Dialog} title="Meetings" wide onClose=${onClose}>
    <form class="stack" onSubmit=${submitted(save)}>
      ${JSON.stringify(replaces) !== JSON.stringify(season.meetings) &&
        html`<div class="banner row wrap" role="status">
          <p class="grow">Somebody else has just changed the meetings. Saving adds your changes to theirs.</p>
          <button type="button" class="button" onClick=${startAgain}>Start again from theirs</button>
        </div>`}
      <${Schedule}
        meetings=${meetings}
        rules=${view.rules}
        format=${view.format}
        closed=${season.number - 1}
        held=${season.number - Number(!season.open)}
        onChange=${setMeetings}
      />
      <button class="button primary">Save the meetings</button>
    </form>
  <//>`;
}
