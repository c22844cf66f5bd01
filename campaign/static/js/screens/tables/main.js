// Opening a table game on its own, and going back to an earlier one.
import { call, reason, Refused, signIn } from "../../api.js";
import { Wordmark } from "../../ui/controls.js";
import { html, render, useEffect, useState } from "../../ui/preact.js";
import { TeamName } from "../../ui/team.js";
import { SetUp } from "./set-up.js";

/** @typedef {import("../../types.js").Shapes} Shapes */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {unknown} error */
const explained = (error) =>
  error instanceof Refused && error.status === 401
    ? "Only the host can open a table. Use the link that the server printed when it started, or ask the host for a seat’s QR code."
    : reason(error);

function Tables() {
  const [games, setGames] = useState(/** @type {Shapes["GameOnOffer"][]} */ ([]));
  const [picked, setPicked] = useState(new URLSearchParams(location.search).get("game"));
  const [trouble, setTrouble] = useState("");
  useEffect(() => {
    signIn()
      .then(() => call("GET", "/games/", undefined, { patience: 30_000 }))
      .then(setGames, (error) => setTrouble(explained(error)));
  }, []);
  const game = games.find(({ id }) => id === picked) ?? games[0];

  return html`<main class="page stack tables">
    <a href="/" class="table-home" aria-label="Laser/WAR: the first page"><${Wordmark} /></a>
    <div class="row spread"><h1>Table games</h1><a class="button" href="/leagues/">Leagues</a></div>
    ${trouble && html`<p class="banner danger" role="alert">${trouble}</p>`}
    <div class="grid" role="group" aria-label="Game">
      ${games.map(
        ({
          id,
          title,
          blurb,
        }) => html`<button type="button" class="panel tables-game" aria-pressed=${id === game.id}
          onClick=${() => setPicked(id)}><span class="display">${title}</span> <span class="small">${blurb}</span></button>`,
      )}
    </div>
    ${game && html`<${SetUp} key=${game.id} game=${game} /><${Earlier} />`}
  </main>`;
}

function Earlier() {
  const [{ count, campaigns }, setListing] = useState(
    /** @type {Shapes["Listing"]} */ ({ count: 0, campaigns: [] }),
  );
  const [trouble, setTrouble] = useState("");
  const more = () =>
    call("GET", `/tables/?offset=${campaigns.length}`).then(
      (page) => setListing({ ...page, campaigns: [...campaigns, ...page.campaigns] }),
      (error) => setTrouble(reason(error)),
    );
  useEffect(() => void more(), []);
  if (!count && !trouble) return null;
  return html`<h2>Earlier tables</h2>
    ${trouble && html`<p class="banner danger" role="alert">${trouble}</p>`}
    <ul class="plain stack">
      ${campaigns.map(
        ({ id, name, status, created, teams }) => html`<li key=${id} class="panel row">
          <div class="grow">
            <h3 class="truncate"><bdi>${name}</bdi></h3>
            <p class="row wrap small">
              ${teams.map((team) => html`<${TeamName} ...${team} />`)}
              <span class="muted">${WHEN.format(new Date(created))}</span>
            </p>
          </div>
          <a class="button" href="/c/${id}/organiser/">${status === "finished" ? "See it again" : "Carry on"}</a>
        </li>`,
      )}
    </ul>
    ${campaigns.length < count && html`<button type="button" class="button" onClick=${more}>Show older tables</button>`}`;
}

render(html`<${Tables} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
