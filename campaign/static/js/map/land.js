// The board itself: sea, continents, who owns what, routes and arrows. It is drawn in chart units.
import { classes, html, useEffect, useId, useMemo, useRef } from "../ui/preact.js";
import { Front } from "./front.js";
import { arrowBetween, graticule, outlineOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Survey} Survey */

/** The layers that depend on the chart alone. @param {Survey} survey @param {string} arrowId */
function fixedLayers({ chart, continents, oneWays, spacing }, arrowId) {
  const shores = continents.map(({ members }) =>
    members
      .map((place) => outlineOf(place, spacing))
      .map(absolute)
      .join(""),
  );

  const head = `url(#${arrowId})`;
  const oneWay = new Set(oneWays.map(({ from, to }) => String([from.id, to.id])));
  const routes = chart.routes ?? [];
  const routed = new Set(routes.flatMap(({ ends: [a, b] }) => [String([a, b]), String([b, a])]));
  return {
    shores,
    sea: html`
      <path class="map-graticule" d=${graticule(chart)} />
      <path class="map-scenery" d=${chart.scenery} />
    `,
    links: html`
      <pattern
        id="${arrowId}-hatch"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
        width=${spacing / 10}
        height=${spacing / 10}
      >
        <rect class="map-hatch" width=${spacing / 28} height=${spacing / 10} />
      </pattern>
      <marker
        id=${arrowId}
        class="map-arrowhead"
        viewBox="0 0 10 10"
        refX="6"
        refY="5"
        markerUnits="userSpaceOnUse"
        markerWidth=${spacing / 7}
        markerHeight=${spacing / 7}
        orient="auto-start-reverse"
      >
        <path d="M0 0l10 5-10 5 2-5z" />
      </marker>
      ${routes.map(
        ({ ends: [a, b], path }) => html`<path
          class="map-route"
          d=${path}
          marker-end=${oneWay.has(String([a, b])) ? head : null}
          marker-start=${oneWay.has(String([b, a])) ? head : null}
        />`,
      )}
      ${oneWays
        .filter(({ from, to }) => !routed.has(String([from.id, to.id])))
        .map(
          ({ from, to }) =>
            html`<path class="map-arrow" d=${arrowBetween(from, to, spacing / 3)} marker-end=${head} />`,
        )}
    `,
  };
}

/**
 * Makes path data safe to append to another's, where a first relative move would start from that one's end.
 * @param {string} d
 */
const absolute = (d) => `M0 0${d}`;

const GLOW_PIXELS = 720;

/**
 * The glow along the coasts. A blur is slow, so it is drawn once, small, and after the board's first frame.
 * @param {{survey: Survey, shores: string[]}} props
 */
function Shallows({ survey: { chart, spacing }, shores }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  // The canvas overhangs the chart by a tenth on every side.
  const scale = GLOW_PIXELS / 1.2 / Math.max(chart.width, chart.height);
  const [width, height] = [chart.width, chart.height].map((side) => Math.ceil(side * 1.2 * scale));
  useEffect(() => {
    const pen = ref.current?.getContext("2d");
    if (!pen) return;
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(scale, 0, 0, scale, width / 12, height / 12);
    Object.assign(pen, { fillStyle: "#5fb0e0", shadowColor: "#5fb0e0" });
    const coast = new Path2D(shores.join(""));
    for (const reach of [0.4, 0.1]) {
      pen.shadowBlur = reach * spacing * scale;
      pen.fill(coast);
    }
  }, [shores]);
  return html`<canvas ref=${ref} class="map-shallows" width=${width} height=${height} aria-hidden="true" />`;
}

/**
 * A continent's land, which is rendered again only when one of its own territories changes.
 * Its rim goes under its own land but over its neighbours', so it shows inland too.
 * @param {{continent: Survey["continents"][number], shore: string, spacing: number,
 *   owners: Record<string, string>, lit: object}} props
 */
function Continent({ continent, shore, spacing, owners, lit }) {
  const looks = continent.members.map(({ id }) => ({
    class: classes("map-territory", Object.hasOwn(owners, id) && `is-owned team-${owners[id]}`),
    "data-territory": Object.hasOwn(lit, id) ? null : id,
  }));
  return useMemo(
    () => html`<g style=${{ color: continent.color }}>
      <path class="map-rim" d=${shore} />
      <path class="map-ground" d=${shore} />
      ${continent.members.map(
        (place, n) => html`<path d=${outlineOf(place, spacing)} data-place=${place.id} ...${looks[n]} />`,
      )}
    </g>`,
    [continent, JSON.stringify(looks)],
  );
}

/**
 * @param {object} props
 * @param {Survey} props.survey
 * @param {Record<string, string>} props.owners
 * @param {Record<string, import("./pieces.js").Light>} props.lit
 * @param {readonly import("./pieces.js").Battle[]} [props.battles]
 * @param {string} [props.picture]
 */
export function Land({ survey, owners, lit, battles = [], picture }) {
  const { chart, continents, places, spacing } = survey;
  const arrowId = useId();
  const { shores, sea, links } = useMemo(() => fixedLayers(survey, arrowId), [survey]);
  const [ownersKey, litKey] = [JSON.stringify(owners), JSON.stringify(lit)];

  /** @param {string} id @param {string} look @param {string} [fill] */
  const overlay = (id, look, fill) => {
    const place = places.get(id);
    return (
      place &&
      html`<path key="${id} ${look}" class=${look} style=${{ fill }} d=${outlineOf(place, spacing)} />`
    );
  };

  /** A sheet over everything, with a hole for each lit territory. */
  const veil = () => {
    const holes = Object.keys(lit).flatMap((id) => places.get(id) ?? []);
    return `M-1e5-1e5h2e5v2e5h-2e5z${holes.map((place) => absolute(outlineOf(place, spacing))).join("")}`;
  };

  const before = useRef(owners);
  const captures = useMemo(() => {
    const taken = Object.keys(owners).filter((id) => owners[id] !== before.current[id]);
    before.current = owners;
    return taken.map((id) => overlay(id, `map-capture team-${owners[id]}`));
  }, [survey, ownersKey]);

  const ground = continents.map(
    (continent, index) =>
      html`<${Continent}
        continent=${continent}
        shore=${shores[index]}
        spacing=${spacing}
        owners=${owners}
        lit=${lit}
      />`,
  );

  return html`<div class=${classes("map-land", picture && "has-picture")}>
    ${!picture && html`<${Shallows} survey=${survey} shores=${shores} />`}
    <svg viewBox="0 0 ${chart.width} ${chart.height}" aria-hidden="true">
      ${picture
        ? html`<image
            href=${picture}
            width=${chart.width}
            height=${chart.height}
            preserveAspectRatio="none"
          />`
        : sea}
      ${ground}
      <${Front} survey=${survey} owners=${owners} />
      <g>${captures}</g>
      ${links}
    </svg>
    <svg class="map-lights" viewBox="0 0 ${chart.width} ${chart.height}" aria-hidden="true">
      ${litKey !== "{}" && html`<path class="map-veil" d=${veil()} />`}
      ${battles.map(({ territory, game }) =>
        overlay(
          territory,
          classes("map-light is-battle", game != null && "is-main"),
          `url(#${arrowId}-hatch)`,
        ),
      )}
      ${Object.entries(lit).map(([id, { kind }]) => overlay(id, `map-light is-${kind}`))}
    </svg>
  </div>`;
}
