// Calls to the server, as the seat that this page is for.

export const page = /** @type {{screen: string, campaign: string, seat: string, chart: string}} */ (
  /** @type {unknown} */ (document.body.dataset)
);

const TIMEOUT_MS = 6000;
const TRAITS = JSON.parse(document.body.dataset.traits ?? "{}");

/**
 * What the server's `Command` class declares about a command.
 * @param {{type: string}} command
 * @returns {{adds_up?: boolean, revocable?: boolean, partial?: boolean}}
 */
export const traitsOf = ({ type }) => TRAITS[type] ?? {};

/** The server said no. Any other error means that it could not be reached. */
export class Refused extends Error {
  /** @param {number} status @param {string} detail @param {string | null} [location] */
  constructor(status, detail, location) {
    super(detail);
    this.location = location;
    this.status = status;
  }
}

/** An error in a player's words. @param {unknown} error */
export const reason = (error) =>
  error instanceof Refused ? error.message : "The server did not answer. Check the Wi-Fi, then try again.";

/** The query that this page adds to each of its calls. */
export const everyCall = new URLSearchParams(page.seat ? { as: page.seat } : {});

/** The address of a path: from the API's root if it starts with "/", else within this campaign. @param {string} path */
export function address(path) {
  const url = new URL(
    path.startsWith("/") ? `/api/v1${path}` : `/api/v1/campaigns/${page.campaign}/${path}`,
    location.href,
  );
  everyCall.forEach((value, name) => url.searchParams.set(name, value));
  return url.pathname + url.search;
}

// The device's own clock may be wrong, so only the server's time and a stopwatch are trusted.
let offset = 0;
export const serverTime = () => performance.now() / 1000 + offset;
/** @param {number} seconds */
export function setServerTime(seconds) {
  const error = seconds - serverTime();
  // A slightly late reading is only the network's delay, and would make the clocks stutter.
  if (error > 0 || error < -1) offset += error;
}

/** @param {string} path @param {RequestInit} [options] */
export async function request(path, options = {}) {
  const csrf = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
  const response = await fetch(address(path), {
    ...options,
    headers: { "X-CSRFToken": csrf, ...options.headers },
  });
  if (response.headers.get("Content-Type") === "application/problem+json") {
    throw new Refused(response.status, (await response.json()).detail, response.headers.get("Location"));
  }
  if (!response.ok) throw new Error(response.statusText);
  const time = response.headers.get("Laserwar-Time");
  if (time) setServerTime(Number(time));
  return response;
}

/**
 * @param {string} method @param {string} path
 * @param {unknown} [body] Sent as JSON, unless it is a form with a file.
 * @param {{headers?: Record<string, string>, timeoutMs?: number, onHeaders?: (headers: Headers) => void}} [options]
 * @returns {Promise<any>}
 */
export async function call(method, path, body, { headers, timeoutMs, onHeaders } = {}) {
  const upload = body instanceof FormData;
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeoutMs ?? (upload ? 20 : 1) * TIMEOUT_MS);
  try {
    const response = await request(path, {
      method,
      body: upload ? body : JSON.stringify(body),
      headers: { ...(upload ? {} : { "Content-Type": "application/json" }), ...headers },
      signal: stop.signal,
    });
    onHeaders?.(response.headers);
    return response.status === 204 ? null : await response.json();
  } finally {
    clearTimeout(timer);
  }
}

/** Swaps the key in the link for a cookie, and takes it out of the address bar. */
export async function signIn() {
  const key = location.hash.slice(1).replace(/[^!-~]/g, "");
  if (!key) return;
  try {
    await call("POST", "/session/", undefined, { headers: { Authorization: `Bearer ${key}` } });
  } catch (error) {
    // An old card may be scanned on a phone that already holds the seat's newer key.
    if (!(error instanceof Refused && error.status === 401)) throw error;
  }
  history.replaceState(null, "", location.pathname + location.search);
}

// A reissued link differs only in its fragment, which alone would not load the page again.
addEventListener("hashchange", () => location.hash && location.reload());

/** @param {string} url @returns {Promise<import("./types.js").Chart>} */
export async function fetchChart(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** The server dates reports and certificates by this device's calendar. */
export function tellTimeZone() {
  document.cookie = `timezone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; samesite=lax`;
}
// Finding the zone is slow on a cheap phone, so a team's screen waits until it offers the report.
if (page.screen !== "leader") tellTimeZone();

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
