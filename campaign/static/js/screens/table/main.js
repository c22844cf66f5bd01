// A table game on its own. A team's link plays that seat, the referee's is one device passed around,
// and the organiser's hands out the seats. With ?bout=ID, it replays a campaign's bout instead.
import { recall } from "../../memory.js";
import { TableReplay } from "../../tabletop/replay.js";
import { namesIn, Table } from "../../tabletop/table.js";
import { Wordmark } from "../../ui/controls.js";
import { html, useEffect } from "../../ui/preact.js";
import { mountScreen } from "../../ui/screen.js";
import { Lobby } from "./lobby.js";

const bout = Number(new URLSearchParams(location.search).get("bout"));

/** @param {import("../../ui/screen.js").ScreenProps} props */
function Screen({ view, pending }) {
  const { role } = view.you;
  const game = view.table?.game;
  const league = recall(`league-of-${view.id}`, "");
  useEffect(() => void (document.title = view.name), [view.name]);
  if (bout) {
    return html`<main class="table-screen">
      <${TableReplay} bout=${bout} names=${namesIn(view)} onClose=${() => location.assign("../report/")} />
    </main>`;
  }
  return html`<main class="table-screen">
    <header class="row">
      <a href="/" class="table-home" aria-label="Laser/WAR: the first page"><${Wordmark} /></a>
      <h1 class="grow truncate"><bdi>${view.name}</bdi></h1>
      ${league && html`<a class="button quiet" href="/leagues/${league}/">League</a>`}
      <a class="button quiet" href="/rules/${game}/" target="_blank">Rules</a>
    </header>
    ${role === "organiser" && view.status !== "finished"
      ? html`<${Lobby} view=${view} />`
      : html`<${Table} view=${view} pending=${pending} shared=${role === "referee"}>
          <a class="button primary" href=${league ? `/leagues/${league}/` : `/tables/?game=${game}`}>
            ${league ? "Standings" : "New game"}
          </a>
        <//>`}
  </main>`;
}

mountScreen(Screen);
