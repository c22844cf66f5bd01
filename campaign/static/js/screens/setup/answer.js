import { reason } from "../../api.js";
import { useEffect, useMemo, useState } from "../../ui/preact.js";

/**
 * The server's answer, asked for again a pause after the inputs change. It is `stale` until then.
 * @template T @param {() => Promise<T> | null} ask @param {unknown[]} inputs
 */
export function useAnswer(ask, inputs, pause = 250) {
  const question = useMemo(() => ({}), inputs);
  const [last, setLast] = useState(/** @type {{to?: object, answer?: T | null, problem?: string}} */ ({}));
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(async () => {
      const outcome = await Promise.resolve(ask()).then(
        (answer) => ({ answer }),
        (error) => ({ problem: reason(error) }),
      );
      if (wanted) setLast({ to: question, ...outcome });
    }, pause);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return { answer: last.answer, problem: last.problem, stale: last.to !== question };
}
