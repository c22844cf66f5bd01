// Creating something once, however many of the server's answers are lost.
import { call, Refused } from "./api.js";
import { recall, remember } from "./memory.js";

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Every try under one `name` carries the same idempotency key, over a reload too, until one has succeeded.
 * @template T
 * @param {string} name @param {string} path @param {unknown} body
 * @param {(id: string) => T | Promise<T>} amend For when a lost try has created it from another body.
 * @returns {Promise<any>} What the server created, or else what `amend` gave.
 */
export async function createOnce(name, path, body, amend) {
  const key = recall(`key of ${name}`, newKey());
  const keep = (/** @type {string | null} */ key) => remember(`key of ${name}`, key);
  /** @param {unknown} error */
  function amendEarlier(error) {
    if (!(error instanceof Refused && error.location)) throw error;
    return amend(String(error.location.split("/").at(-2)));
  }
  keep(key);
  try {
    const made = await call("POST", path, body, { headers: { "Idempotency-Key": key } }).catch(amendEarlier);
    keep(null);
    return made;
  } catch (error) {
    // The earlier one is in use and can no longer be changed, so the next try makes a new one.
    if (error instanceof Refused && error.status === 409) keep(null);
    throw error;
  }
}
