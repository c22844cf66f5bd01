// From the answers about a booking to a plan: the planner's settings, with the people dealt into its teams.
import { call } from "../../api.js";
import { useQuery } from "../../query.js";
import { useEffect, useMemo, useRef, useState } from "../../ui/preact.js";
import { drawHomes } from "./opening.js";
import { resized } from "./plan.js";
import { useDeal } from "./roster.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("./plan.js").Team} Team */
/** @typedef {import("./booking.js").Answers} Answers */

/** @type {Record<string, string>} */
const ANIMALS = {
  red: "Foxes",
  blue: "Owls",
  green: "Frogs",
  yellow: "Bees",
  orange: "Tigers",
  sky: "Sharks",
};

/** @param {number} count */
const animals = (count) => resized([], count).map(({ color }) => ({ color, name: ANIMALS[color] }));

/** @param {number} count */
const numbered = (count) =>
  Array.from({ length: count }, (_, n) => ({ name: `Player ${n + 1}`, team: null }));

/** Only the teams' sizes matter to the planner. @param {Team} team */
const nameless = ({ color, players = [] }) => ({ color, players: players.map(() => "Player") });

/** @param {Answers} answers @param {number} people */
const bookingOf = ({ taggers, fields, sides, minutes, slots, games, each, scores }, people) => ({
  ...{ people, taggers: taggers ?? people, fields, sides, scores },
  ...(slots ? { slots: { games, minutes: each } } : { minutes }),
});

/** Both formats, improving as they are played. The last answer stays until there is a new one. @param {unknown} body */
function useComparison(body) {
  const { answer, problem, stale } = useQuery(
    () => (body ? call("POST", "/planner/compare/", body) : null),
    [JSON.stringify(body)],
    { pause: 300, again: ({ done, total }) => (done < total ? 250 : 0) },
  );
  const last = useRef(/** @type {Shapes["Comparison"] | null} */ (null));
  const fresh = !stale && !!answer?.result;
  if (fresh) last.current = answer.result;
  const progress = fresh ? answer : { done: 0, total: 1 };
  return { comparison: last.current, fresh, progress, problem: stale ? "" : problem };
}

/**
 * The plan is `settled` once it answers this very booking, and the planner will change it no more.
 * @param {boolean} complete @param {Answers} answers
 * @param {import("../../officials/roster-reader.js").Reading} list @param {string} [map]
 */
export function useProposal(complete, answers, list, map) {
  const [proposed, setProposed] = useState(2);
  const [redrawn, setRedrawn] = useState({ of: "", homes: /** @type {Record<string, string>} */ ({}) });
  const players = useMemo(
    () => (list.players.length ? list.players : numbered(complete ? answers.people : 0)),
    [list.players, answers.people, complete],
  );
  const count = answers.teams ?? proposed;
  const deal = useDeal(players, (dealing) => (dealing ? animals(count) : resized([], 2)));
  const booking = bookingOf(answers, players.length);
  const kept = deal.answer && !deal.stale && { plan: { teams: deal.answer.map(nameless) } };
  const teams = deal.dealing ? { teams: answers.teams } : kept;
  const asking = complete && list.status === "ready" && players.length > 1 && teams;
  const { comparison, fresh, progress, problem } = useComparison(
    asking && { ...booking, ...teams, map, phones: answers.phones },
  );
  const fit = comparison?.fits.find(({ format }) => format === answers.format) ?? comparison?.fits[0];
  useEffect(() => void (fit && setProposed(fit.homes.length)), [fit?.homes.length]);

  const opening = `${fit?.map} ${fit?.format} ${deal.answer?.map(({ color }) => color)}`;
  /** @type {Plan | undefined} */
  const plan =
    fit && deal.answer?.length === fit.homes.length
      ? {
          name: answers.name,
          map: fit.map,
          opening: fit.plan.opening,
          rules: { ...fit.rules, taggers: answers.taggers }, // "One each" holds for late arrivals too.
          teams: deal.answer.map((team, place) => ({
            ...team,
            home: redrawn.of === opening ? redrawn.homes[team.color] : fit.homes[place],
          })),
        }
      : undefined;
  const redraw = async () => plan && setRedrawn({ of: opening, homes: await drawHomes(plan) });
  // The classic format's settings are found by trial, and the other's by arithmetic.
  const final = progress.done === progress.total || fit?.format === "everybody";
  const alone = list.players.length === 1 && "A campaign needs at least two people.";
  return {
    ...{ booking, comparison, fit, plan, deal, count, progress, fresh, redraw },
    settled: !!plan && fresh && final && !deal.stale,
    problem: alone || (complete ? problem || (!deal.stale && deal.problem) : ""),
    complete,
  };
}
