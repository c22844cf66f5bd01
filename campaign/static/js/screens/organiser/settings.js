// Before the start: the rules in a few lines, and what the day is likely to be like under them.
import { call } from "../../api.js";
import { recall } from "../../memory.js";
import { Forecast } from "../../planner/forecast.js";
import { ProgressBar, useProgress } from "../../planner/progress.js";
import { duration } from "../../planner/words.js";
import { useQuery } from "../../query.js";
import { minutesIn } from "../../season/dates.js";
import { html } from "../../ui/preact.js";
import { counted } from "../../ui/words.js";

/** @typedef {import("../../types.js").View} View */

/** @type {Record<string, string>} */
const GAMES = {
  field: "a game on the field",
  duel: "a duel",
  knockout: "one game",
  dice: "dice",
  paperweight: "Paperweight",
  naval: "Paper Ships",
  tigers: "Paper Tigers",
};

/** @param {unknown[]} parts Those that are false are left out. */
const sentences = (...parts) => parts.flatMap((part) => (part ? [`${part}.`] : [])).join(" ");

/** @param {View["rules"]} rules */
const ofScoredGames = ({ bout_minutes, fields = 1, taggers, sides }) =>
  sentences(
    `Everybody plays games${bout_minutes ? ` of ${counted(bout_minutes, "minute")}` : ""}`,
    `${counted(fields, "field")}, ${taggers ? `${taggers} taggers` : "a tagger each"}, and ${sides} teams in each game`,
    "A game’s winner takes its main battle, and gets +3 in the others, where the higher total wins",
  );

/** @param {View["rules"]} rules */
const ofBouts = ({
  game = "field",
  game_name,
  simple,
  unit_size,
  taggers,
  bout_minutes,
  hold_minutes,
  sea_game,
  dice_up_to,
}) =>
  sentences(
    `Each bout is settled by ${game_name ?? GAMES[game]}, ${unit_size ? `${unit_size} a side` : "in whole teams"}`,
    !unit_size && taggers && `Two sides share ${taggers} taggers`,
    simple && "This is the simple version",
    !simple && game === "field" && bout_minutes && `It lasts at most ${counted(bout_minutes, "minute")}`,
    !simple && game === "field" && hold_minutes && `A Defending unit holds for ${hold_minutes}`,
    sea_game && `Across sea routes it is ${GAMES[sea_game]}`,
    dice_up_to && `Dice decide for a side of up to ${dice_up_to}`,
  );

const BATTLES = { classic: ofBouts, everybody: ofScoredGames };

/** @param {View} view */
function linesOf({ rules, format, season }) {
  const { rounds, minutes, units = 0, ghosts, fog, together, phones, decision_seconds, win_points } = rules;
  const limits = (
    season
      ? [counted(season.count, "meeting")]
      : [rounds && counted(rounds, "round"), minutes && duration(minutes)]
  ).filter(Boolean);
  return {
    Battles: BATTLES[format.id](rules),
    Orders: sentences(
      `${together ? "Teams plan together" : "Teams take turns"}, ${phones ? "by phone" : "at one tablet"}`,
      phones && decision_seconds && `They have ${decision_seconds} seconds to decide`,
    ),
    Armies: sentences(
      `${counted(units, "unit")} a team${ghosts ? `, and ${counted(ghosts, "ghost")}` : ""}`,
      fog ? "Fog hides their strength" : "There is no fog",
    ),
    "The end": sentences(
      limits.length ? `After ${limits.join(" or ")}` : "There is no limit",
      win_points
        ? `A territory is worth 1 point, and a win is worth ${win_points}`
        : "The most territories win",
      rules.final &&
        `${season ? "Each meeting’s" : "The"} last round is a Final, and the team with more points starts it ahead`,
    ),
  };
}

/** @param {{view: View}} props */
export function Settings({ view }) {
  const { id, rules, format, teams } = view;
  /** @returns {Promise<import("../../types.js").Shapes["PlannerDefaults"]>} */
  const ask = () => call("GET", `/planner/?planning=${id}`);
  const usual = useQuery(ask, []).answer?.formats.find((each) => each.format.id === format.id);
  const assumed = { remedies: usual?.remedies, ...recall(`assumptions-${id}`, {}) };
  /** @type {import("../../planner/progress.js").Progress<import("../../types.js").Shapes["Forecast"]>} */
  const answer = useProgress(usual ? "forecast/" : null, {
    body: assumed,
    about: view.version,
    settle: 300,
    every: 300,
  });
  return html`<section class="part stack">
    <h2>Rules and forecast</h2>
    <div class="lobby-split is-even">
      <dl class="reasons lobby-rules">
        ${Object.entries(linesOf(view)).map(([title, text]) => html`<dt>${title}</dt><dd>${text}</dd>`)}
      </dl>
      <div
        class="planner panel stack"
        role="group"
        aria-label="Forecast"
        aria-busy=${answer.done < answer.total}
      >
        <${ProgressBar} answer=${answer} label="Forecast" />
        ${answer.problem && html`<p class="banner">${answer.problem}</p>`}
        <div class="figures">
          ${answer.result &&
            html`<${Forecast}
              forecast=${answer.result}
              limit=${minutesIn(view.season?.meetings, rules)}
              format=${format}
              teams=${teams}
            />`}
        </div>
        <p class="muted small">
          From simulation, and not yet calibrated on real events.
          ${assumed.remedies && " It counts on the referee taking the Pace tab’s advice."}
        </p>
      </div>
    </div>
  </section>`;
}
