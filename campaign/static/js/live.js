// Keeps a screen in touch with its campaign, whatever the Wi-Fi does.
import { call, fetchChart, Refused, request, setServerTime, signIn } from "./api.js";
import { Outbox } from "./outbox.js";
import { useLayoutEffect, useState } from "./ui/preact.js";
import { claimStream } from "./windows.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./outbox.js").Command} Command */
/**
 * @typedef {object} Live
 * @property {View | null} view
 * @property {import("./types.js").Chart | null} chart
 * @property {"live" | "lost"} link
 * @property {"unscanned" | "revoked" | "deleted" | "foreign" | null} closed Why this page will never get a view.
 * @property {Command[]} pending Sent, and not yet answered.
 * @property {import("./outbox.js").Dropped | null} dropped
 * @property {Command[]} late
 * @property {{text: string} | null} refusal The latest; a new object each time.
 */

// The server sends a heartbeat every 3 seconds. A phone may kill a stream, or a proxy hold it back, in silence.
const STREAM_SILENT_MS = 4500;
const LOST_MS = 7500;
const POLL_MS = 2000;
const HIDDEN_POLL_MS = 5000;
const cameWithKey = Boolean(location.hash);

/** @type {Live} */
let live = {
  view: null,
  chart: null,
  link: "live",
  closed: null,
  pending: [],
  dropped: null,
  late: [],
  refusal: null,
};
/** @type {Set<(live: Live) => void>} */
const subscribers = new Set();
/** @type {AbortController | null} */
let stream = null;
const lastTime = { heard: performance.now(), streamed: 0, opened: -Infinity, polled: 0 };
const since = (/** @type {number} */ time) => performance.now() - time;

/** @param {Partial<Live>} changes */
function update(changes) {
  live = { ...live, ...changes };
  subscribers.forEach((show) => show(live));
}

/** @param {View} [view] */
function receive(view) {
  lastTime.heard = performance.now();
  if (live.link === "lost") update({ link: "live" });
  if (!view || view.version < (live.view?.version ?? 0)) return;
  // The organiser may choose another map before the start, and the old drawing does not fit the new view.
  const otherMap = view.chart !== live.view?.chart;
  update(otherMap ? { view, chart: null } : { view });
  if (otherMap && view.chart) loadChart(view.chart);
}

/** @param {unknown} error */
async function closeIfRefused(error) {
  if (!(error instanceof Refused && [401, 403, 404].includes(error.status)) || live.closed) return;
  if (error.status === 403) return void (!live.view && update({ closed: "foreign" }));
  // A scanner's "Open in Safari" passes on the address without the key, which is in the scanner's cookie.
  const keyless = cameWithKey || live.view ? "revoked" : "unscanned";
  // The API answers a dead key and a deleted campaign alike, but only the latter has lost its page.
  const own = await fetch(location.pathname).catch(() => null);
  if (!live.closed) update({ closed: own?.status === 404 ? "deleted" : keyless, view: null });
}

const outbox = new Outbox({
  answered: receive,
  refused: (text) => update({ refusal: { text } }),
  changed() {
    const { queue, dropped, late } = outbox.stored;
    update({ pending: queue.map(({ command }) => command), dropped, late });
  },
});

/**
 * Gives a command, and resolves to whether it was accepted. A refusal shows by itself.
 * @param {Command} command
 * @param {{exact?: boolean}} [options] With `exact`, it holds only for the version now on screen.
 */
export const send = (command, { exact = false } = {}) =>
  outbox.post(command, exact ? live.view?.version : undefined);

export const dismissDropped = () => outbox.dismissDropped();
export const dismissLate = (/** @type {number} */ game) => outbox.dismissLate(game);

// Read with fetch, since EventSource hides both the heartbeats and the reason for a refusal.
async function openStream() {
  stream?.abort();
  const mine = (stream = new AbortController());
  lastTime.opened = performance.now();
  try {
    await signIn();
    const reader = (await request("stream/", { signal: mine.signal })).body?.getReader();
    const decoder = new TextDecoder();
    let rest = "";
    for (let chunk; reader && !(chunk = await reader.read()).done;) {
      const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
      rest = lines.pop() ?? "";
      lines.forEach(readLine);
    }
  } catch (error) {
    closeIfRefused(error);
  }
  if (stream === mine) stream = null;
}

/** @param {string} line */
function readLine(line) {
  lastTime.streamed = performance.now();
  if (line.startsWith(": ")) setServerTime(Number(line.slice(2)));
  receive(line.startsWith("data: ") ? JSON.parse(line.slice(6)) : undefined);
}

/** Polls if the last time was at least this long ago. @param {number} interval */
function poll(interval) {
  if (since(lastTime.polled) < interval) return;
  lastTime.polled = performance.now();
  signIn()
    .then(() => call("GET", ""))
    .then(receive, closeIfRefused);
}

function checkConnection() {
  if (live.closed) return;
  if (!location.hash) outbox.deliver(); // Until then, the key in the link has not become a cookie.
  if (document.hidden) {
    if (live.view?.you.role === "leader") poll(HIDDEN_POLL_MS); // The tab's title tells of the turn.
    return;
  }
  if (!claimStream()) stream?.abort();
  else if (!stream || since(Math.max(lastTime.streamed, lastTime.opened)) > STREAM_SILENT_MS) openStream();
  if (!stream || since(lastTime.streamed) > STREAM_SILENT_MS) poll(POLL_MS);
  if (since(lastTime.heard) > LOST_MS && live.link === "live") update({ link: "lost" });
}

/** @param {string} url */
function loadChart(url) {
  fetchChart(url).then(
    (chart) => url === live.view?.chart && update({ chart }),
    () => url === live.view?.chart && setTimeout(loadChart, POLL_MS, url),
  );
}

/** A browser allows six connections to a host, so a hidden tab gives up its stream. */
function reconnect() {
  if (document.hidden) return stream?.abort();
  lastTime.heard = lastTime.polled = performance.now();
  if (!live.closed && claimStream()) openStream();
}

let started = false;
function start() {
  started = true;
  outbox.listener.changed();
  reconnect();
  setInterval(checkConnection, 500);
  document.addEventListener("visibilitychange", reconnect);
  addEventListener("online", reconnect);
}

/** The campaign as it stands; the component renders again at each change. */
export function useLive() {
  const [, show] = useState(live);
  useLayoutEffect(() => {
    subscribers.add(show);
    if (!started) start();
    return () => subscribers.delete(show);
  }, []);
  return live;
}
