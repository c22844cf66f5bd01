// What every live screen has around it: a wait for the first view, refusals, and news of the link.
import { useLive } from "../live.js";
import { Wordmark } from "./controls.js";
import { html, render, useEffect, useState } from "./preact.js";
import { guardDoubleTaps } from "./taps.js";

/**
 * @typedef {{view: import("../types.js").View, chart: import("../types.js").Chart, pending:
 *   import("../outbox.js").Command[]}} ScreenProps
 */

const CLOSED = {
  unscanned: [
    "Scan the code again",
    "This browser has not seen your QR code yet. Scan the same code with the phone’s camera, and stay in " +
      "the browser that it opens.",
  ],
  revoked: [
    "This link no longer works",
    "Ask the organiser or the referee for the new QR code, and scan it.",
  ],
  foreign: [
    "Your link does not open this campaign",
    "It belongs to another organiser. Ask them for a link or a QR code of its own.",
  ],
  deleted: ["This campaign has been deleted", "There is nothing left to join. You can close this page."],
};

/** Shows a screen on this page, or the wait for one. @param {(props: ScreenProps) => unknown} [Screen] */
export function mountScreen(Screen) {
  render(html`<${Frame} Screen=${Screen} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
}

/** @param {{Screen?: (props: ScreenProps) => unknown}} props */
function Frame({ Screen }) {
  const { view, chart, link, closed, pending, refusal } = useLive();
  if (closed) {
    const [title, advice] = CLOSED[closed];
    return html`<${Splash}><h2>${title}</h2><p>${advice}</p><//>`;
  }
  return html`
    ${Screen && view && (chart || !view.chart)
      ? html`<${Screen} view=${view} chart=${chart} pending=${pending} />`
      : html`<${Splash}><p class="muted">Joining the campaign…</p><//>`}
    ${link === "lost" &&
      html`<${Toast}>
        <strong>No connection.</strong> Trying
        again${pending.length ? "; what you entered will be sent" : ""}.
      <//>`}
    ${refusal && link === "live" && html`<${Refusal} refusal=${refusal} />`}
  `;
}

/** @param {{children?: unknown}} props */
const Splash = ({ children }) =>
  html`<main class="page stack curtain"><h1><${Wordmark} /></h1>${children}</main>`;

/**
 * As a popover where the browser has them, so that it shows above an open dialog.
 * @param {{children?: unknown}} props
 */
const Toast = ({ children }) =>
  html`<p class="toast danger" role="alert" popover="manual" ref=${raise}>${children}</p>`;
const raise = (/** @type {HTMLElement | null} */ toast) =>
  void queueMicrotask(() => toast?.isConnected && toast.showPopover?.());

/** @param {{refusal: {text: string}}} props */
function Refusal({ refusal }) {
  const [seen, setSeen] = useState(/** @type {object | null} */ (null));
  useEffect(() => {
    const timer = setTimeout(() => setSeen(refusal), 6000);
    return () => clearTimeout(timer);
  }, [refusal]);
  return seen === refusal ? null : html`<${Toast}>${refusal.text}<//>`;
}

// The page runs this module first, so that it joins the campaign while the screen's own scripts arrive.
guardDoubleTaps();
mountScreen();
