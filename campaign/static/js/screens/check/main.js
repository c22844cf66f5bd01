// A phone's check of its way to the server. It needs no key.
import { sleep } from "../../api.js";
import { Troubleshooting } from "../../officials/troubleshooting.js";
import { Masthead, mountPage } from "../../officials/host.js";
import { Icon } from "../../ui/icons.js";
import { classes, html, useEffect, useState } from "../../ui/preact.js";

const KEPT = 10;
const EVERY = 500;
const TIMEOUT_MS = 3000;
const SLOW = 500;

/** Milliseconds there and back, or null if no answer came. */
async function ping() {
  const [began, stop] = [performance.now(), new AbortController()];
  setTimeout(() => stop.abort(), TIMEOUT_MS);
  const answer = await fetch("/healthz", { signal: stop.signal }).catch(() => null);
  return answer?.ok ? performance.now() - began : null;
}

/** @param {(number | null)[]} pings */
function verdict(pings) {
  const answered = pings.filter((time) => time !== null).sort((a, b) => a - b);
  const usual = Math.round(answered[answered.length >> 1]);
  const speed = answered.length ? `, usually in ${usual} ms` : "";
  const figures = `${answered.length} of ${pings.length} calls answered${speed}.`;
  if (pings.length < 3) return { title: "Checking…", text: "", figures: "" };
  if (pings.slice(-2).every((time) => time === null))
    return { title: "No connection", text: "This phone has lost its way to the server.", figures };
  if (answered.length < pings.length || usual > SLOW)
    return {
      title: "Connected, but weakly",
      text: "You can play. Nearer to the Wi-Fi would be better.",
      figures,
    };
  return {
    title: "You are connected",
    text: "Now scan the code for your team or role.",
    figures,
    good: true,
  };
}

function Check() {
  const [pings, setPings] = useState(/** @type {(number | null)[]} */ ([]));
  useEffect(() => {
    (async () => {
      for (; ; await sleep(EVERY)) {
        if (document.hidden) continue;
        const time = await ping();
        setPings((earlier) => [...earlier, time].slice(-KEPT));
      }
    })();
  }, []);
  const { title, text, figures, good } = verdict(pings);
  return html`<div class="page check-page">
    <${Masthead} />
    <main class="stack">
      <section class=${classes("panel stack check-verdict", good ? "is-good" : text && "is-bad")}>
        <${Icon} name=${good ? "check" : text ? "warning" : "wifi"} />
        <div class="stack" role="status"><h1>${title}</h1><p>${text}</p></div>
        <p class="pings" aria-hidden="true">
          ${pings.map((time) => html`<i class=${classes((time ?? Infinity) > SLOW && "is-bad")} />`)}
        </p>
        <p class="muted small numeric">${figures}</p>
      </section>
      <p class="muted">
        The check keeps running. Walk to where you will wait between bouts, and see if it holds.
      </p>
      <section class="part stack"><h2>If it drops</h2><${Troubleshooting} /></section>
    </main>
  </div>`;
}

mountPage(Check);
