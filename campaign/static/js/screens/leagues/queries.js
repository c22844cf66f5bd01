import { call } from "../../api.js";
import { useQuery } from "../../query.js";
import { navigate, useAction } from "../../officials/host.js";

/** The answer to a GET, asked for again every `refresh` ms and when `changes` rises.
 * @param {string} path */
export const useGet = (path, refresh = 0, changes = 0) =>
  useQuery(() => call("GET", path, undefined, { timeoutMs: 30_000 }), [path, changes], {
    again: () => refresh,
  });

/** A call that leads to another page. */
export function useVisit() {
  const action = useAction();
  /** @param {string} method @param {string} path @param {unknown} body @param {(answer: any) => string} page */
  const run = (method, path, body, page) =>
    action.run(async () => navigate(page(await call(method, path, body))));
  return { ...action, run };
}
