"""Every target for speed, and whether it is met: `python -m bench.musts EARLIER`.

EARLIER is a checkout of 0.2.0, which the screens are measured against in turns. It needs Chromium,
PostgreSQL and `npm install` in this folder, and exits with 1 if a target is missed. Each part's own
module prints more.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import long_work, phone, planner_speed, show, side_by_side
from bench.stage import served, set_up
from tests.server import ROOT, Server


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        over = self.at_most is not None and self.value > self.at_most
        return over or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        bounds = {"at most": self.at_most, "at least": self.at_least}
        must = "".join(f"{word} {bound:,}" for word, bound in bounds.items() if bound is not None)
        value = f"{self.value:,.{2 if 0 < self.value < 10 else 0}f}"
        return f"| {self.name} | {value} | {must} | {must and ('No' if self.missed else 'Yes')} |"


def on_a_phone(earlier: Path) -> Iterator[Figure]:
    musts = {
        "Tap a unit to its moves lit": 1.5,
        "Tap a territory to the sheet’s answer": 1.5,
        "First load to usable": 1.25,
        "Reload to usable": 1.25,
    }
    for format, (ours, theirs) in phone.measure([ROOT, earlier]).items():
        for name, must in musts.items():
            ratio = median(theirs[f"{name}, ms"]) / median(ours[f"{name}, ms"])
            yield Figure(f"{format}: {name}, times as fast as 0.2.0", ratio, at_least=must)


def fit() -> Iterator[Figure]:
    for (name, booking), limit in zip(planner_speed.BOOKINGS.items(), (3, 6), strict=True):
        with TemporaryDirectory() as folder, Server(folder) as server:
            first, last = planner_speed.fit_seconds(server, booking)
        yield Figure(f"Fit, {name}: a proposal, s", first, at_most=1)
        yield Figure(f"Fit, {name}: final, s", last, at_most=limit)


def beside_long_work() -> Iterator[Figure]:
    with served() as server:
        for name, (_, waited) in long_work.measure(server).items():
            yield Figure(f"{name}: another campaign’s slowest command, ms", waited, at_most=100)


def beside_boardgame(part: str, row: str, store: str, must: float) -> Iterator[Figure]:
    runs = side_by_side.measure(part)
    for format in side_by_side.FORMATS:
        ratio = median(side_by_side.ratios(runs, row, format, store))
        name = f"{format}: {row.partition(':')[0]}, times better than boardgame.io {store}"
        yield Figure(name, ratio, at_least=must)


def projector(earlier: Path) -> Iterator[Figure]:
    ours, theirs = (
        median(max(chain(*chain(*round.values()))) for round in rounds)
        for rounds in show.rounds_in_turn([ROOT, earlier])
    )
    yield Figure(
        "The projector’s longest frame, times as short as 0.2.0’s", theirs / ours, None, 1.5
    )


def parts(earlier: Path) -> dict[str, Iterator[Figure]]:
    return {
        "phone": on_a_phone(earlier),
        "projector": projector(earlier),
        "fit": fit(),
        "long-work": beside_long_work(),
        "watchers": beside_boardgame("hall", side_by_side.HALL, side_by_side.MEMORY, 2.3),
        "rate": beside_boardgame("rate", side_by_side.RATE, side_by_side.POSTGRES, 1.4),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts(ROOT), default=parts(ROOT))
    options = parser.parse_args()
    set_up()
    print("| Measure | Here | Must be | Met |\n|---|--:|---|---|")
    missed = False
    for part in options.only:
        for figure in parts(options.earlier.resolve())[part]:
            print(figure, flush=True)
            missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
