// Questions to the server that change nothing: previews, the log, an arena's file.
import { call, reason, Refused } from "../../api.js";
import { useEffect, useState } from "../../ui/preact.js";

const RETRY = 2000;

/**
 * The answer to a call, asked again when `subject` or `version` changes, and until the server is reached.
 * An answer about an earlier version stays meanwhile, but never one about another subject.
 * @param {Parameters<typeof call> | null} question
 * @param {unknown} subject
 * @param {number} [version]
 * @returns {{answer?: any, problem?: string, refused?: boolean}}
 */
export function useCall(question, subject, version) {
  const [reply, setReply] = useState(/** @type {{subject: unknown} | null} */ (null));
  useEffect(() => {
    let wanted = true;
    async function ask() {
      if (!wanted || !question) return;
      const got = await call(...question).then(
        (answer) => ({ answer }),
        (error) => ({ problem: reason(error), refused: error instanceof Refused && error.status < 500 }),
      );
      if (wanted) setReply({ subject, ...got });
      if ("problem" in got && !got.refused) setTimeout(ask, RETRY);
    }
    ask();
    return () => void (wanted = false);
  }, [subject, version]);
  return question && reply && reply.subject === subject ? /** @type {{}} */ (reply) : {};
}

/**
 * What a result, a rewind or a correction would do.
 * @param {import("../../types.js").Command | null} command
 * @param {number} [version]
 * @returns {{answer?: import("../../types.js").Shapes["Preview"], problem?: string, refused?: boolean}}
 */
export const usePreview = (command, version) =>
  useCall(command && ["POST", "preview/", command], JSON.stringify(command), version);
