// The referee's questions: previews, the log, an arena's file.
import { call } from "../../api.js";
import { useQuery } from "../../query.js";

/**
 * The answer to a call, asked again when `subject` or `version` changes, and until the server is reached.
 * An answer about an earlier version stays meanwhile, but never one about another subject.
 * @param {Parameters<typeof call> | null} question
 * @param {unknown} subject
 * @param {number} [version]
 * @returns {{answer?: any, problem?: string, refused?: boolean, stale?: boolean}}
 */
export function useCall(question, subject, version) {
  const reply = useQuery(() => question && call(...question), [subject, version]);
  return question && reply.about?.[0] === subject ? reply : {};
}

/**
 * What a result, a rewind or a correction would do.
 * @param {import("../../types.js").Command | null} command
 * @param {number} [version]
 * @returns {{answer?: import("../../types.js").Shapes["Preview"], problem?: string, refused?: boolean,
 *   stale?: boolean}}
 */
export const usePreview = (command, version) =>
  useCall(command && ["POST", "preview/", command], JSON.stringify(command), version);
