// Opening a table game on its own.
import { call, reason, Refused } from "../../api.js";
import { useQuery } from "../../query.js";
import { mountPage } from "../../officials/host.js";
import { Wordmark } from "../../ui/controls.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { Row } from "../home/listing.js";
import { SetUp } from "./set-up.js";

/** @typedef {import("../../types.js").Shapes} Shapes */

/** @param {unknown} error */
const explained = (error) =>
  error instanceof Refused && error.status === 401
    ? "Only the host can open a table. Use the link that the server printed when it started, or ask " +
      "the host for a seat’s QR code."
    : reason(error);

const AT_FIRST = 2;

function InProgress() {
  /** @type {{answer?: Shapes["Listing"] | null}} */
  const { answer } = useQuery(() => call("GET", "/tables/"), []);
  const [all, setAll] = useState(false);
  const open = answer?.campaigns.filter(({ status }) => status !== "finished") ?? [];
  const shown = all ? open : open.slice(0, AT_FIRST);
  if (!open.length) return null;
  return html`
    <section class="stack" aria-label="Games in progress">
      <h2>Games in progress</h2>
      <ul class="plain stack">${shown.map((table) => html`<${Row} key=${table.id} ...${table} />`)}</ul>
      ${shown.length < open.length &&
        html`<button type="button" class="button" onClick=${() => setAll(true)}>
          Show ${open.length - shown.length} more
        </button>`}
    </section>
    <h2>A new game</h2>
  `;
}

function Tables() {
  const [games, setGames] = useState(/** @type {Shapes["GameOnOffer"][]} */ ([]));
  const [picked, setPicked] = useState(new URLSearchParams(location.search).get("game"));
  const [problem, setProblem] = useState("");
  useEffect(() => {
    call("GET", "/games/", undefined, { timeoutMs: 30_000 }).then(setGames, (error) =>
      setProblem(explained(error)),
    );
  }, []);
  const game = games.find(({ id }) => id === picked) ?? games[0];

  return html`<main class="page stack tables">
    <a href="/" class="table-home" aria-label="Laser/WAR: the first page"><${Wordmark} /></a>
    <div class="row spread"><h1>Table games</h1><a class="button" href="/leagues/">Leagues</a></div>
    ${problem && html`<p class="banner danger" role="alert">${problem}</p>`}
    ${game && html`<${InProgress} />`}
    <div class="grid" role="group" aria-label="Game">
      ${games.map(
        ({ id, title, blurb }) => html`<button
          type="button"
          class="panel tables-game"
          aria-pressed=${id === game.id}
          onClick=${() => setPicked(id)}
        >
          <span class="display">${title}</span> <span class="small">${blurb}</span>
        </button>`,
      )}
    </div>
    ${game && html`<${SetUp} key=${game.id} game=${game} />`}
  </main>`;
}

mountPage(Tables);
