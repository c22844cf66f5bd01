// The first page.
import { call, fetchChart, page } from "../../api.js";
import { GameMap } from "../../map/map.js";
import { MembersTile } from "../../members/links.js";
import {
  enterLobby,
  FileButton,
  HostSignIn,
  mountPage,
  navigate,
  Problem,
  Tile,
  TileFace,
  useAction,
  useHost,
} from "../../officials/host.js";
import { Wordmark } from "../../ui/controls.js";
import { Icon } from "../../ui/icons.js";
import { html, useEffect, useState } from "../../ui/preact.js";
import { PartyTiles } from "../../venue/packages.js";
import { Listing, Practices } from "./listing.js";

/** A campaign in full swing, for the picture: each team's land, with units on the first three. */
const SCENE = {
  red: "greenland quebec central-america ontario alberta eastern-united-states western-united-states",
  blue: "north-africa venezuela east-africa brazil peru argentina congo",
  green: "iceland ukraine southern-europe scandinavia northern-europe great-britain",
  yellow: "india afghanistan mongolia china siam indonesia new-guinea",
};
const LANDS = Object.entries(SCENE).map(([team, ids]) => ({ team, ids: ids.split(" ") }));
const OWNERS = Object.fromEntries(LANDS.flatMap(({ team, ids }) => ids.map((id) => [id, team])));
const UNITS = LANDS.flatMap(({ team, ids }) =>
  ids.slice(0, 3).map((territory, place) => ({ team, territory, number: place + 1 })),
);

function Backdrop() {
  const [chart, setChart] = useState(/** @type {import("../../types.js").Chart | null} */ (null));
  useEffect(() => void (page.chart && fetchChart(page.chart).then(setChart, () => {})), []);
  return html`<div class="hero-map" aria-hidden="true" inert>
    ${chart && html`<${GameMap} chart=${chart} owners=${OWNERS} units=${UNITS} />`}
  </div>`;
}

/** Only the host, and no invited organiser, may list the invitations. */
const isHost = () => call("GET", "/organisers/").then(Boolean, () => false);

function Home() {
  const { found, locked, problem } = useHost(() =>
    Promise.all([
      call("GET", "/campaigns/"),
      call("GET", "/tables/"),
      isHost(),
      call("GET", "/practices/"),
      call("GET", "/packages/"),
    ]),
  );
  const action = useAction();
  /** @param {string} kind */
  const tryOut = (kind, format = "everybody_plays") =>
    action.run(async () => navigate((await call("POST", "/demos/", { kind, format })).link));
  /** @param {FormData} form */
  const bringIn = (form) => action.run(async () => enterLobby(await call("POST", "/imports/", form)));
  return html`
    <header class="hero">
      <${Backdrop} />
      <div class="page home-page stack">
        <h1><${Wordmark} /></h1>
        <p class="hero-line display">Conquer the map.<br />Fight every battle for real.</p>
        <p class="hero-text">
          Leaders move their armies by phone. Where two meet, the teams take the field, and a game of lasertag
          decides.
        </p>
        ${found &&
          html`
            <div class="row wrap">
              <a class="button primary large" href="/new/"><${Icon} name="flag" /> New campaign</a>
              <button class="button large" onClick=${() => tryOut("demo")}>
                <${Icon} name="play" /> Watch a demo
              </button>
              <button class="button large" onClick=${() => tryOut("practice")}>
                <${Icon} name="swords" /> Practise
              </button>
            </div>
            <div class="row wrap">
              <span class="muted">Or take turns, by the author’s rules:</span>
              <button class="button" onClick=${() => tryOut("demo", "classic")}>Classic demo</button>
              <button class="button" onClick=${() => tryOut("practice", "classic")}>Classic practice</button>
            </div>
          `}
      </div>
    </header>
    <main class="page home-page stack home" aria-busy=${action.busy}>
      <${Problem} text=${problem || action.problem} />
      ${locked && html`<${HostSignIn} />`}
      ${found &&
        html`
          <${PartyTiles} packages=${found[4]} />
          <nav class="grid tiles" aria-label="More">
            <${Tile}
              icon="dice"
              title="Table games"
              text="Battles on a screen, for rain or for their own sake"
              href="/tables/"
            />
            <${MembersTile} />
            <${Tile}
              icon="map"
              title="Maps"
              text="Bring one, draw one, or fight over your own town"
              href="/maps/"
            />
            <${FileButton} look="tile" onFile=${bringIn}>
              <${TileFace}
                icon="upload"
                title="Import a campaign"
                text="Carry on from a file saved on another machine"
              />
            <//>
          </nav>
          <${Listing}
            title="Campaigns"
            path="/campaigns/"
            first=${found[0]}
            empty="None yet. Setting one up takes about two minutes."
          />
          ${found[3].length > 0 && html`<${Practices} practices=${found[3]} />`}
          ${found[1].count > 0 && html`<${Listing} title="Tables" path="/tables/" first=${found[1]} />`}
        `}
      <footer class="row wrap muted small">
        <span class="grow">Laser/WAR™ is Peter Montgomery’s game.</span>
        <a href="/paper/rules/everybody-plays/">The rules on one page</a>
        <a href="/paper/rules/">Classic rules</a>
        ${found && html`<a href="/venue/">For venues</a>`}
        ${found?.[2] && html`<a href="/organisers/">Invite organisers</a>`}
        <a href="/api/v1/docs/">API</a>
      </footer>
    </main>
  `;
}

mountPage(Home);
