// The planner's slow calculations, whose results improve as they are polled.
import { call } from "../api.js";
import { useQuery } from "../query.js";
import { html, useRef } from "../ui/preact.js";

/**
 * @template T
 * @typedef {{done: number, total: number, result: T | null, problem?: string}} Progress
 */

/**
 * Polls until the calculation is complete. The last result stays until the new question has one.
 * @param {string | null} path Null asks nothing.
 * @param {{body?: unknown, about?: unknown, settle?: number, every?: number}} question It is asked afresh when
 *   `body` or `about` changes, once they have stood still for `settle` milliseconds.
 * @returns {Progress<any>}
 */
export function useProgress(path, { body, about, settle = 0, every = 200 }) {
  const { answer, problem, stale } = useQuery(
    () => (path ? call(body ? "POST" : "GET", path, body) : null),
    [path, JSON.stringify([body, about])],
    { pause: settle, again: ({ done, total }) => (done === total ? 0 : every) },
  );
  const result = useRef(null);
  result.current = !path || problem ? null : ((stale ? null : answer?.result) ?? result.current);
  const { done = 0, total = 1 } = stale || problem ? {} : (answer ?? {});
  return { done, total, result: result.current, problem: stale ? undefined : problem };
}

/** @param {{answer: Progress<unknown>, label: string}} props */
export const ProgressBar = ({ answer: { done, total }, label }) =>
  html`<progress class="planner-progress" aria-label=${label} value=${done} max=${total} />`;
