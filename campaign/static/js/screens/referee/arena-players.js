// Matching the players in an arena's file to a line-up, so that each keeps their own score.
import { send } from "../../live.js";
import { Select } from "../../officials/fields.js";
import { html, useState } from "../../ui/preact.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {Shapes["ArenaPlayer"] & {key: string, options: Map<number, string>, chosen?: number}} Row */

/**
 * Each of the file's players can be anybody who played for the side that their team is matched to.
 * @param {Shapes["TeamWithPlayers"][]} teams @param {Shapes["Place"][]} lineup
 * @param {(team: number) => string[]} colorsOf The sides that one of the file's teams stands for.
 */
export function usePlayerMatch(teams, lineup, colorsOf) {
  const [picked, setPicked] = useState(/** @type {Record<string, number>} */ ({}));
  const taken = new Set(Object.values(picked));
  /** @type {Row[]} */
  const rows = teams.flatMap(({ players = [] }, index) => {
    const side = lineup.filter(({ team, player }) => player && colorsOf(index).includes(team));
    const options = new Map(side.map(({ player, name }) => [Number(player), String(name)]));
    return players.flatMap((one, place) => {
      const key = `${index}-${place}`;
      const id = picked[key] ?? (taken.has(one.player ?? 0) ? 0 : (one.player ?? 0));
      const usable = options.size && one.score !== null;
      return usable ? [{ ...one, key, options, chosen: options.has(id) ? id : undefined }] : [];
    });
  });
  const scores = rows.flatMap(({ chosen: player, score, name, vest }) =>
    player ? [{ player, score: Number(score), name: name || null, vest: vest || null }] : [],
  );
  return {
    rows,
    matched: scores.length,
    /** Whoever had this player before is then nobody. @param {string} key @param {number} id */
    pick: (key, id) =>
      setPicked({
        ...Object.fromEntries(Object.entries(picked).map(([other, was]) => [other, was === id ? 0 : was])),
        [key]: id,
      }),
    /** @param {number} game */
    keep: (game) => void (scores.length && send({ type: "personal_scores", game, scores })),
  };
}

/** @param {Row} row @param {number} place */
function title({ name, vest }, place) {
  if (!vest || vest === name) return name || `Entry ${place + 1}`;
  return name ? `${name} · vest ${vest}` : `Vest ${vest}`;
}

/** No score is shown, as the players look over the referee's shoulder.
 * @param {ReturnType<typeof usePlayerMatch>} props */
export const PlayerMatch = ({ rows, matched, pick }) =>
  rows.length > 0 &&
  html`<details class="arena-players">
    <summary>Players’ own scores: ${matched} of ${rows.length} matched</summary>
    <p class="muted small">
      Say once who is who, and it is remembered. They count for awards, and never for the map.
    </p>
    <div class="grid">
      ${rows.map(
        (row, place) => html`<${Select}
          key=${row.key}
          label=${html`<bdi>${title(row, place)}</bdi>`}
          options=${[[0, "Not matched"], ...row.options]}
          value=${row.chosen ?? 0}
          onChange=${(/** @type {string} */ id) => pick(row.key, Number(id))}
        />`,
      )}
    </div>
  </details>`;
