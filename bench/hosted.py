"""200 campaigns with 10 watchers each, on two web processes: `python -m bench.hosted`.

Each campaign has five watchers on each process, so every command has to cross by Redis.
"""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import quantiles

from bench.serving.ours import OurGame
from bench.serving.wire import Line, all_hear
from bench.stage import set_up
from tests.hosting.load import megabytes
from tests.hosting.stack import Postgres, Stack
from tests.server import Server

WATCHERS = 10


async def watch(game: OurGame, webs: list[Server]) -> list[Line]:
    own, lines = game.port, []
    for number in range(WATCHERS):
        game.port = webs[number % len(webs)].port
        lines.append(await game.watcher())
    game.port = own
    return lines


async def play(game: OurGame, lines: list[Line], moments: list[float]) -> list[float]:
    """Give a command at each moment. Returns the seconds from each to its last watcher."""
    delays = []
    for moment in moments:
        await asyncio.sleep(moment - time.perf_counter())
        await game.join()  # Afresh, as an idle connection may have been closed.
        last, began = all_hear(lines, game.next_mark(), game.ending), time.perf_counter()
        await game.command()
        delays.append(await asyncio.wait_for(last, 60) - began)
        game.line.close()
    return delays


async def measure(webs: list[Server], campaigns: int, seconds: int, rates: list[int]) -> None:
    games = [OurGame(webs[number % len(webs)]) for number in range(campaigns)]
    watchers, chance = [await watch(game, webs) for game in games], Random(1)
    print(
        f"{campaigns} campaigns, {campaigns * WATCHERS:,} watchers. To the last watcher, in ms:\n"
    )
    print("| Commands a second | p50 | p95 | p99 |\n|---|---|---|---|")
    for rate in rates:
        began = time.perf_counter()
        moments = [began + chance.uniform(0, seconds) for _ in range(rate * seconds)]
        shares = [sorted(moments[number::campaigns]) for number in range(campaigns)]
        played = await asyncio.gather(*map(play, games, watchers, shares))
        cuts = quantiles([1000 * delay for delays in played for delay in delays], n=100)
        reached = len(moments) / (time.perf_counter() - began)
        print(f"| {reached:.0f} | {cuts[49]:.0f} | {cuts[94]:.0f} | {cuts[98]:.0f} |")
    print("\nMemory:", " and ".join(f"{megabytes(web.process):.0f} MB" for web in webs))


def main() -> None:
    from campaign.management.commands.serve import allow_many_sockets

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=20)
    parser.add_argument("--rates", type=int, nargs="+", default=[20, 50, 100])
    options = vars(parser.parse_args())
    allow_many_sockets()
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() as postgres,
        Stack(Path(folder), postgres) as stack,
    ):
        webs = [stack.enter_context(stack.web("--processes=1")) for _ in range(2)]
        stack.enter_context(stack.worker("worker"))
        stack.enter_context(stack.beat())
        asyncio.run(measure(webs, **options))


if __name__ == "__main__":
    set_up()
    main()
