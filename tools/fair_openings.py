"""Search for fair openings on the shipped maps: python -m tools.fair_openings

Openings grown around many sets of homes are raced, and the less even half is dropped at each stage.
The best are then improved by small changes: a unit's post, a home, or an exchange of two
territories. The result goes into campaign/rules/start/openings.json, and
`python -m bench.fair_seats` checks it on another seed.
"""

import argparse
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, combinations
from operator import itemgetter
from pathlib import Path
from random import Random

import msgspec
import numpy as np
from msgspec.structs import replace

from bench.fair_seats import AIM, Case, Shares, add_choices, chosen_cases, shares, usual_trial
from campaign.day.plan import with_homes
from campaign.planner.trial import Trial, board_of
from campaign.rules.start import fronts, openings
from campaign.rules.start.openings import Entry, Opening, homes_of
from campaign.rules.start.setup import Placed, Position
from tools.opening_changes import MOST_STRAYS, faces_rivals, homes_near, neighbours, strays
from tools.opening_estimates import Estimates, Numbers

TABLE = Path(openings.__file__).with_suffix(".json")
KEPT, STARTS = 2, 6  # The openings for each case, and the most that are improved to find them.
DRAWS, FIELD, GENERATIONS = 3000, 384, 3  # The sets of homes that are drawn, and those raced.
STAGE_RUNS = 2500  # Of a race, for each team after the first.
STEPS, CENTRES, BATCH, BATCH_RUNS, PROOF_RUNS = 30, 3, 12, 250, 6000
CAUTION = 0.25  # With less, the search tries more new openings. With more, it replays known ones.
# An opening's worst miss, as a share of the aim. The rest of the aim allows for the check's error.
GOOD, PASSABLE = 0.5, 0.7
WITH_BATTLE = 0.97
# The numbers of rounds at which the wins are to be even. Those of a span are averaged to save runs.
SPANS = {
    True: (range(4, 5), range(5, 8), range(8, 12), range(12, 18), range(18, 25)),
    False: (range(10, 11),),
}
# Lost units return at home, so in a very long scored campaign only the homes matter.
HOMES_SPAN = {True: range(21, 33), False: SPANS[False][0]}
LASTING = {True: (1, 0.7, 0.4, 0.2, 0.1), False: (1,)}  # See Estimates.


class Search:
    def __init__(self, case: Case) -> None:
        self.case, self.trial = case, usual_trial(case)
        self.board, self.aim = board_of(self.trial.chart), AIM[case.scored] / 100
        self.chance = Random(f"{case.map}/{case.teams}/{case.scored}")
        self.runs = 0

    def play(self, opening: Opening, lengths: Sequence[int], runs: int) -> Shares:
        return shares(placed(self.trial, opening), lengths, runs, self.chance.getrandbits(32))

    def misses(self, opening: Opening, spans: Sequence[range], runs: int) -> Numbers:
        """For each span: how far each home and each place in the order is from an even share.

        Too few rounds with a battle count as one more miss.
        """
        self.runs += runs
        lengths = [*chain(*spans)]
        played = self.play(opening, lengths, runs)
        misses = played.wins.reshape(len(lengths), -1) - 1 / self.case.teams
        quiet = 2 * max(0, WITH_BATTLE - min(played.with_battle, played.at_once))
        return np.array(
            [[*misses[np.isin(lengths, s)].mean(axis=0), quiet * self.case.scored] for s in spans]
        )

    def grown(self, homes: Iterable[Iterable[str]]) -> list[Opening]:
        """The openings around these sets of homes, except those whose lands are broken up."""
        board, units = self.board, self.trial.plan.rules.units
        grown = (fronts.around(board, each) for each in sorted({tuple(sorted(h)) for h in homes}))
        posted = (tuple(replace(s, posts=(s.posts * units)[:units]) for s in o) for o in grown)
        facing = [opening for opening in posted if faces_rivals(board, opening)]
        self.chance.shuffle(facing)
        return [opening for opening in facing if strays(board, opening) <= MOST_STRAYS]

    def race(self, field: list[Opening]) -> list[Opening]:
        sums, span = dict.fromkeys(field, np.zeros(1)), HOMES_SPAN[self.case.scored]
        while len(field) > STARTS:
            runs = STAGE_RUNS * (self.case.teams - 1) // max(len(field), 16)
            sums = {each: sums[each] + runs * self.misses(each, [span], runs) for each in field}
            field = sorted(field, key=lambda each: np.square(sums[each]).sum())
            field = field[: max(STARTS, len(field) // 2)]
        return field

    def starts(self) -> list[Opening]:
        """Where there are too many sets of homes to race, the best are raced against near ones."""
        every = list(combinations(sorted(self.board.mainland), self.case.teams))
        best = self.race(self.grown(self.chance.sample(every, min(DRAWS, len(every))))[:FIELD])
        for _ in range(GENERATIONS * (len(every) > DRAWS)):
            near = (homes for opening in best for homes in homes_near(self.board, opening))
            best = self.race(list(dict.fromkeys(best + self.grown(near)))[:FIELD])
        return best

    def improve(self, start: Opening, taken: list[set[str]]) -> tuple[float, Opening]:
        """Keep playing the most promising openings, and those that are a small change from them."""
        estimates = Estimates(self.board, self.case.teams, LASTING[self.case.scored])
        spans, batch, centres = SPANS[self.case.scored], [start], [start]
        for step in range(1, STEPS + 1):
            for opening in batch:
                estimates.add(opening, self.misses(opening, spans, BATCH_RUNS), BATCH_RUNS)
            near = (each for centre in centres for each in neighbours(self.board, centre))
            pool = [o for o in dict.fromkeys([*estimates.runs, *near]) if homes_of(o) not in taken]
            misses, errors = estimates.of(pool)
            promise = ((misses**2 + CAUTION * errors**2) ** 2).sum(axis=(1, 2))
            batch = [pool[n] for n in promise.argsort(kind="stable")[:BATCH]]
            centres = batch[:CENTRES]
            doubt = (np.abs(misses) + errors / 2).max(axis=(1, 2)) / self.aim
            if doubt.min() <= GOOD or step == STEPS:
                best = pool[doubt.argmin()]
                estimates.add(best, proof := self.misses(best, spans, PROOF_RUNS), PROOF_RUNS)
                if (worst := float(np.abs(proof).max() / self.aim)) <= GOOD:
                    break
        return worst, best

    def found(self) -> list[tuple[float, Opening]]:
        """The fairest openings, each with its worst miss and with homes of its own."""
        found: list[tuple[float, Opening]] = []
        for start in self.starts():
            taken = [homes_of(each) for miss, each in found if miss <= PASSABLE]
            if homes_of(start) not in taken and sum(miss <= GOOD for miss, _ in found) < KEPT:
                found.append(self.improve(start, taken))
        miss_of = itemgetter(0)
        best = {frozenset(homes_of(each[1])): each for each in sorted(found, key=miss_of)[::-1]}
        return sorted(best.values(), key=miss_of)[:KEPT]


def placed(trial: Trial, opening: Opening) -> Trial:
    """The trial with an opening that is not yet in the table."""
    seats = dict(zip(trial.people, opening, strict=True))
    units = tuple(
        Placed(color, number, post, trial.people[color])
        for color, seat in seats.items()
        for number, post in enumerate(seat.posts, 1)
    )
    position = Position(units, {t: color for color, seat in seats.items() for t in seat.land})
    plan = with_homes(trial.plan, {color: seat.home for color, seat in seats.items()})
    return replace(trial, plan=replace(plan, opening="homes", position=position))


def entries(case: Case) -> list[Entry]:
    """Those that are fair enough. If none is, even the best are better than an untried draw."""
    search = Search(case)
    found, mark = search.found(), openings.fingerprint(search.board)
    points = ", ".join(f"{miss * AIM[case.scored]:.1f}" for miss, _ in found)
    print(f"{case}: within {points} points after {search.runs} runs", flush=True)
    kept = [each for each in found if each[0] <= PASSABLE] or found
    return [Entry(case.map, mark, case.scored, seats) for _, seats in kept]


def save(case: Case, new: list[Entry]) -> None:
    old = msgspec.json.decode(TABLE.read_bytes(), type=list[Entry])
    table = [e for e in old if Case(e.scored, e.map, len(e.seats)) != case] + new
    table.sort(key=lambda entry: (not entry.scored, entry.map, len(entry.seats)))
    TABLE.write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, table)) + b"\n]\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_choices(parser)
    options = parser.parse_args()
    cases = chosen_cases(options)
    with ProcessPoolExecutor() as pool:
        for case, new in zip(cases, pool.map(entries, cases), strict=True):
            save(case, new)


if __name__ == "__main__":
    main()
