"""Laser/WAR beside boardgame.io, on loopback, in turns, under one load generator.

(cd bench && npm install) && python -m bench.side_by_side [hall] [room] [rate] [rate-in-memory]
"""

import asyncio
import resource
import sys
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
import uvloop

from bench.serving.ours import OurGame
from bench.serving.theirs import TheirGame, TheirServer
from bench.serving.wire import Line, all_hear
from bench.stage import set_up
from tests.hosting.stack import Postgres
from tests.server import Server

RUNS = 5  # Each on servers of its own.
TURNS, COMMANDS = 3, 26  # In a run, each side has this many turns after one to warm up.
PAUSE = 0.02  # Between commands, so that none queues behind the last.
CAMPAIGNS, SECONDS = 50, 1.5

FORMATS = {"Classic": False, "Everybody plays": True}  # Whether each is scored.
MEMORY, POSTGRES = "in memory", "on PostgreSQL"
HALL, RATE = "Last of 1,000 watchers: p50, ms", f"Commands a second over {CAMPAIGNS} campaigns"

Game = OurGame | TheirGame
Run = dict[str, dict[str, float]]  # By measure, and then by side.


@dataclass
class Side:
    process: psutil.Process
    game: Callable[[], Game]
    delays: list[float] = field(default_factory=list)
    cpu: float = 0

    def used(self) -> float:
        return sum(self.process.cpu_times()[:2])

    async def broadcast(self, game: Game, watchers: list[Line]) -> None:
        before = self.used()
        for _ in range(COMMANDS):
            last, start = all_hear(watchers, game.next_mark(), game.ending), time.perf_counter()
            await game.command()
            self.delays.append(1000 * (await asyncio.wait_for(last, 60) - start))
            await asyncio.sleep(PAUSE)
        self.cpu += self.used() - before


async def joined(side: Side) -> Game:
    game = side.game()
    await game.join()
    return game


async def watched(sides: dict[str, Side], count: int) -> Run:
    games = {name: await joined(side) for name, side in sides.items()}
    audiences = {name: [await game.watcher() for _ in range(count)] for name, game in games.items()}
    for turn in range(TURNS + 1):
        for name, side in sides.items():
            if turn == 1:
                side.delays, side.cpu = [], 0
            await side.broadcast(games[name], audiences[name])
    what = f"Last of {count:,} watchers"
    readings: dict[str, Callable[[Side], float]] = {
        f"{what}: p50, ms": lambda side: median(side.delays),
        f"{what}: p95, ms": lambda side: quantiles(side.delays, n=20)[-1],
    }
    if count >= 1000:
        readings["Server CPU a command there, ms"] = lambda s: 1000 * s.cpu / len(s.delays)
        readings["Server memory there, MB"] = lambda side: side.process.memory_info().rss / 1e6
    run = {row: {name: read(sides[name]) for name in sides} for row, read in readings.items()}
    for watchers in audiences.values():
        for line in watchers:
            line.close()
    return run


async def rate(games: Sequence[Game]) -> float:
    start = time.perf_counter()

    async def play(game: Game) -> int:
        given = 0
        while time.perf_counter() - start < SECONDS:
            await game.command()
            given += 1
        return given

    return sum(await asyncio.gather(*map(play, games))) / (time.perf_counter() - start)


async def busy(sides: dict[str, Side]) -> Run:
    venues = {name: [await joined(side) for _ in range(CAMPAIGNS)] for name, side in sides.items()}
    turns = [{name: await rate(venues[name]) for name in sides} for _ in range(TURNS + 1)][1:]
    return {RATE: {name: median(turn[name] for turn in turns) for name in sides}}


PARTS: dict[str, tuple[Callable[[dict[str, Side]], Coroutine[None, None, Run]], list[str]]] = {
    "hall": (partial(watched, count=1000), [MEMORY]),
    "room": (partial(watched, count=10), [MEMORY, POSTGRES]),
    "rate": (busy, [POSTGRES]),
    "rate-in-memory": (busy, [MEMORY]),
}


@contextmanager
def started(stores: Sequence[str]) -> Iterator[dict[str, Side]]:
    """One server of ours for each format, and one of theirs for each store."""
    with ExitStack() as running:
        folder, sides = Path(running.enter_context(TemporaryDirectory())), {}
        for name, scored in FORMATS.items():
            ours = running.enter_context(Server(folder / name))
            sides[name] = Side(psutil.Process(ours.process.pid), partial(OurGame, ours, scored))
        for store in stores:
            url = [f"{running.enter_context(Postgres()).url}/postgres"] if store == POSTGRES else []
            theirs = running.enter_context(TheirServer(folder / f"{store}.txt", *url))
            sides[store] = Side(psutil.Process(theirs.process.pid), partial(TheirGame, theirs))
        yield sides


def measure(part: str, runs: int = RUNS) -> list[Run]:
    set_up()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000), most))
    (race, stores), found = PARTS[part], []
    for _ in range(runs):
        with started(stores) as sides:
            found.append(uvloop.run(race(sides)))
    return found


def ratios(runs: list[Run], row: str, format: str, store: str) -> list[float]:
    """How many times better we did, within each run."""
    found = [run[row][format] / run[row][store] for run in runs]
    return found if row == RATE else [1 / ratio for ratio in found]


def main(*parts: str) -> None:
    print("| Measure | boardgame.io |", *(f"{name} | Better by |" for name in FORMATS))
    print("|---|" + "--:|" * 5)
    for part in parts or PARTS:
        runs = measure(part)
        for row, store in product(runs[0], PARTS[part][1]):
            middle = {side: median(run[row][side] for run in runs) for side in runs[0][row]}
            cells = [f"{row}, it {store}", f"{middle[store]:,.1f}"]
            for name in FORMATS:
                by = ratios(runs, row, name, store)
                cells += [
                    f"{middle[name]:,.1f}",
                    f"{median(by):.2f}x ({min(by):.2f}–{max(by):.2f})",
                ]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
