"""Search for fair openings on the shipped maps: python -m tools.fair_openings

Homes that look fair are raced, and the less even half is dropped at each stage. Each survivor is
then improved by small changes: a unit's post, a home, or an exchange of two territories.
The result is campaign/rules/openings.json. `python -m bench.fair_seats` checks it on other seeds.
"""

import argparse
import gc
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product
from pathlib import Path
from random import Random

import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from bench.fair_seats import FORMATS, add_choices, usual_trial
from campaign.day.plan import with_homes
from campaign.planner.simulation import Simulation
from campaign.planner.trial import board_of
from campaign.rules import fronts, openings
from campaign.rules.board import Board
from campaign.rules.openings import Entry, Opening, Seat, homes_of
from campaign.rules.setup import Placed, Position

Numbers = NDArray[np.float64]
TABLE = Path(openings.__file__).with_suffix(".json")
KEPT = {2: 3, 3: 2, 4: 2}  # The openings for each number of teams.
DRAWS = 48
# For each stage, the openings left and their further runs. Fewer teams join it at a later stage.
RACE = ((40, 8), (20, 12), (10, 24), (5, 48))
BATCH = 24
MOST_RUNS = {2: 1200, 3: 2200, 4: 4000}  # For improving one opening. Classic play gets half.
GOOD_ENOUGH = {True: 0.033, False: 0.055}  # The worst miss plus its error, scored or not.
# How far a seat's share of the wins is from even before any run, and how many differences make
# two openings unalike. One small change is two to four differences.
SPREAD, UNALIKE = 0.11, 20
QUIRK = 0.03  # The part of a seat's share that only the opening's own runs can show.
CAUTION = 0.25  # With less, the search tries more new openings. With more, it replays known ones.


class Search:
    """All the runs for one map, format and number of teams."""

    def __init__(self, map: str, teams: int, scored: bool, seed: int) -> None:
        self.trial = replace(usual_trial(map, teams, scored), seed=seed)
        self.board, self.teams, self.scored = board_of(self.trial.chart), teams, scored
        self.colors = [team.color for team in self.trial.plan.teams]
        self.chance = Random(f"{seed}/{map}/{teams}/{scored}")
        self.wins: dict[Opening, Numbers] = {}
        self.points: dict[Opening, Numbers] = {}
        self.played = 0

    def play(self, opening: Opening, runs: int) -> None:
        seats, plan = dict(zip(self.colors, opening, strict=True)), self.trial.plan
        units = tuple(
            Placed(color, number, post, self.trial.people[color])
            for color, seat in seats.items()
            for number, post in enumerate(seat.posts, 1)
        )
        position = Position(units, {t: color for color, seat in seats.items() for t in seat.land})
        plan = with_homes(plan, {color: seat.home for color, seat in seats.items()})
        trial = replace(self.trial, plan=replace(plan, opening="homes", position=position))
        wins = self.wins.setdefault(opening, np.zeros(self.teams))
        points = self.points.setdefault(opening, np.zeros(self.teams))
        for _ in range(runs):
            self.played += 1
            run = Simulation(trial, self.played).play()
            wins += [(color in run.winners) / len(run.winners) for color in self.colors]
            points += run.points

    def spread(self, opening: Opening) -> float:
        """How unevenly the seats share the points, which shows in fewer runs than their wins do."""
        return float(self.points[opening].std() / self.points[opening].sum())

    def misses(self, opening: Opening) -> Numbers:
        wins = self.wins[opening]
        return np.asarray(wins / wins.sum() - 1 / self.teams)

    def candidates(self) -> list[Opening]:
        """Different homes, starting with those that look fairest."""
        draws = (
            fronts.search_homes(self.board, {}, self.colors, self.chance, self.scored)
            for _ in range(DRAWS)
        )
        found = sorted({tuple(sorted(homes.values())) for homes in draws})
        found.sort(key=lambda homes: fronts.flaw(self.board, homes, self.scored))
        units = self.trial.plan.rules.units
        return [
            tuple(replace(s, posts=(s.posts * units)[:units]) for s in opening)
            for opening in (fronts.around(self.board, homes) for homes in found)
        ]

    def race(self) -> list[Opening]:
        field = self.candidates()
        for places, runs in RACE[max(0, 4 - self.teams) :]:
            for opening in (field := field[:places]):
                self.play(opening, runs)
            field.sort(key=self.spread)
        return field

    def improve(self, start: Opening, taken: list[set[str]]) -> tuple[Opening, float]:
        """Keep playing the most promising opening, or one that is a small change from it."""
        tried, best, centre = [start], start, start
        if start not in self.wins:
            self.play(start, 8 * BATCH)
        for _ in range(MOST_RUNS[self.teams] // BATCH // (1 if self.scored else 2)):
            near = neighbours(self.board, centre)
            pool = [o for o in dict.fromkeys(tried + near) if homes_of(o) not in taken]
            misses, errors = self.estimate(tried, pool)
            doubt = np.abs(misses).max(axis=1) + errors
            promise = np.square(misses).mean(axis=1) + CAUTION * errors**2
            played = [n for n, opening in enumerate(pool) if opening in self.wins] or [0]
            leader = min(played, key=doubt.__getitem__)
            best, centre = pool[leader], pool[min(played, key=promise.__getitem__)]
            if doubt[leader] < GOOD_ENOUGH[self.scored]:
                break
            choice = pool[promise.argmin()]
            self.play(choice, BATCH)
            tried += [choice] * (choice not in tried)
        return best, float(doubt[leader])

    def estimate(self, tried: list[Opening], pool: list[Opening]) -> tuple[Numbers, Numbers]:
        """Each seat's miss, and each opening's error, by Gaussian process regression.

        Openings that differ little play alike, so every run also tells of its neighbours.
        """
        known, asked = self.features(tried), self.features(pool)
        even = 1 / self.teams
        noise = np.diag([even * (1 - even) / self.wins[opening].sum() for opening in tried])
        across = covariance(known, asked)
        weights = np.linalg.solve(covariance(known, known) + noise, across)
        misses = weights.T @ np.array([self.misses(opening) for opening in tried])
        return misses, np.sqrt(SPREAD**2 + QUIRK**2 - (weights * across).sum(axis=0))

    def features(self, pool: list[Opening]) -> Numbers:
        """For each seat and territory: whether it is the home, whether it is owned, the units."""
        place = {territory: n for n, territory in enumerate(self.board.names)}
        marks = np.zeros((len(pool), self.teams, 3, len(place)))
        for row, opening in enumerate(pool):
            for n, seat in enumerate(opening):
                for kind, territories in enumerate(((seat.home,), seat.land, seat.posts)):
                    for territory in territories:
                        marks[row, n, kind, place[territory]] += 1
        return marks.reshape(len(pool), -1)


def covariance(some: Numbers, others: Numbers) -> Numbers:
    differences = (some**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * some @ others.T
    return np.asarray(SPREAD**2 * np.exp(-differences / UNALIKE) + QUIRK**2 * (differences == 0))


def shares_of(opening: Opening) -> fronts.Shares:
    return {territory: seat.home for seat in opening for territory in seat.land}


@lru_cache(maxsize=64)
def neighbours(board: Board, opening: Opening) -> list[Opening]:
    """The changes that leave every unit facing a rival, and the lands no more broken up."""
    most = strays(board, opening)
    facing = (each for each in changes(board, opening) if faces_rivals(board, each))
    return [each for each in facing if strays(board, each) <= most]


def faces_rivals(board: Board, opening: Opening) -> bool:
    shares = shares_of(opening)
    return all(
        any(shares.get(near, seat.home) != seat.home for near in board.in_sight[post])
        for seat in opening
        for post in seat.posts
    )


def strays(board: Board, opening: Opening) -> float:
    shares = shares_of(opening)
    return sum(fronts.strays(board, shares, seat.home) for seat in opening)


def changes(board: Board, opening: Opening) -> Iterator[Opening]:
    """Every opening that has one home or one unit elsewhere, or two territories exchanged."""
    for n, seat in enumerate(opening):
        for to in seat.land:
            moved = [replace(seat, home=to)] if to in board.mainland else []
            for unit in range(len(seat.posts)):
                posts = (*seat.posts[:unit], to, *seat.posts[unit + 1 :])
                if to != seat.posts[unit] and posts.count(to) <= most_stacked(seat):
                    moved.append(replace(seat, posts=posts))
            yield from ((*opening[:n], each, *opening[n + 1 :]) for each in moved)
    shares = shares_of(opening)

    def touches(one: str, other: str) -> bool:
        """Whether the owner of one, if it has any, borders the other."""
        return one not in shares or shares[one] in map(shares.get, board.in_sight[other])

    for one, other in combinations(board.names, 2):
        if shares.get(one) != shares.get(other) and touches(one, other) and touches(other, one):
            yield tuple(exchanged(seat, {one: other, other: one}) for seat in opening)


def most_stacked(seat: Seat) -> int:
    return 2 if len(seat.land) > 3 else 3


def exchanged(seat: Seat, pair: dict[str, str]) -> Seat:
    land, posts = (tuple(pair.get(t, t) for t in each) for each in (seat.land, seat.posts))
    return Seat(pair.get(seat.home, seat.home), tuple(sorted(land)), posts)


def stored(map: str, teams: int, scored: bool) -> tuple[list[Opening], list[Entry]]:
    """The table's openings for this case, and all its other entries."""
    entries = msgspec.json.decode(TABLE.read_bytes(), type=list[Entry])
    own = [e for e in entries if (e.map, len(e.seats), e.scored) == (map, teams, scored)]
    return [entry.seats for entry in own], [entry for entry in entries if entry not in own]


def save(entries: list[Entry]) -> None:
    entries.sort(key=lambda entry: (not entry.scored, entry.map, len(entry.seats)))
    lines = (msgspec.json.encode(entry) for entry in entries)
    TABLE.write_bytes(b"[\n" + b",\n".join(lines) + b"\n]\n")


def update(map: str, teams: int, scored: bool, seed: int, again: int | None) -> None:
    search = Search(map, teams, scored, seed)
    found, others = stored(map, teams, scored)
    if not again:
        found = search.race()[: KEPT[teams]]
    for n in [again - 1] if again else range(len(found)):
        settled = found[:n] + (found[n + 1 :] if again else [])
        found[n], doubt = search.improve(found[n], [homes_of(opening) for opening in settled])
        print(f"{map}, {teams} teams: within {doubt:.1%} after {search.played} runs", flush=True)
    mark = openings.fingerprint(search.board)
    save(others + [Entry(map, mark, scored, opening) for opening in found])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_choices(parser)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--again", type=int, help="only go on improving this opening of the table")
    options = parser.parse_args()
    gc.set_threshold(50_000)  # Runs make few cycles, and looking for them takes a tenth longer.
    for format, map, teams in product(options.formats, options.maps, options.teams):
        update(map, teams, FORMATS[format], options.seed, options.again)


if __name__ == "__main__":
    main()
