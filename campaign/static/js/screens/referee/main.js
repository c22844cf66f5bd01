// The referee's tablet: the bout in hand or else the map, and the panels for running the day.
import { recall, remember } from "../../memory.js";
import { People } from "../../officials/people.js";
import { Seats } from "../../officials/seats.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { mountScreen } from "../../ui/screen.js";
import { Bar } from "./bar.js";
import { Board } from "./board.js";
import { Bout } from "./bout.js";
import { Limits } from "./limits.js";
import { Timeline } from "./timeline.js";

/** @typedef {import("../../ui/screen.js").ScreenProps & {secrets: boolean}} PanelProps */

/** @param {PanelProps} props */
const Field = (props) =>
  props.view.bout
    ? html`<${Bout} key=${props.view.bout.id} ...${props} bout=${props.view.bout} />`
    : html`<${Board} ...${props} />`;

/** @type {Record<string, (props: PanelProps) => unknown>} */
const PANELS = { Field, Map: Board, Timeline, People, Links: Seats, Pace: Limits };

/** @param {import("../../ui/screen.js").ScreenProps} props */
function Referee(props) {
  const [chosen, setTab] = useState(() => recall("referee-tab", "Field"));
  const [secrets, setSecrets] = useState(false);
  useEffect(() => remember("referee-tab", chosen), [chosen]);
  // Between bouts the field's own panel is the map.
  const tabs = Object.keys(PANELS).filter((name) => name !== "Map" || props.view.bout);
  const tab = tabs.includes(chosen) ? chosen : "Field";
  useEffect(() => setTab(tab), [tab]);
  return html`<div class="referee">
    <${Bar}
      view=${props.view}
      pending=${props.pending}
      tabs=${tabs}
      tab=${tab}
      onTab=${setTab}
      secrets=${secrets}
      onSecrets=${setSecrets}
    />
    <main class="referee-${tab.toLowerCase()}"><${PANELS[tab]} ...${props} secrets=${secrets} /></main>
  </div>`;
}

mountScreen(Referee);
