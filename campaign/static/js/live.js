// Keeps a screen in touch with its campaign, whatever the Wi-Fi does.
import { call, fetchChart, Refused, request, setServerTime, signIn } from "./api.js";
import { Outbox } from "./outbox.js";
import { useLayoutEffect, useState } from "./ui/preact.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Command} Command */
/**
 * @typedef {object} Live
 * @property {View | null} view
 * @property {import("./types.js").Chart | null} chart
 * @property {"live" | "lost" | "closed"} link Closed is for good: the key or the campaign is gone.
 * @property {Command[]} pending Sent, and not yet answered.
 * @property {{text: string} | null} refusal The latest; a new object each time.
 */

// The server beats every 3 seconds. A phone may kill a stream, or a proxy hold it back, in silence.
const STREAM_SILENT = 4500;
const LOST = 7500;
const POLL = 2000;

/** @type {Live} */
let live = { view: null, chart: null, link: "live", pending: [], refusal: null };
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
  if (!live.view) loadChart(view.chart);
  update({ view });
}

/** @param {unknown} error */
function failed(error) {
  if (error instanceof Refused && [401, 404].includes(error.status)) {
    update({ link: "closed", view: null, refusal: { text: error.message } });
  }
}

const outbox = new Outbox({
  answered: heard,
  refused: (error) => update({ refusal: { text: error.message } }),
  changed: () => update({ pending: outbox.queue.map((queued) => queued.command) }),
});

/**
 * Gives a command, and resolves to whether it was accepted. A refusal shows by itself.
 * @param {Command} command
 * @param {{exact?: boolean}} [options] With `exact`, it holds only for the version now on screen.
 */
export const send = (command, { exact = false } = {}) =>
  outbox.post(command, exact ? live.view?.version : undefined);

// Read with fetch, since EventSource hides both the heartbeats and the reason for a refusal.
async function listen() {
  stream?.abort();
  const mine = (stream = new AbortController());
  at.opened = performance.now();
  try {
    await signIn();
    outbox.deliver();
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

function watch() {
  if (document.hidden || live.link === "closed") return;
  if (!stream || since(Math.max(at.streamed, at.opened)) > STREAM_SILENT) listen();
  if (since(at.streamed) > STREAM_SILENT && since(at.polled) > POLL && !location.hash) {
    at.polled = performance.now();
    call("GET", "").then(heard, failed);
  }
  if (since(at.heard) > LOST && live.link === "live") update({ link: "lost" });
}

/** @param {string} url */
function loadChart(url) {
  fetchChart(url).then(
    (chart) => update({ chart }),
    () => setTimeout(loadChart, POLL, url),
  );
}

/** A browser allows six connections to a host, so a hidden tab gives up its stream. */
function wake() {
  if (document.hidden) return stream?.abort();
  at.heard = at.polled = performance.now();
  if (live.link !== "closed") listen();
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
