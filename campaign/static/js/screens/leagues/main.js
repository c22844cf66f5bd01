// Leagues of Paper Ships: /leagues/ draws one up, and /leagues/ID/ keeps its table.
import { mountPage } from "../../officials/host.js";
import { Wordmark } from "../../ui/controls.js";
import { html } from "../../ui/preact.js";
import { DrawUp, Earlier } from "./draw-up.js";
import { League } from "./league.js";

const id = location.pathname.split("/")[2];

mountPage(
  () => html`<main class="page stack leagues">
    <nav class="row spread no-print">
      <a href="/" class="table-home" aria-label="Laser/WAR: the first page"><${Wordmark} /></a>
      <a class="button quiet" href=${id ? "/leagues/" : "/tables/?game=naval"}>
        ${id ? "All leagues" : "Table games"}
      </a>
    </nav>
    ${id ? html`<${League} id=${id} />` : html`<h1>Paper Ships leagues</h1><${Earlier} /><${DrawUp} />`}
  </main>`,
);
