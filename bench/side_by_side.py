"""Laser/WAR beside boardgame.io, on loopback, in turns, under one load generator.

(cd bench && npm install) && python -m bench.side_by_side
"""

import asyncio
import resource
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
import uvloop

from bench.serving.ours import OurGame
from bench.serving.theirs import TheirGame, TheirServer
from bench.serving.wire import Line, all_hear
from bench.stage import served
from tests.hosting.stack import Postgres

TURNS, COMMANDS = 10, 24  # Each side has this many turns, of this many commands.
PAUSE = 0.02  # Between commands, so that none queues behind the last.
CAMPAIGNS, SECONDS = 50, 1.5

Game = OurGame | TheirGame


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


def row(measure: str, ours: float, theirs: float, *, more_is_better: bool = False) -> None:
    ratio = ours / theirs if more_is_better else theirs / ours
    print(f"| {measure} | {ours:,.1f} | {theirs:,.1f} | {ratio:.2f}x |", flush=True)


async def watched(sides: Sequence[Side], count: int, terms: str) -> None:
    games = [await joined(side) for side in sides]
    audiences = [[await game.watcher() for _ in range(count)] for game in games]
    for turn in range(TURNS + 1):
        for side, game, watchers in zip(sides, games, audiences, strict=True):
            if turn <= 1:  # The first turn only warms up.
                side.delays, side.cpu = [], 0
            await side.broadcast(game, watchers)
    what = f"Command to the last of {count:,} watchers, {terms}"
    row(f"{what}: p50, ms", *(median(side.delays) for side in sides))
    row(f"{what}: p95, ms", *(quantiles(side.delays, n=20)[-1] for side in sides))
    if count >= 1000:
        row("Server CPU a command there, ms", *(1000 * s.cpu / len(s.delays) for s in sides))
        row("Server memory there, MB", *(s.process.memory_info().rss / 1e6 for s in sides))
    for watchers in audiences:
        for line in watchers:
            line.close()


async def rate(games: Sequence[Game]) -> float:
    start = time.perf_counter()

    async def play(game: Game) -> int:
        given = 0
        while time.perf_counter() - start < SECONDS:
            await game.command()
            given += 1
        return given

    return sum(await asyncio.gather(*map(play, games))) / (time.perf_counter() - start)


async def busy(sides: Sequence[Side], terms: str) -> None:
    venues = [[await joined(side) for _ in range(CAMPAIGNS)] for side in sides]
    turns = [[await rate(games) for games in venues] for _ in range(1 + TURNS // 2)][1:]
    ours, theirs = (median(rates) for rates in zip(*turns, strict=True))
    row(f"Commands a second over {CAMPAIGNS} campaigns, {terms}", ours, theirs, more_is_better=True)


async def compare(ours: Side, in_memory: Side, on_postgres: Side) -> None:
    print("| Measure | Laser/WAR | boardgame.io | Better by |\n|---|--:|--:|--:|")
    await watched([ours, in_memory], 1000, "it in memory")
    await watched([ours, on_postgres], 10, "it on PostgreSQL")
    await watched([ours, in_memory], 10, "it in memory")
    await busy([ours, on_postgres], "it on PostgreSQL")
    await busy([ours, in_memory], "it in memory")


def main() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000), most))
    with ExitStack() as running:
        folder = Path(running.enter_context(TemporaryDirectory()))
        database = f"{running.enter_context(Postgres()).url}/postgres"
        ours = running.enter_context(served())
        light = running.enter_context(TheirServer(folder / "memory.txt"))
        durable = running.enter_context(TheirServer(folder / "postgres.txt", database))
        uvloop.run(
            compare(
                Side(psutil.Process(ours.process.pid), lambda: OurGame(ours)),
                Side(psutil.Process(light.process.pid), lambda: TheirGame(light)),
                Side(psutil.Process(durable.process.pid), lambda: TheirGame(durable)),
            )
        )


if __name__ == "__main__":
    main()
