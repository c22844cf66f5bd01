// The organiser's screen: the lobby before the start, and the controls during play and after it.
import { send } from "../../live.js";
import { KeepRecordsTile, Records } from "../../members/who.js";
import { CampaignDeck } from "../../missions/campaign-deck.js";
import { Masthead } from "../../officials/host.js";
import { People } from "../../officials/people.js";
import { Seats } from "../../officials/seats.js";
import { Meeting } from "../../season/meeting.js";
import { html, useEffect } from "../../ui/preact.js";
import { mountScreen } from "../../ui/screen.js";
import { ParentsPicture } from "../../venue/parents.js";
import { CampaignActions, PrintLinks } from "./actions.js";
import { Opening } from "./opening.js";
import { Progress } from "./progress.js";
import { Settings } from "./settings.js";

/** @param {import("../../ui/screen.js").ScreenProps} props */
function Lobby({ view, chart }) {
  useEffect(() => void (document.title = `${view.name} · Laser/WAR`), [view.name]);
  const start = () => send({ type: "start" });
  return html`<div class="page lobby-page">
    <${Masthead} />
    <main class="stack">
      <div class="row wrap spread lobby-title">
        <div class="grow">
          <p class="eyebrow">
            ${view.status === "setup" ? "Lobby" : "Organiser’s desk"} · <bdi>${chart.name}</bdi>
          </p>
          <h1><bdi>${view.name}</bdi></h1>
        </div>
        ${view.status === "setup" &&
          html`
            <a class="button large" href="/new/?campaign=${view.id}">Change details</a>
            <button class="button primary large" onClick=${start}>Start the campaign</button>
          `}
      </div>
      <${Meeting} view=${view} />
      ${view.season && html`<${KeepRecordsTile} view=${view} />`}
      ${view.status !== "setup" && html`<${Progress} view=${view} chart=${chart} />`}
      ${view.revealed && html`<${ParentsPicture} view=${view} chart=${chart} />`}
      ${view.status === "finished" && html`<${CampaignActions} view=${view} />`}
      <section class="part stack">
        <h2>${view.rules.phones ? "Get everybody connected" : "Get the tablet connected"}</h2>
        ${!view.rules.phones &&
          html`<p class="banner">
            The leaders share the referee’s tablet, so its code is the only one that you need. It is passed to
            each team in turn.
          </p>`}
        <${Seats} view=${view} />
      </section>
      ${view.status === "setup" && html`<${Settings} view=${view} />`}
      ${view.status === "setup" && html`<${Opening} view=${view} chart=${chart} />`}
      ${!view.format.head_counts && view.status !== "finished" && html`<${CampaignDeck} view=${view} />`}
      <section class="part stack"><h2>People</h2><${People} view=${view} /></section>
      <${Records} view=${view} />
      <${PrintLinks} format=${view.format} />
      ${view.status !== "finished" && html`<${CampaignActions} view=${view} />`}
    </main>
  </div>`;
}

mountScreen(Lobby);
