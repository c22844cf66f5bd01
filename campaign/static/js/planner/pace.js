// For the referee: when the campaign will finish at today's pace, and what would keep it to time.
import { call } from "../api.js";
import { send } from "../live.js";
import { resting } from "../season/next-meeting.js";
import { counted } from "../ui/words.js";
import { classes, html, useEffect, useState } from "../ui/preact.js";
import { duration } from "./words.js";

/** @typedef {import("../types.js").View} View */
/** @typedef {import("../types.js").Shapes["Outlook"]} Outlook */

const REFRESH = 20_000;

/** The latest outlook of a campaign in play. @param {View} view */
export function useOutlook({ status, round, turn, bout, games, rules, clocks, season }) {
  const [outlook, setOutlook] = useState(/** @type {Outlook | null} */ (null));
  const over = games.filter((game) => game.scores).length;
  useEffect(() => {
    if (status !== "playing") return setOutlook(null);
    let wanted = true;
    // A lost link has its own banner, and the last outlook is better than none.
    const ask = () =>
      call("GET", "pace/").then(
        (found) => wanted && setOutlook(found),
        () => {},
      );
    const timer = setInterval(ask, REFRESH);
    ask();
    return () => ((wanted = false), clearInterval(timer));
  }, [status, round, turn, bout?.id, over, clocks.paused, JSON.stringify([rules, season])]);
  return outlook;
}

/**
 * The time of day at a reading of the campaign clock, if nobody pauses it.
 * @param {Outlook} outlook
 * @param {number} minutes
 */
export const timeOfDay = ({ now }, minutes) =>
  new Date(Date.now() + 60_000 * (minutes - now)).toLocaleTimeString([], {
    hour: "numeric",
    minute: "2-digit",
  });

/** @param {NonNullable<Outlook["season"]>} props */
const RestOfSeason = ({ rounds, last_round }) =>
  rounds.length > 0 &&
  html`<p>
    At this pace the season ends with round ${last_round}, after ${counted(rounds.length, "more meeting")}.
  </p>`;

/** @param {{view: View}} props */
export function Pace({ view }) {
  const outlook = useOutlook(view);
  if (!outlook) return null;
  const { finish, limit, verdict, remedies, measured_bouts: measured } = outlook;
  const { game: noun, games: nouns, head_counts: bouts } = view.format;
  const unless = bouts ? ", unless a team is wiped out first" : "";
  const turn = bouts ? `, and a turn ${outlook.turn_minutes.toFixed(1)} min` : "";
  const off = finish && limit ? duration(Math.abs(finish.minutes - limit)) : "";
  const rest = outlook.season && html`<${RestOfSeason} ...${outlook.season} />`;
  if (finish && resting(view)) {
    return html`<section class="pace panel stack" aria-label="Expected finish">
      <h2>The next meeting</h2>
      <p>
        It should hold ${counted(finish.round - view.round + 1, "round")}, in ${duration(finish.minutes)}.
      </p>
      ${rest}
    </section>`;
  }
  return html`<section class="pace panel stack" aria-label="Expected finish">
    <h2>Expected finish</h2>
    ${finish
      ? html`
          <p class="row wrap">
            <strong class="display">${timeOfDay(outlook, finish.minutes)}</strong>
            ${verdict &&
              html`<span
                class=${classes("chip", verdict === "late" && "danger", verdict === "on_time" && "good")}
              >
                ${verdict === "on_time" ? "On time" : `${off} ${verdict}`}
              </span>`}
          </p>
          <p>
            With round ${finish.round}, in about ${duration(finish.minutes - outlook.now)}
            ${unless}.
          </p>
        `
      : html`<p>There is no limit of rounds or minutes, so play goes on until a team wins.</p>`}
    ${remedies.map(
      ({ label, command, finish }, place) => html`<button
        key=${label}
        class=${classes("button remedy", !place && "is-first")}
        onClick=${() => send(command)}
      >
        <span>${label}</span> <span class="small">ends ${timeOfDay(outlook, finish.minutes)}</span>
      </button>`,
    )}
    ${rest}
    <p class="muted small">
      A ${noun} with its changeover takes about ${duration(outlook.bout_minutes)}
      ${turn}.
      ${` The figure follows the ${nouns} as they are played: ${measured || "none"} so far today.`}
    </p>
  </section>`;
}
