// A table game on its own. A team's link plays that seat, the referee's is one device passed around,
// and the organiser's hands out the seats. With ?bout=ID, it replays a campaign's bout instead.
import { send } from "../../live.js";
import { recall, useRemembered } from "../../memory.js";
import { TableReplay } from "../../tabletop/replay.js";
import { namesIn, Table } from "../../tabletop/table.js";
import { Wordmark } from "../../ui/controls.js";
import { html, useEffect } from "../../ui/preact.js";
import { mountScreen } from "../../ui/screen.js";
import { Lobby } from "./lobby.js";
import { Menu } from "./menu.js";

const bout = Number(new URLSearchParams(location.search).get("bout"));

/** @param {import("../../ui/screen.js").ScreenProps} props */
function Screen({ view, pending }) {
  const { role, team } = view.you;
  const game = view.table?.game;
  const league = recall(`league-of-${view.id}`, "");
  // Only the host can open a table, so only the device that this one came from is offered another.
  const [host] = useRemembered(`host-of-${view.id}`, false, (kept) => kept || role === "organiser");
  const playAgain = () => pending.length || send({ type: "play_again", team: team ?? view.order[0] });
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
      <${Menu} key=${view.status} view=${view} host=${host} />
    </header>
    ${role === "organiser" && view.status !== "finished"
      ? html`<${Lobby} view=${view} />`
      : html`<${Table} view=${view} pending=${pending} shared=${role === "referee"}>
          ${league && html`<a class="button primary" href="/leagues/${league}/">Standings</a>`}
          ${!league && host && html`<a class="button" href="/tables/?game=${game}">New game</a>`}
          ${view.table?.may_play_again &&
            ["leader", "referee", "organiser"].includes(role) &&
            html`<button type="button" class="button primary" onClick=${playAgain}>Play again</button>`}
        <//>`}
  </main>`;
}

mountScreen(Screen);
