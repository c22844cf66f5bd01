"""Search for fair openings on the shipped maps: python -m tools.fair_openings

Openings grown around many sets of homes are raced, and the less even half is dropped at each stage.
Leaders who play like people judge the first stages, and those who take Suggest join them for the
last. The same code and maps always give the same campaign/rules/start/openings.json.
`python -m bench.fair_seats` checks it on another seed.
"""

import argparse
from itertools import combinations
from pathlib import Path
from random import Random

import msgspec
import numpy as np
from msgspec.structs import replace

from bench.fair_seats import COLORS, Case, add_choices, aim, chosen_cases, misses, trials
from campaign.day.plan import with_homes
from campaign.planner.trial import Trial, board_of
from campaign.rules.board import Board
from campaign.rules.start import fronts, openings
from campaign.rules.start.openings import Entry, Opening
from campaign.rules.start.setup import Placed, Position

TABLE = Path(openings.__file__).with_suffix(".json")
KEPT, DRAWS = 2, 3000  # The openings for each case, and the sets of homes that are looked at.
MOST_STRAYS = 0.25  # The shares of their lands that are cut off from the homes, added up.
# For each format: the openings that are raced, and those that are left when Suggest joins in.
FIELD = {"everybody": (32, 8), "classic": (128, 16)}
STAGE_RUNS = {"easy": 768, "strong": 256}
CLASSIC_DUEL = 4  # Times the runs. Its homes matter most, and it is the Classic that most play.


def faces_rivals(board: Board, opening: Opening) -> bool:
    shares = {territory: seat.home for seat in opening for territory in seat.land}
    return all(
        any(shares.get(near, seat.home) != seat.home for near in board.in_sight[post])
        for seat in opening
        for post in seat.posts
    )


def strays(board: Board, opening: Opening) -> float:
    shares = {territory: seat.home for seat in opening for territory in seat.land}
    return sum(fronts.strays(board, shares, seat.home) for seat in opening)


def candidates(board: Board, case: Case) -> list[Opening]:
    """Different openings whose lands are in one piece, or nearly: first those that look fair."""
    every = list(combinations(sorted(board.mainland), case.teams))
    homes = Random(str(case)).sample(every, min(DRAWS, len(every)))
    homes.sort(key=lambda each: round(fronts.flaw(board, each, case.format), 6))
    grown = (fronts.around(board, each) for each in homes)
    return [o for o in grown if faces_rivals(board, o) and strays(board, o) <= MOST_STRAYS]


def placed(trial: Trial, opening: Opening) -> Trial:
    """The trial with an opening that is not yet in the table."""
    seats, rules = dict(zip(COLORS, opening, strict=False)), trial.plan.rules
    strength = rules.format.starting_strength(trial.people["red"])
    units = tuple(
        Placed(color, number + 1, seat.posts[number % len(seat.posts)], strength)
        for color, seat in seats.items()
        for number in range(rules.units)
    )
    position = Position(units, {t: color for color, seat in seats.items() for t in seat.land})
    plan = with_homes(trial.plan, {color: seat.home for color, seat in seats.items()})
    return replace(trial, plan=replace(plan, opening="homes", position=position))


class Record:
    """How one opening's homes have fared so far, in each trial."""

    def __init__(self, opening: Opening, judges: list[Trial]) -> None:
        self.opening, self.judges = opening, judges
        self.runs, self.sums = [0] * len(judges), np.zeros((len(judges), len(opening)))

    def play(self, judge: int, runs: int) -> None:
        seats, done = self.opening, self.runs[judge]
        seatings = [placed(self.judges[judge], seats[n:] + seats[:n]) for n in range(len(seats))]
        self.sums[judge] += runs * misses(seatings, range(done, done + runs), seed=1)[0]
        self.runs[judge] += runs

    def unfairness(self) -> float:
        judged = zip(self.sums, self.runs, map(aim, self.judges), strict=True)
        return round(sum(np.square(sums / n / aim).sum() for sums, n, aim in judged if n), 9)


def race(case: Case) -> list[Opening]:
    judges, (most, closing) = trials(case), FIELD[case.format]
    field = [Record(each, judges) for each in candidates(board_of(judges[0].chart), case)[:most]]
    effort = CLASSIC_DUEL if (case.format, case.teams) == ("classic", 2) else 1
    while len(field) > KEPT:
        for record in field:
            for number, judge in enumerate(judges if len(field) <= closing else judges[:1]):
                runs = effort * STAGE_RUNS[str(judge.plan.teams[0].computer)] // len(field)
                record.play(number, max(2, runs // case.teams))
        field = sorted(field, key=Record.unfairness)[: max(KEPT, len(field) // 2)]
    return [record.opening for record in field]


def save(case: Case, found: list[Opening]) -> None:
    mark = openings.fingerprint(board_of(trials(case)[0].chart))
    old = msgspec.json.decode(TABLE.read_bytes(), type=list[Entry])
    table = [e for e in old if Case(e.format, e.map, len(e.seats)) != case]
    table += [Entry(case.map, mark, case.format, seats) for seats in found]
    table.sort(key=lambda entry: (entry.format, entry.map, len(entry.seats)))
    TABLE.write_bytes(b"[\n" + b",\n".join(map(msgspec.json.encode, table)) + b"\n]\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_choices(parser)
    for case in chosen_cases(parser.parse_args()):
        save(case, found := race(case))
        print(case, [sorted(openings.homes_of(opening)) for opening in found], flush=True)


if __name__ == "__main__":
    main()
