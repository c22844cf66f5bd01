// Questions to the server that change nothing.
import { reason, Refused, sleep } from "./api.js";
import { useEffect, useState } from "./ui/preact.js";

const RETRY_MS = 2000;

/**
 * The answer, asked for afresh when the inputs change, and again until the server is reached.
 * Meanwhile the last one stays, `stale`, with the inputs that it was `about`.
 * @template T
 * @param {() => Promise<T> | null} ask Null asks nothing.
 * @param {unknown[]} inputs
 * @param {{pause?: number, again?: (answer: T) => number}} [options] It first waits for the inputs to
 *   stand still for `pause` ms. `again` gives the ms after which to ask once more, or 0.
 */
export function useQuery(ask, inputs, { pause = 0, again = () => 0 } = {}) {
  const [last, setLast] = useState(
    /** @type {{about?: unknown[], answer?: T | null, problem?: string, refused?: boolean}} */ ({}),
  );
  useEffect(() => {
    let wanted = true;
    /** @returns {Promise<number>} How long to wait before asking again. */
    async function attempt() {
      try {
        const answer = await ask();
        if (wanted) setLast({ about: inputs, answer });
        return answer ? again(answer) : 0;
      } catch (error) {
        const refused = error instanceof Refused && error.status < 500;
        const failed = { about: inputs, problem: reason(error), refused };
        if (wanted) setLast((was) => (was.about === inputs && !refused ? { ...was, ...failed } : failed));
        return refused ? 0 : RETRY_MS;
      }
    }
    (async () => {
      if (pause) await sleep(pause);
      for (let wait; wanted && (wait = await attempt());) await sleep(wait);
    })();
    return () => void (wanted = false);
  }, inputs);
  return { ...last, stale: !last.about?.every((input, i) => input === inputs[i]) };
}
