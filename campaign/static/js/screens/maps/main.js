// The library of maps.
import { address, call, fetchChart, reason } from "../../api.js";
import { describeDraft, readDrafts } from "../../library/drafts.js";
import { Flaws } from "../../library/parts.js";
import { Land } from "../../map/land.js";
import { survey } from "../../map/geometry.js";
import { Confirm } from "../../officials/confirm.js";
import { FileButton, Masthead, mountPage, Problem } from "../../officials/host.js";
import { useQuery } from "../../query.js";
import { html, useEffect, useRef, useState } from "../../ui/preact.js";
import { Import } from "./import.js";

/** @typedef {import("../../types.js").Shapes["ListedMap"]} Listed */

function Library() {
  const [maps, setMaps] = useState(/** @type {Listed[]} */ ([]));
  const [error, setError] = useState("");
  const [file, setFile] = useState(/** @type {File | null} */ (null));
  const [deleting, setDeleting] = useState(/** @type {Listed | null} */ (null));
  /** Lists the maps once something is done. @param {Promise<unknown>} [done] */
  const refresh = (done) =>
    Promise.resolve(done)
      .then(() => call("GET", "/maps/"))
      .then(setMaps)
      .then(() => "", reason)
      .then(setError);
  useEffect(() => void refresh(), []);

  /** @param {DragEvent} event */
  function dropped(event) {
    event.preventDefault();
    if (event.type === "drop") setFile(event.dataTransfer?.files[0] ?? null);
  }
  /** @param {string} title @param {boolean} shipped */
  function group(title, shipped) {
    const listed = maps.filter((map) => map.shipped === shipped);
    return (
      !!listed.length &&
      html`<section class="stack">
        <h2>${title}</h2>
        <ul class="plain grid shelf">
          ${listed.map(
            (map) => html`<${MapCard} key=${map.id} map=${map} onDelete=${() => setDeleting(map)} />`,
          )}
        </ul>
      </section>`
    );
  }
  return html`<main class="page stack library" onDragOver=${dropped} onDrop=${dropped}>
    <${Masthead} />
    <header class="row wrap spread">
      <div class="stack grow">
        <h1>Maps</h1>
        <p class="muted">
          Fight over your own town or field. Drop a file here: a Domination or Conquest .map, districts as
          GeoJSON or KML, or a Laser/WAR export.
        </p>
      </div>
      <a class="button" href="/maps/new/">Draw a map</a>
      <${FileButton}
        look="button primary"
        onFile=${(/** @type {FormData} */ form) => setFile(/** @type {File} */ (form.get("file")))}
      >
        Import a map
      <//>
    </header>
    <${Problem} text=${error} />
    <${Drafts} />
    ${group("Your maps", false)}
    ${group("Shipped with the game", true)}
    ${file &&
      html`<${Import} key=${file} file=${file} onClose=${() => refresh().then(() => setFile(null))} />`}
    ${deleting &&
      html`<${Confirm}
        title="Delete ${deleting.name}?"
        danger
        actions=${{ "Delete the map": () => refresh(call("DELETE", `/maps/${deleting.id}/`)) }}
        onClose=${() => setDeleting(null)}
      >
        <p>Campaigns that were made on it keep it.</p>
      <//>`}
  </main>`;
}

/** The way back to work whose tab was closed, even if its map has been deleted since. */
const Drafts = () =>
  useQuery(readDrafts, []).answer?.map(
    (draft) => html`<p key=${draft.id} class="banner">
      <span class="grow">${describeDraft(draft)}</span>
      <a class="button" href=${draft.path}>Open the editor</a>
    </p>`,
  );

/** @param {{map: Listed, onDelete: () => void}} props */
const MapCard = ({ map, onDelete }) =>
  html`<li class="panel stack map-card" aria-label=${map.name}>
    <${Thumbnail} address=${map.chart} />
    <div class="row spread">
      <h3 dir="auto">${map.name}</h3>
      <span class="chip">${map.territories} territories</span>
    </div>
    ${map.owner && html`<p class="muted small">Made by <bdi>${map.owner}</bdi></p>`}
    ${map.flaws.length > 0 && html`<${Flaws} flaws=${map.flaws} most=${2} />`}
    <div class="row wrap">
      <a class="button" href="/new/?map=${map.id}">Play</a>
      <a class="button quiet" href="/maps/${map.id}/">${map.shipped ? "Edit a copy" : "Edit"}</a>
      <a class="button quiet" href=${address(`/maps/${map.id}/export/`)} download>Export</a>
      ${!map.shipped && html`<button class="button quiet" onClick=${onDelete}>Delete</button>`}
    </div>
  </li>`;

/** Fetched only once it is in sight, as a library may be large. @param {{address: string}} props */
function Thumbnail({ address }) {
  const [found, setFound] = useState(/** @type {ReturnType<typeof survey> | null} */ (null));
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const watcher = new IntersectionObserver(async (seen) => {
      if (!seen.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      setFound(survey(await fetchChart(address)));
    });
    if (ref.current) watcher.observe(ref.current);
    return () => watcher.disconnect();
  }, [address]);
  return html`<div ref=${ref} class="map thumbnail">
    ${found && html`<${Land} survey=${found} owners=${{}} lit=${{}} picture=${found.chart.picture} />`}
  </div>`;
}

mountPage(Library);
