// The members' table in pages for the room: this season's, then those for all time.
import { call } from "../api.js";
import { useQuery } from "../query.js";
import { useEffect, useState } from "../ui/preact.js";

/** @typedef {import("../types.js").Shapes["MemberTable"]} Table */

/** The rows in one column. */
export const COLUMN = 10;
const SLIDE_MS = 12_000;

/** @returns {Promise<Record<string, Table["rows"]>>} By title. */
async function fetchTables() {
  const season = /** @type {Table} */ (await call("GET", "members/"));
  const ever = season.seasons.length > 1 ? (await call("GET", "members/?season=all")).rows : [];
  return { "This season": season.rows, "All time": ever };
}

/**
 * Other campaigns change the records too, so they are fetched again at each slide.
 * @param {import("../types.js").View} view @param {number} size The rows on a slide.
 */
export function useSlides({ version, erasures, keeps_records }, size) {
  const { answer, problem, refused } = useQuery(fetchTables, [version, erasures, keeps_records], {
    again: () => SLIDE_MS,
  });
  const slides = Object.entries(answer ?? {}).flatMap(([title, rows]) =>
    Array.from({ length: Math.ceil(rows.length / size) }, (_, n) => ({
      title,
      rows: rows.slice(n * size, (n + 1) * size),
    })),
  );
  return { slides, refusal: refused ? problem : "" };
}

/** Which slide is showing, and a way to turn early. @param {number} count @returns {[number, () => void]} */
export function useSlideshow(count) {
  const [turns, setTurns] = useState(0);
  const next = () => setTurns(turns + 1);
  useEffect(() => {
    const timer = setTimeout(next, SLIDE_MS);
    return () => clearTimeout(timer);
  }, [turns]);
  return [turns % Math.max(1, count), next];
}
