// Keeps a screen in touch with its campaign, whatever the Wi-Fi does.
import { call, fetchChart, Refused, request, setServerTime, signIn } from "./api.js";
import { Outbox } from "./outbox.js";
import { useLayoutEffect, useState } from "./ui/preact.js";
import { claimStream } from "./windows.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Command} Command */
/**
 * @typedef {object} Live
 * @property {View | null} view
 * @property {import("./types.js").Chart | null} chart
 * @property {"live" | "lost"} link
 * @property {"unscanned" | "revoked" | "deleted" | null} closed Why this page will never get a view.
 * @property {Command[]} pending Sent, and not yet answered.
 * @property {import("./outbox.js").Dropped | null} dropped
 * @property {{text: string} | null} refusal The latest; a new object each time.
 */

// The server beats every 3 seconds. A phone may kill a stream, or a proxy hold it back, in silence.
const STREAM_SILENT = 4500;
const LOST = 7500;
const POLL = 2000;
const HIDDEN_POLL = 5000;
const cameWithKey = Boolean(location.hash);

/** @type {Live} */
let live = { view: null, chart: null, link: "live", closed: null, pending: [], dropped: null, refusal: null };
/** @type {Set<(live: Live) => void>} */
const screens = new Set();
/** @type {AbortController | null} */
let stream = null;
const at = { heard: performance.now(), streamed: 0, opened: -Infinity, polled: 0 };
const since = (/** @type {number} */ time) => performance.now() - time;

/** @param {Partial<Live>} changes */
function update(changes) {
  live = { ...live, ...changes };
  screens.forEach((show) => show(live));
}

/** @param {View} [view] */
function heard(view) {
  at.heard = performance.now();
  if (live.link === "lost") update({ link: "live" });
  if (!view || view.version < (live.view?.version ?? 0)) return;
  // The organiser may choose another map before the start, and the old drawing does not fit the new view.
  const otherMap = view.chart !== live.view?.chart;
  update(otherMap ? { view, chart: null } : { view });
  if (otherMap && view.chart) loadChart(view.chart);
}

/** @param {unknown} error */
async function failed(error) {
  if (!(error instanceof Refused && [401, 404].includes(error.status)) || live.closed) return;
  // A scanner's "Open in Safari" passes on the address without the key, which is in the scanner's cookie.
  const keyless = cameWithKey || live.view ? "revoked" : "unscanned";
  // The API answers a dead key and a deleted campaign alike, but only the latter has lost its page.
  const own = await fetch(location.pathname).catch(() => null);
  if (!live.closed) update({ closed: own?.status === 404 ? "deleted" : keyless, view: null });
}

const outbox = new Outbox({
  answered: heard,
  refused: (text) => update({ refusal: { text } }),
  changed() {
    const { queue, dropped } = outbox.stored;
    update({ pending: queue.map(({ command }) => command), dropped });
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

// Read with fetch, since EventSource hides both the heartbeats and the reason for a refusal.
async function listen() {
  stream?.abort();
  const mine = (stream = new AbortController());
  at.opened = performance.now();
  try {
    await signIn();
    const reader = (await request("stream/", { signal: mine.signal })).body?.getReader();
    const decoder = new TextDecoder();
    let rest = "";
    for (let chunk; reader && !(chunk = await reader.read()).done;) {
      const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
      rest = lines.pop() ?? "";
      lines.forEach(read);
    }
  } catch (error) {
    failed(error);
  }
  if (stream === mine) stream = null;
}

/** @param {string} line */
function read(line) {
  at.streamed = performance.now();
  if (line.startsWith(": ")) setServerTime(Number(line.slice(2)));
  heard(line.startsWith("data: ") ? JSON.parse(line.slice(6)) : undefined);
}

/** Polls if the last time was at least this long ago. @param {number} interval */
function poll(interval) {
  if (since(at.polled) < interval) return;
  at.polled = performance.now();
  signIn()
    .then(() => call("GET", ""))
    .then(heard, failed);
}

function watch() {
  if (live.closed) return;
  if (!location.hash) outbox.deliver(); // Until then, the key in the link has not become a cookie.
  if (document.hidden) {
    if (live.view?.you.role === "leader") poll(HIDDEN_POLL); // The tab's title tells of the turn.
    return;
  }
  if (!claimStream()) stream?.abort();
  else if (!stream || since(Math.max(at.streamed, at.opened)) > STREAM_SILENT) listen();
  if (!stream || since(at.streamed) > STREAM_SILENT) poll(POLL);
  if (since(at.heard) > LOST && live.link === "live") update({ link: "lost" });
}

/** @param {string} url */
function loadChart(url) {
  fetchChart(url).then(
    (chart) => url === live.view?.chart && update({ chart }),
    () => url === live.view?.chart && setTimeout(loadChart, POLL, url),
  );
}

/** A browser allows six connections to a host, so a hidden tab gives up its stream. */
function wake() {
  if (document.hidden) return stream?.abort();
  at.heard = at.polled = performance.now();
  if (!live.closed && claimStream()) listen();
}

let started = false;
function start() {
  started = true;
  outbox.listener.changed();
  wake();
  setInterval(watch, 500);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
}

/** The campaign as it stands; the component renders again at each change. */
export function useLive() {
  const [, show] = useState(live);
  useLayoutEffect(() => {
    screens.add(show);
    if (!started) start();
    return () => screens.delete(show);
  }, []);
  return live;
}
