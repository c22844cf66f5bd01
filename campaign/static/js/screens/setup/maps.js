// The library of maps, each with a small picture.
import { fetchChart } from "../../api.js";
import { outlineOf, survey } from "../../map/geometry.js";
import { html, useMemo, useState } from "../../ui/preact.js";
import { useQuery } from "../../query.js";

/** @typedef {import("../../types.js").Shapes["ListedMap"]} ListedMap */

const AT_FIRST = 8; // Each picture costs a whole chart.

/** @param {ListedMap} map */
export const useChart = (map) => useQuery(() => fetchChart(map.chart), [map.chart]);

/** @param {{maps: ListedMap[], chosen: string, onChoose: (id: string) => void}} props */
export function MapChoice({ maps, chosen, onChoose }) {
  const [most, setMost] = useState(AT_FIRST);
  const shown = maps.filter(({ id }, place) => place < most || id === chosen);
  return html`
    <div class="grid setup-maps" role="radiogroup" aria-label="Map">
      ${shown.map(
        (map) => html`<label key=${map.id} class="map-option">
          <input type="radio" name="map" checked=${map.id === chosen} onChange=${() => onChoose(map.id)} />
          <${Thumbnail} map=${map} />
          <strong class="display"><bdi>${map.name}</bdi></strong>
          <span class="muted small">${" "}${map.territories} territories</span>
          ${map.owner && html`<span class="muted small">${" "}Made by <bdi>${map.owner}</bdi></span>`}
          ${map.flaws.length > 0 && html`<span class="small">${" "}${map.flaws[0].message}</span>`}
        </label>`,
      )}
    </div>
    <div class="row wrap">
      ${shown.length < maps.length &&
        html`<button type="button" class="button" onClick=${() => setMost(most + 2 * AT_FIRST)}>
          More maps
        </button>`}
      <p class="muted small">
        A smaller map brings the first battle sooner. <a href="/maps/">Bring or draw your own</a>; this form
        will keep.
      </p>
    </div>
  `;
}

/** @param {{map: ListedMap}} props */
function Thumbnail({ map }) {
  const { answer: chart } = useChart(map);
  const land = useMemo(() => {
    if (!chart) return null;
    const { continents, spacing } = survey(/** @type {any} */ (chart));
    return continents.map(
      ({ color, members }) =>
        html`<path fill=${color} d=${members.map((place) => `M0 0${outlineOf(place, spacing)}`).join("")} />`,
    );
  }, [chart]);
  return html`<svg viewBox="0 0 ${chart?.width ?? 1} ${chart?.height ?? 1}" aria-hidden="true">${land}</svg>`;
}
