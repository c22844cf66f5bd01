// The bar along the top. It is there on every panel, so the horn sounds from here.
import { send } from "../../live.js";
import { when } from "../../season/dates.js";
import { resting } from "../../season/next-meeting.js";
import { useClock } from "../../ui/clock.js";
import { useHorn, useSound } from "../../ui/horn.js";
import { Icon } from "../../ui/icons.js";
import { classes, html } from "../../ui/preact.js";
import { Peek } from "./secrets.js";
import { soundedHere, useFieldClock, useTimeOfDay } from "./timing.js";

/** @typedef {import("../../types.js").View} View */

/**
 * @param {{view: View, pending: import("../../types.js").Command[], tabs: string[], tab: string,
 *   onTab: (tab: string) => void, secrets: boolean, onSecrets: (shown: boolean) => void,
 *   call?: View["calls"][number]}} props `call` is the scored game that this tablet runs.
 */
export function Bar({ view, pending, call, tabs, tab, onTab, secrets, onSecrets }) {
  const id = call?.game.id ?? view.bout?.id;
  useTimeOfDay(id);
  const clock = useFieldClock(id, call?.clock ?? view.clocks.bout, pending);
  const onBreak = view.clocks.paused && view.status === "playing";
  const audible = useSound();
  const away = tab !== "Field" && !resting(view) && id;
  return html`
    <header class=${classes("referee-bar", onBreak && "is-break")}>
      <h1 class="visually-hidden">Referee: ${view.name}</h1>
      ${clocksToSound(view, id).map(
        ({ id, clock }) => html`<${Horn} key=${id} id=${id} clock=${clock} pending=${pending} />`,
      )}
      <nav aria-label="Panels">
        ${tabs.map(
          (name) => html`<button
            key=${name}
            class="referee-tab"
            aria-current=${name === tab && "page"}
            onClick=${() => onTab(name)}
          >
            ${name}
            ${name === "Field" &&
              away &&
              html`
                ${" "}<span class=${classes("referee-badge numeric", clock.over && "is-over")}>
                  ${clock.started ? clock.text : call ? "Game" : "Bout"}
                </span>
              `}
          </button>`,
        )}
      </nav>
      <div class="row">
        <${CampaignClock} view=${view} />
        <${Peek} view=${view} held=${secrets} onHold=${onSecrets} />
      </div>
    </header>
    ${!audible &&
      clock.running &&
      html`<p class="banner danger notice" role="status">
        <${Icon} name="sound" />
        <strong class="grow">The horn cannot sound until you tap this screen.</strong>
        <button class="button">Turn the sound on</button>
      </p>`}
  `;
}

/** @param {View} view @param {number | undefined} shown */
function clocksToSound(view, shown) {
  if (view.bout) return [{ id: view.bout.id, clock: view.clocks.bout }];
  return soundedHere(view, shown).map(({ game, clock }) => ({ id: game.id, clock }));
}

/** @param {{id: number, clock: View["clocks"]["bout"], pending: import("../../types.js").Command[]}} props */
function Horn({ id, clock, pending }) {
  useHorn(useFieldClock(id, clock, pending));
  return null;
}

/** @param {{view: View}} props */
function CampaignClock({ view: { clocks, round, rules, status, season } }) {
  const { text, left, over } = useClock(clocks.campaign);
  if (status !== "playing") return null;
  if (season && !season.open) {
    return html`<p class="referee-round small">
      <span>Next meeting</span>
      <strong>${when(season.meeting.starts)}</strong>
    </p>`;
  }
  return html`
    <p class="referee-round small numeric">
      <span role="status">
        ${clocks.paused ? "On a break" : `Round ${round}${rules.rounds ? ` of ${rules.rounds}` : ""}`}
      </span>
      <strong>${over ? "Time is up" : `${text} ${left === null ? "played" : "left"}`}</strong>
    </p>
    <button
      class="button"
      onClick=${() => send({ type: clocks.paused ? "resume" : "pause" })}
      aria-label=${clocks.paused ? "Resume the campaign" : "Break: stop every clock"}
    >
      <${Icon} name=${clocks.paused ? "play" : "pause"} />
      ${clocks.paused ? "Resume" : "Break"}
    </button>
  `;
}
