"""Every target for speed, and whether this machine meets it: `python -m bench.musts [PART ...]`.

It takes about six minutes, and needs Chromium, PostgreSQL and `npm install` in this folder. It
exits with 1 if a target is missed. Each part's own module prints more.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from tempfile import TemporaryDirectory

import uvloop

from bench import hotspot, long_work, members, phone, planner_speed, show, side_by_side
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


def on_a_phone() -> Iterator[Figure]:
    limits = {
        "Tap a unit to its moves lit, ms": 75,
        "First load to usable, ms": 1000,
        "Reload to usable, ms": 500,
        "Scripts fetched by a reload": 0,
    }
    for format, [figures] in phone.measure([ROOT]).items():
        for name, limit in limits.items():
            yield Figure(f"{format}: {name}", median(figures[name]), at_most=limit)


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


def projector() -> Iterator[Figure]:
    with served() as server:
        for part, gaps in show.frame_gaps(server).items():
            yield Figure(
                f"The projector’s longest frame in the {part}, ms", round(max(map(max, gaps))), 50
            )


def on_a_hotspot() -> Iterator[Figure]:
    with served() as server:
        for name, value in uvloop.run(hotspot.measure(server)).items():
            yield Figure(f"A round on a hotspot: {name}", value)


def members_table() -> Iterator[Figure]:
    with served() as server:
        last = [members.play_season(server) for _ in range(members.SEASONS)][-1]
        for name, path in {
            "all time": "members/",
            "a season": f"members/?season={last.id}",
        }.items():
            took = median(members.answered(server, path) for _ in range(members.TRIES))
            yield Figure(f"After 100 meetings, the table for {name}, ms", took)


PARTS = {
    "phone": on_a_phone(),
    "fit": fit(),
    "long-work": beside_long_work(),
    "watchers": beside_boardgame("hall", side_by_side.HALL, side_by_side.MEMORY, 2.3),
    "rate": beside_boardgame("rate", side_by_side.RATE, side_by_side.POSTGRES, 1.15),
    "projector": projector(),
    "hotspot": on_a_hotspot(),
    "members": members_table(),
}


def main(*parts: str) -> int:
    if not {*parts} <= {*PARTS}:
        raise SystemExit(f"The parts are: {', '.join(PARTS)}.")
    set_up()
    print("| Measure | Here | Must be | Met |\n|---|--:|---|---|")
    missed = False
    for part in parts or PARTS:
        for figure in PARTS[part]:
            print(figure, flush=True)
            missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
