// The referee's tablet: the bout or the game in hand, or else the map, and the panels for running the day.
import { useRemembered } from "../../memory.js";
import { People } from "../../officials/people.js";
import { Seats } from "../../officials/seats.js";
import { Meeting } from "../../season/meeting.js";
import { resting } from "../../season/next-meeting.js";
import { BeforeTheFinal, PhonesSwitch } from "../../tablet/offer.js";
import { html, useLayoutEffect, useState } from "../../ui/preact.js";
import { mountScreen } from "../../ui/screen.js";
import { Bar } from "./bar.js";
import { Board } from "./board.js";
import { Bout } from "./bout.js";
import { Limits } from "./limits.js";
import { NextStep } from "./next-step.js";
import { Prizes } from "./prizes.js";
import { useField } from "./scored/field.js";
import { Game } from "./scored/game.js";
import { LateCounts } from "./scored/late.js";
import { GameCorrection } from "./scored/results.js";
import { Round } from "./scored/round.js";
import { TimeUp } from "./scored/time-up.js";
import { Timeline } from "./timeline.js";

/** @typedef {import("./scored/field.js").ScoredGame} ScoredGame */
/**
 * @typedef {import("../../ui/screen.js").ScreenProps & {secrets: boolean, field: ReturnType<typeof useField>,
 *   onCorrect: (game: ScoredGame, more?: import("./scored/pad.js").Counts) => void}} PanelProps
 */

/** @param {PanelProps["view"]} view */
const hasGames = (view) => view.status === "playing" && view.calls.length > 0;

/** @param {PanelProps} props */
function Field(props) {
  const { view, field } = props;
  if (resting(view)) return html`<${Meeting} view=${view} />`;
  if (view.bout) return html`<${Bout} key=${view.bout.id} ...${props} bout=${view.bout} />`;
  if (field.call) return html`<${Game} key=${field.call.game.id} ...${props} call=${field.call} />`;
  return html`<${Board} ...${props} Main=${view.revealed ? Prizes : hasGames(view) ? Round : undefined} />`;
}

/** @type {Record<string, (props: PanelProps) => unknown>} */
const PANELS = { Field, Map: Board, Timeline, People, Links: Seats, Pace: Limits };

/** @param {import("../../ui/screen.js").ScreenProps} props */
function Referee(props) {
  const [chosen, setTab] = useRemembered("referee-tab", "Field");
  const [secrets, setSecrets] = useState(false);
  const field = useField(props);
  // It is held here, as the panel beneath it changes by itself when the plans end.
  const [correcting, setCorrecting] = useState(/** @type {object | null} */ (null));
  /** @type {PanelProps["onCorrect"]} */
  const correct = (game, more) => setCorrecting({ game, more });
  // With nothing to play, the field's own panel is the map.
  const tabs = Object.keys(PANELS).filter(
    (name) => name !== "Map" || props.view.bout || hasGames(props.view) || resting(props.view),
  );
  const tab = tabs.includes(chosen) ? chosen : "Field";
  useLayoutEffect(() => setTab(tab), [tab]);
  /** @param {number} number */
  function showField(number) {
    field.choose(number);
    setTab("Field");
  }
  return html`<div class="referee">
    <${Bar}
      view=${props.view}
      pending=${props.pending}
      call=${field.call}
      tabs=${tabs}
      tab=${tab}
      onTab=${setTab}
      secrets=${secrets}
      onSecrets=${setSecrets}
    />
    ${tab === "Links" && html`<${PhonesSwitch} ...${props} />`}
    ${tab === "Field" && html`<${BeforeTheFinal} ...${props} />`}
    <${TimeUp} ...${props} field=${field} inSight=${tab === "Field" && field.call} onShow=${showField} />
    <${LateCounts} view=${props.view} onCorrect=${correct} />
    <main class="referee-${tab.toLowerCase()}">
      <${PANELS[tab]} ...${props} secrets=${secrets} field=${field} onCorrect=${correct} />
    </main>
    <${NextStep} ...${props} field=${field} tab=${tab} onTab=${setTab} />
    ${correcting &&
      html`<${GameCorrection} ...${props} ...${correcting} onClose=${() => setCorrecting(null)} />`}
  </div>`;
}

mountScreen(Referee);
