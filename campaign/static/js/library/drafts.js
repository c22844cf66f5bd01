// Unsaved work on maps, kept in the browser until it is saved or discarded. A photo could fill localStorage,
// which the outbox needs, so drafts go into IndexedDB. Where that is forbidden, nothing is kept.

/** A map in the library, and its chart's address when opened. @typedef {{id: string, chart: string}} Stored */
/**
 * @typedef {object} Draft
 * @property {string} id Each open editor has its own, so that two windows never write over each other.
 * @property {string} path The editor's address.
 * @property {number} time
 * @property {import("../screens/editor/history.js").Version} version
 * @property {Stored | null} stored The map that the work began from.
 */

/** @type {IDBDatabase | undefined} */
let database;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function openDatabase() {
  const opening = indexedDB.open("laserwar-maps");
  opening.onupgradeneeded = () => opening.result.createObjectStore("drafts", { keyPath: "id" });
  return resultOf(opening);
}

/** Newest first. It also opens the database, so that a later write starts at once. @returns {Promise<Draft[]>} */
export async function readDrafts() {
  try {
    database ??= await openDatabase();
    const drafts = await resultOf(database.transaction("drafts").objectStore("drafts").getAll());
    return drafts.sort((a, b) => b.time - a.time);
  } catch {
    return [];
  }
}

/** Removes some drafts and stores another, all or nothing. @param {string[]} removed @param {Draft} [draft] */
export function writeDrafts(removed, draft) {
  const transaction = database?.transaction("drafts", "readwrite");
  const drafts = transaction?.objectStore("drafts");
  for (const id of removed) drafts?.delete(id);
  if (draft) drafts?.put(draft);
  transaction?.commit(); // Otherwise a tab that closes now would abort it.
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Draft} draft */
export const describeDraft = ({ version, time }) =>
  `Unsaved work on “\u2068${version.chart.name}\u2069”, from ${WHEN.format(time)}.`;
