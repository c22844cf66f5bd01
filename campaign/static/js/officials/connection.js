// Which address the QR codes carry, and what to try when a phone cannot reach it.
import { call } from "../api.js";
import { useQuery } from "../query.js";
import { Dialog } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { html, useRef, useState } from "../ui/preact.js";
import { Troubleshooting } from "./troubleshooting.js";
import { Select } from "./fields.js";
import { useAction } from "./host.js";

/** @typedef {import("../types.js").Shapes["Connection"]} Connection */

// A laptop gets a new address, unannounced, when it wakes or joins another network.
const LOOK_AGAIN = 10_000;

/**
 * The addresses and codes, asked for again whenever `news` changes. While they are `stale`, a code may be dead.
 * @param {string} news
 */
export function useConnection(news) {
  const [changes, setChanges] = useState(0);
  const { run, problem } = useAction();
  const { answer, stale } = useQuery(() => call("GET", "network/"), [news, changes], {
    again: () => LOOK_AGAIN,
  });
  // The last codes stay through an outage, which has its own banner.
  const last = useRef(/** @type {Connection | null} */ (null));
  last.current = answer ?? last.current;
  const refresh = () => setChanges((count) => count + 1);
  /** @param {string} origin */
  const pick = (origin) => run(() => call("PATCH", "network/", { origin }).then(refresh));
  return { connection: last.current, stale: stale || !answer, refresh, pick, problem };
}

const AT_THE_FIELD = html`
  Join the laptop’s Wi-Fi, <strong>turn off mobile data</strong>, and scan with the camera.
`;

/** @param {string} origin */
const bare = (origin) => origin.replace(/^http:\/\//, "");

/** @param {{code: Connection["check"], label: string}} props */
export const QRCode = ({ code, label }) => html`<img class="qr" src=${code.qr} alt="QR code: ${label}" />`;

/** @param {{connection: Connection, problem: string, onPick: (origin: string) => void}} props */
export function Address({ connection, problem, onPick }) {
  const { origin, origins, printed, reachable, check } = connection;
  const [checking, setChecking] = useState(false);
  return html`
    <div class="row wrap seats-address">
      <p class="grow">
        ${origin.startsWith("https:") ? "Scan with the camera, or send the link." : AT_THE_FIELD}
      </p>
      ${origins.length > 1
        ? html`<${Select}
            label="Address"
            options=${origins.map((o) => [o, bare(o)])}
            value=${origin}
            onChange=${onPick}
          />`
        : html`<span class="chip numeric">${bare(origin)}</span>`}
      <button class="button" onClick=${() => setChecking(true)}><${Icon} name="wifi" /> Check a phone</button>
    </div>
    ${problem && html`<p class="error" role="alert">${problem}</p>`}
    ${!reachable &&
      html`<p class="banner danger" role="alert">
        <${Icon} name="warning" />
        <span>
          <strong>No phone can reach this laptop.</strong>
          ${" "}Join a Wi-Fi network or a hotspot, and start the server without <code>--host</code>. The codes
          will follow.
        </span>
      </p>`}
    ${printed &&
      printed !== origin &&
      html`<p class="banner danger" role="alert">
        <${Icon} name="warning" />
        <span class="grow">
          <strong>The printed cards carry another address:</strong> ${bare(printed)}.${" "}
          ${origins.includes(printed)
            ? "They work only on that network."
            : "Scan the codes here, or print the cards again."}
        </span>
        ${origins.includes(printed) &&
          html`<button class="button" onClick=${() => onPick(printed)}>Use that address</button>`}
      </p>`}
    ${checking &&
      html`<${Dialog} title="Check a phone" onClose=${() => setChecking(false)}>
        <div class="row seats-check">
          <${QRCode} code=${check} label="the connection check" />
          <p>
            Scan this, or type <strong>${check.url}</strong> into the phone’s browser. It holds no key, so
            anybody may.
          </p>
        </div>
        <h3>If nothing opens</h3>
        <${Troubleshooting} />
      <//>`}
  `;
}
