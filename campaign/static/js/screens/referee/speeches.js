// What the referee reads aloud between the games.
import { birthdayWish } from "../../ui/players.js";
import { html } from "../../ui/preact.js";
import { placeName } from "../../ui/words.js";
import { teamsSpoken } from "./prompt.js";

/** @typedef {import("../../types.js").View} View */
/** @typedef {import("../../types.js").Chart} Chart */

export const SAFETY = "No touching and no climbing, and stop when you hear the horn.";
const HOW_IT_GOES = {
  classic: "Move your units on the map. When two meet, their players fight it out on the field.",
  everybody:
    "Move into enemy land to attack it. Then we all play a game, and its winner takes the main battle.",
};
/** Of the lesser battles' commanders, the referee names this many. The screens name them all. */
const MOST_CREDITS = 3;
const MOST_GREETED = 3;
const PLACES = ["second", "third", "fourth", "fifth", "sixth"];

/** @param {View} view */
function welcome(view) {
  const colors = view.teams.map(({ color }) => color);
  const teams = colors.length > MOST_GREETED ? "everybody" : teamsSpoken(view, colors);
  const final = view.rules.final && "The last game is the Final, and decides the day. ";
  return html`Welcome, ${teams}! ${birthdayWish(view)} ${HOW_IT_GOES[view.format.id]} ${final}${SAFETY}`;
}

/**
 * What has just happened, and what these teams must now decide.
 * @param {View} view @param {Chart} chart @param {string[]} asked
 */
export function callToDecide(view, chart, asked) {
  const opening = view.round === 1 && !view.battle && (view.planning || view.turn === view.order[0]);
  const news = opening ? welcome(view) : results(view, chart);
  return html`${news} ${view.planning ? callToPlan(view) : question(view, chart, asked)}`;
}

/** Who won the last round's games, and with them the main battles. @param {View} view @param {Chart} chart */
function results(view, chart) {
  if (view.last_final) return view.last_final.why;
  const { games = [], battles = [] } = view.last_round ?? {};
  const { credits } = view.parts;
  const won = games.map(({ id, why }) => {
    const { winner, owner, territory = "" } = battles.find(({ game }) => game === id) ?? {};
    const place = html`<bdi>${placeName(chart, territory)}</bdi>`;
    const prize =
      winner && html`${teamsSpoken(view, [winner])} ${winner === owner ? "held" : "took"} ${place}.`;
    return html`${why} ${credits[territory] ?? prize}${" "}`;
  });
  const others = battles.flatMap(({ game, territory }) => (!game && credits[territory]) || []);
  return html`${won}${others.slice(0, MOST_CREDITS).join(" ")}`;
}

/** @param {View} view */
function callToPlan(view) {
  const pickers = [...new Set(view.picks.map(({ team }) => team))];
  const pick =
    pickers.length > 0 &&
    html`${" "}${teamsSpoken(view, pickers)} pick the main battle with their first attack.`;
  return html`Leaders, plan round ${view.round}.${pick}`;
}

/** @param {View} view @param {Chart} chart @param {string[]} asked */
function question(view, chart, asked) {
  const place = html`<bdi>${placeName(chart, view.battle?.territory)}</bdi>`;
  /** @type {Record<string, unknown>} */
  const questions = {
    stance: html`you are attacked in ${place}! Stand, or retreat?`,
    send: html`choose your unit for ${place}, in secret.`,
    fall_back: html`choose where to fall back from ${place}.`,
    regroup: html`you have won ${place}! Regroup your units.`,
  };
  return html`${teamsSpoken(view, asked)}, ${questions[view.decisions[0].for] ?? "it is your turn."}`;
}

/** From the last place up to the winners. @param {View} view */
export function placesSpeech(view) {
  const places = [...new Set(view.places.map(({ place }) => place))].reverse();
  const sentences = places.map((place) => {
    const teams = view.places.filter((one) => one.place === place).map(({ team }) => team);
    const words = place > 1 ? `In ${PLACES[place - 2]} place:` : "And the winners are…";
    return html`${words} ${teamsSpoken(view, teams)}!${" "}`;
  });
  return html`${sentences}Thank you all for playing. ${birthdayWish(view)}`;
}
