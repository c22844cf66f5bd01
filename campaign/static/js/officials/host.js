// What the pages that take the host's key have in common.
import { reason, Refused, signIn } from "../api.js";
import { useQuery } from "../query.js";
import { Wordmark } from "../ui/controls.js";
import { Icon } from "../ui/icons.js";
import { classes, html, render, useEffect, useState } from "../ui/preact.js";
import { guardDoubleTaps } from "../ui/taps.js";
import { Input, submitted } from "./fields.js";

/** Signs in first, so that no link or control can be used before the key is a cookie. @param {() => unknown} Page */
export function mountPage(Page) {
  guardDoubleTaps();
  render(html`<${SignedIn} Page=${Page} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
}

/**
 * It tries until the server answers. A key may be refused, as an invitation is in the host's own browser. The page
 * then loads under the key that the browser had, below the reason.
 * @param {{Page: () => unknown}} props
 */
function SignedIn({ Page }) {
  const { answer, problem, refused } = useQuery(() => signIn().then(() => true), []);
  useEffect(
    () => void (refused && history.replaceState(null, "", location.pathname + location.search)),
    [refused],
  );
  return html`
    ${problem &&
      html`<aside class="page sign-in" aria-label="Signing in"><${Problem} text=${problem} /></aside>`}
    ${(answer || refused) && html`<${Page} />`}
  `;
}

/** Loads what a page needs. @template T @param {() => Promise<T>} load */
export function useHost(load) {
  const [state, setState] = useState(/** @type {{found?: T, locked?: boolean, problem?: string}} */ ({}));
  useEffect(() => {
    const fetch = () =>
      load().then(
        (found) => setState({ found }),
        (error) =>
          setState(
            error instanceof Refused && error.status === 401 ? { locked: true } : { problem: reason(error) },
          ),
      );
    fetch();
    addEventListener("pageshow", ({ persisted }) => persisted && fetch()); // The Back button may restore an old page.
  }, []);
  return state;
}

/** Runs one action at a time, and keeps the reason if it fails. */
export function useAction() {
  const [state, setState] = useState({ busy: false, problem: "" });
  /** @param {() => Promise<unknown>} action */
  async function run(action) {
    if (state.busy) return;
    setState({ busy: true, problem: "" });
    try {
      await action();
      setState({ busy: false, problem: "" });
    } catch (error) {
      setState({ busy: false, problem: reason(error) });
    }
  }
  return { ...state, run };
}

/** @param {{text?: string}} props */
export const Problem = ({ text }) => (text ? html`<p class="banner danger" role="alert">${text}</p>` : null);

/**
 * Goes to another page. The action that awaits this stays busy while that page loads, so that a second tap
 * cannot repeat it. It ends if the Back button restores this page.
 * @param {string} url @param {"assign" | "replace"} [how]
 */
export function navigate(url, how = "assign") {
  location[how](url);
  return new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/** @param {{id: string, keys: {organiser: string}}} created */
export const enterLobby = ({ id, keys }) => navigate(`/c/${id}/organiser/#${keys.organiser}`);

/**
 * A button that asks for a file, and hands it over ready to post.
 * @param {{accept?: string, look?: string, onFile: (form: FormData) => void, children?: unknown}} props
 */
export function FileButton({ accept, look = "button", onFile, children }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function chosen({ currentTarget: input }) {
    const form = new FormData();
    for (const file of input.files ?? []) form.set("file", file);
    input.value = ""; // So that the same file can be chosen again once it is mended.
    if (form.has("file")) onFile(form);
  }
  return html`<label class="${look} file-button">
    ${children}
    <input type="file" class="visually-hidden" accept=${accept} onChange=${chosen} />
  </label>`;
}

/** @param {{children?: unknown}} props */
export const Masthead = ({ children }) =>
  html`<header class="masthead row wrap">
    <a href="/" aria-label="Laser/WAR: the first page"><${Wordmark} /></a>
    ${children}
  </header>`;

/** @typedef {{icon: import("../ui/icons.js").IconName, title: string, text: string}} Face */

/**
 * A large link if it has an `href`, or else a large button. Other props go to the element.
 * @param {Face & {href?: string, danger?: boolean}} props
 */
export const Tile = ({ icon, title, text, danger, ...rest }) =>
  html`<${rest.href ? "a" : "button"} class=${classes("tile", danger && "is-danger")} ...${rest}>
    <${TileFace} icon=${icon} title=${title} text=${text} />
  <//>`;

/** What a tile shows, for an element that is neither a link nor a button. @param {Face} props */
export const TileFace = ({ icon, title, text }) =>
  html`
    <${Icon} name=${icon} />
    <span><strong class="display">${title}</strong> <span class="muted small">${text}</span></span>
  `;

const cameWithKey = Boolean(location.hash);

export function HostSignIn() {
  const enter = submitted(({ link }) => (location.hash = link.split("#").at(-1) ?? ""));
  return html`<div class="grid way-in">
    <section class="panel stack">
      <h2>Here to play?</h2>
      <p>
        Scan the QR code on your join card, or on the organiser’s screen. There is nothing to install, and no
        account.
      </p>
      <p><a href="/check/">Check this phone’s connection</a></p>
    </section>
    <form class="panel stack" onSubmit=${enter}>
      <h2>Organising?</h2>
      <p>
        Open the host’s link. The server printed it as it started, in the window where you typed${" "}
        <code>serve</code>. On somebody else’s server, ask them for an invitation.
      </p>
      <${Problem} text=${cameWithKey && "That link is not this server’s, or it has been withdrawn."} />
      <${Input} label="Or paste the link here" name="link" required />
      <button class="button">Go in</button>
    </form>
  </div>`;
}
