// The planner's long answers, which grow as they are asked for again.
import { call, reason, Refused, sleep } from "../api.js";
import { html, useEffect, useState } from "../ui/preact.js";

/**
 * @template T
 * @typedef {{done: number, total: number, result: T | null, problem?: string}} Answer
 */

const UNASKED = { done: 0, total: 1, result: null };
const RETRY = 3000;

/**
 * Asks until the answer is complete. The last result stays until the new question has one.
 * @param {string | null} path Null asks nothing.
 * @param {{body?: unknown, about?: unknown, settle?: number, every?: number}} question It is asked afresh when
 *   `body` or `about` changes, once they have stood still for `settle` milliseconds.
 * @returns {Answer<any>}
 */
export function useAnswer(path, { body, about, settle = 0, every = 200 }) {
  const [answer, setAnswer] = useState(/** @type {Answer<unknown>} */ (UNASKED));
  useEffect(() => {
    let wanted = true;
    async function ask(/** @type {string} */ path) {
      for (await sleep(settle); wanted; await sleep(every)) {
        try {
          const { done, total, result } = await call(body ? "POST" : "GET", path, body);
          if (wanted) setAnswer((last) => ({ done, total, result: result ?? last.result }));
          if (done === total) return;
        } catch (error) {
          if (wanted) setAnswer({ ...UNASKED, problem: reason(error) });
          if (error instanceof Refused && error.status < 500) return;
          await sleep(RETRY);
        }
      }
    }
    setAnswer((last) => ({ ...UNASKED, result: path ? last.result : null }));
    if (path) ask(path);
    return () => void (wanted = false);
  }, [path, JSON.stringify([body, about])]);
  return answer;
}

/** @param {{answer: Answer<unknown>, label: string}} props */
export const Working = ({ answer: { done, total }, label }) =>
  html`<progress class="planner-progress" aria-label=${label} value=${done} max=${total} />`;
