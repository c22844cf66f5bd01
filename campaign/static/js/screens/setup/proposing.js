// What the server works out for a draft: its teams, and the settings that suit its booking.
import { call } from "../../api.js";
import { useQuery } from "../../query.js";
import { useLayoutEffect, useRef } from "../../ui/preact.js";
import { adopted, bookingOf, newSeed, teamsFor } from "./draft.js";
import { changed, nameless } from "./plan.js";
import { dealt, hasTeams } from "./roster.js";

/** @typedef {import("../../types.js").Shapes} Shapes */
/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Update} Update */

/**
 * Both formats, improving as they are played. The last answer stays until there is a new one.
 * Adopting an answer changes the plan's settings, so only a change to its teams asks again.
 * @param {object | false} booking @param {Draft} draft @param {boolean} keepsTeams
 */
export function useComparison(booking, { plan, format }, keepsTeams) {
  const body = { ...booking, ...(keepsTeams && { plan: { ...nameless(plan), missions: [] } }) };
  const teams = body.plan?.teams.map(({ computer, players }) => [computer, players.length]);
  const { answer, problem, stale } = useQuery(
    () => (booking ? call("POST", "/planner/compare/", body) : null),
    [JSON.stringify([booking, teams])],
    { pause: 300, again: ({ done, total }) => (done < total ? 250 : 0) },
  );
  const last = useRef(/** @type {Shapes["Comparison"] | null} */ (null));
  const fresh = !stale && !!answer?.result;
  if (fresh) last.current = answer.result;
  const comparison = last.current;
  const fit = comparison?.fits.find((each) => each.format === format) ?? comparison?.fits[0];
  const progress = fresh ? answer : { done: 0, total: 1 };
  return { comparison, fit, fresh, progress, problem: stale ? "" : problem };
}

/** @param {number} count */
const numbered = (count) =>
  Array.from({ length: count }, (_, n) => ({ name: `Player ${n + 1}`, team: null }));

/**
 * Makes the deal that is due, and says what is wrong with it.
 * @param {Draft} draft @param {Update} update @param {boolean} ready
 */
function useDeal({ plan, listed, people = 0, mixed, evening, count, deal: seed }, update, ready) {
  async function deal() {
    const players = listed.length ? listed : numbered(people);
    const into = teamsFor(plan, count ?? Math.max(2, plan.teams.length));
    // A list's own teams go by the list's names for them.
    const named = (/** @type {import("./plan.js").Team} */ { name, computer }) =>
      mixed || !hasTeams(listed) || computer || listed.some(({ team }) => team === name);
    const teams = await dealt({
      players,
      mixed,
      evening: listed.length ? evening : {},
      seed,
      teams: into.map((team) => (named(team) ? team : { ...team, name: null })),
    });
    update((draft) =>
      draft.deal === seed ? { ...draft, deal: undefined, plan: changed(draft.plan, { teams }) } : draft,
    );
  }
  const { problem, stale } = useQuery(() => (seed && ready ? deal() : null), [seed, ready]);
  return stale ? "" : problem;
}

/**
 * Keeps the draft's teams and settings in step with its booking. `proposed` is the draft once it answers this
 * very booking, and the planner will change it no more.
 * @param {Draft} draft @param {Update} update @param {boolean} complete
 */
export function useProposal(draft, update, complete) {
  const people = draft.listed.length || (draft.people ?? 0);
  const ready = complete && !draft.unread && people > 1;
  const undealt = useDeal(draft, update, ready);
  const keepsTeams = !!draft.count || (hasTeams(draft.listed) && !draft.mixed);
  const asking = ready && !draft.byHand && !(keepsTeams && draft.deal);
  const found = useComparison(asking && bookingOf(draft, people), draft, keepsTeams);
  const fit = found.fresh && !draft.deal ? found.fit : undefined;
  const suits = fit?.homes.length === draft.plan.teams.length;

  useLayoutEffect(() => {
    if (!fit) return;
    update((draft) =>
      suits
        ? adopted(draft, fit.plan)
        : {
            ...draft,
            deal: newSeed(),
            plan: changed(draft.plan, { teams: teamsFor(draft.plan, fit.homes.length) }),
          },
    );
  }, [fit, suits]);

  // The classic format's settings are found by trial, and the other's by arithmetic.
  const final = found.progress.done === found.progress.total || fit?.format === "everybody";
  const settled = draft.byHand ? draft : fit && suits && final && adopted(draft, fit.plan);
  const alone = draft.listed.length === 1 && "A campaign needs at least two people.";
  return {
    ...found,
    proposed: ready && !draft.deal && settled,
    problem: alone || (complete && (undealt || found.problem)) || "",
  };
}
