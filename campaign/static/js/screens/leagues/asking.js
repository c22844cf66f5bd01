import { call, signIn } from "../../api.js";
import { useAnswer } from "../../asking.js";
import { useErrand } from "../../officials/host.js";

/** The answer to a GET, asked for again every `refresh` ms. @param {string} path */
export const useGet = (path, refresh = 0) =>
  useAnswer(() => signIn().then(() => call("GET", path, undefined, { patience: 30_000 })), [path], {
    again: () => refresh,
  });

/** A call that leads to another page. */
export function useVisit() {
  const errand = useErrand();
  /** @param {string} method @param {string} path @param {unknown} body @param {(answer: any) => string} page */
  const run = (method, path, body, page) =>
    errand.run(async () => location.assign(page(await call(method, path, body))));
  return { ...errand, run };
}
