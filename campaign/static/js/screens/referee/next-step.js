// Leads the referee through everything between the games, from the welcome to the prize-giving.
import { page } from "../../api.js";
import { button } from "../../command/parts.js";
import { send } from "../../live.js";
import { awaitsReveal, RevealButton } from "../../officials/reveal.js";
import { resting } from "../../season/next-meeting.js";
import { teamsAsked } from "../../tablet/holder.js";
import { PassTheTablet } from "../../tablet/offer.js";
import { birthdayWish } from "../../ui/players.js";
import { classes, html } from "../../ui/preact.js";
import { Prompt, teamsSpoken } from "./prompt.js";
import { callToDecide, placesSpeech, SAFETY } from "./speeches.js";

/** @typedef {import("./main.js").PanelProps & {tab: string, onTab: (tab: string) => void}} Props */
/** @typedef {import("./prompt.js").Step} Step */

/** On the Field panel, a bout or a game has a prompt of its own. @param {Props} props */
export function NextStep(props) {
  if (props.tab === "Field" && inHand(props)) return null;
  const { action, ...words } = step(props);
  return html`<aside class="next-step" aria-label="What to do next">
    <div class="next-step-words" aria-live="polite" tabindex="0"><${Prompt} ...${words} /></div>
    ${action}
  </aside>`;
}

/** On one tablet, a bout at a table is played by passing it round. @param {Props} props */
function inHand({ view, field }) {
  const passing = !view.rules.phones && view.table && teamsAsked(view).length > 0;
  return !resting(view) && !passing && (view.bout ?? field.call);
}

/** @param {Props} props @param {string} label @param {string} panel */
const goTo = ({ tab, onTab }, label, panel) =>
  tab !== panel && button(label, "arrow", () => onTab(panel), "primary large");

/** @param {Props} props @returns {Step} */
function step(props) {
  const { view, field } = props;
  const back = goTo(props, "Back to the field", "Field");
  if (view.status === "setup") return beforeTheStart(props);
  if (view.status === "finished") return awaitsReveal(view) ? beforeReveal(props) : prizeGiving(props);
  if (resting(view)) return { ...betweenMeetings(props), action: back };
  if (inHand(props)) return { todo: `Run the ${view.format.game} from the Field panel.`, action: back };
  if (view.clocks.paused) {
    return {
      todo: "Every clock is stopped. End the break when everybody is back.",
      say: "Break time! Put your gear down, and get a drink.",
      action: button("End the break", "play", () => send({ type: "resume" }), "primary large"),
    };
  }
  if (!field.number && view.calls.length) return { todo: "Tap the field that you are at.", action: back };
  if (teamsAsked(view).length) return whileTeamsDecide(props);
  return {
    todo: view.planning || !view.games.length ? view.waiting_text : "Wait for the other fields' scores.",
    say: "Catch your breath. We go on in a moment.",
  };
}

/** Those whose leaders have yet to scan their code. @param {Props["view"]} view @param {string[]} teams */
const unconnected = (view, teams) =>
  view.rules.phones ? teams.filter((team) => !view.joined.includes(team)) : [];

/** @param {Props} props @param {string[]} teams @returns {Step} */
const connecting = (props, teams) => ({
  todo: html`
    Let the leaders ${teams.length < 3 && html`of ${teamsSpoken(props.view, teams)}`} scan their codes. With
    no phones, tap Share this tablet, above the codes.
  `,
  action: goTo(props, "Show the codes", "Links"),
});

/** @param {Props} props @returns {Step} */
function beforeTheStart(props) {
  const { view } = props;
  const led = view.teams.map(({ color }) => color).filter((team) => !view.computers[team]);
  const missing = unconnected(view, led);
  const start =
    view.you.role === "organiser" &&
    button("Start the campaign", "play", () => send({ type: "start" }), "primary large");
  const todo = start
    ? "Gather everybody, then start the campaign."
    : "Gather everybody. Then tap Start the campaign, on the laptop that you set it up on.";
  const next = missing.length && !start ? connecting(props, missing) : { todo, action: start };
  return { ...next, say: html`Come and gather round! We start in a moment. ${birthdayWish(view)}` };
}

/** @param {Props} props @returns {Step} */
const betweenMeetings = ({ view: { last_final } }) =>
  last_final
    ? { todo: "This meeting is over. At the next, tick who has come and open it.", say: last_final.why }
    : { todo: "Tick who has come, then open the meeting.", say: `Welcome! ${SAFETY}` };

/** @param {Props} props @returns {Step} */
function whileTeamsDecide(props) {
  const { view, chart } = props;
  const asked = teamsAsked(view);
  const say = callToDecide(view, chart, asked);
  if (!view.rules.phones) {
    return {
      todo: "Read this out, then pass the tablet. To take it back, hold Referee only.",
      say,
      action: html`<${PassTheTablet} ...${props} />`,
    };
  }
  const missing = unconnected(view, asked);
  // After the first round, a team that still has no phone is being led from this tablet.
  if (missing.length && view.round === 1) return { ...connecting(props, missing), say };
  const back = goTo(props, "Back to the field", "Field");
  if (missing.length)
    return {
      todo: html`Tap Give orders for ${teamsSpoken(view, missing.slice(0, 1))}, who have no phone.`,
      say,
      action: back,
    };
  const todo = view.calls.length
    ? "Kit up the players shown. Their game appears here once the plans are in."
    : "Wait for the leaders. The next bout appears here by itself.";
  return { todo, say, action: back };
}

/** @param {Props} props @returns {Step} */
const beforeReveal = (props) => ({
  todo: "Check the last result, give any awards of your own, and gather everybody. Then tap Reveal.",
  say: "That is the end of the day's play! Hand in your gear, and come and see who has won.",
  action: goTo(props, "Check the result", "Field") || html`<${RevealButton} />`,
});

/** @param {Props} props @returns {Step} */
function prizeGiving(props) {
  const { view } = props;
  const named = view.players.length > 0;
  return {
    todo: `Read out the places and the awards.${named ? " If you have a printer, tap Certificates." : ""}`,
    say: placesSpeech(view),
    action: html`
      ${named &&
        html`<a
          class=${classes("button large", view.rules.phones && "primary")}
          href="/c/${page.campaign}/${page.seat}/certificates/"
        >
          Certificates
        </a>`}
      ${!view.rules.phones && html`<${PassTheTablet} ...${props} />`}
    `,
  };
}
