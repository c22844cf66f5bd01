import { call, reason, Refused, signIn } from "../../api.js";
import { html, useEffect, useState } from "../../ui/preact.js";

const REFRESH = 5000;

/** @param {{error: unknown}} props */
export const Trouble = ({ error }) =>
  !!error &&
  html`<p class="banner danger" role="alert">${
    error instanceof Refused && error.status === 401
      ? "Only the host can run a league. Use the link that the server printed when it started."
      : reason(error)
  }</p>`;

/** The answer to a GET. With `fresh` it is asked again every few seconds. @param {string} path */
export function useAnswer(path, fresh = false) {
  const [got, setGot] = useState({ answer: /** @type {any} */ (null), error: /** @type {unknown} */ (null) });
  useEffect(() => {
    const ask = () =>
      signIn()
        .then(() => call("GET", path, undefined, { patience: 30_000 }))
        .then(
          (answer) => setGot({ answer, error: null }),
          (error) => setGot((before) => ({ ...before, error })),
        );
    ask();
    const timer = setInterval(() => fresh && !document.hidden && ask(), REFRESH);
    return () => clearInterval(timer);
  }, [path]);
  return got;
}

/** A call that leads to another page, made once however often it is asked for. */
export function useErrand() {
  const [{ busy, error }, setState] = useState({ busy: false, error: /** @type {unknown} */ (null) });
  /** @param {string} method @param {string} path @param {unknown} body @param {(answer: any) => string} page */
  async function run(method, path, body, page) {
    if (busy) return;
    setState({ busy: true, error: null });
    try {
      location.assign(page(await call(method, path, body)));
      addEventListener("pageshow", () => setState({ busy: false, error: null }), { once: true });
    } catch (error) {
      setState({ busy: false, error });
    }
  }
  return { run, busy, error };
}
