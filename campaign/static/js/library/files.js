// A map as the library and the editor hand it to the server: one file, with its picture inside.
import { call } from "../api.js";
import { createOnce } from "../once.js";

/** @typedef {import("../types.js").Shapes} Shapes */
/** The picture is a WebP in base64. @typedef {{chart: import("../types.js").Chart, picture?: string | null}} MapFile */

/** @param {MapFile} map */
export const fileOf = ({ chart, picture }) =>
  new File([JSON.stringify({ format: "laserwar-map", version: 1, chart, picture })], "map.json");

/** @param {Record<string, string | Blob | null | undefined>} fields */
export function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) form.set(name, value);
  return form;
}

/**
 * Has a file read and drawn, without saving it.
 * @param {Parameters<typeof formOf>[0]} fields
 * @returns {Promise<Shapes["MapDraft"]>}
 */
export const drawMap = (fields) => call("POST", "/map-drafts/", formOf(fields));

/** @param {MapFile} map @param {string} name @param {(id: string) => unknown} amend As for `createOnce`. */
export const saveNew = (map, name, amend) => createOnce(name, "/maps/", formOf({ file: fileOf(map) }), amend);

/**
 * @param {MapFile} map @param {string} id
 * @param {string} [replaces] The address that its chart must still have.
 * @returns {Promise<Shapes["MapView"]>}
 */
export const saveOver = (map, id, replaces) =>
  call("PUT", `/maps/${id}/`, formOf({ file: fileOf(map), replaces }));

/** A chart with its picture, as GameMap takes it. @param {MapFile} map */
export const withPicture = ({ chart, picture }) => ({
  ...chart,
  picture: picture ? `data:image/webp;base64,${picture}` : undefined,
});
