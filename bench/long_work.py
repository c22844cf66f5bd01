"""What long work on one campaign costs the others: `python -m bench.long_work [COMMANDS]`.

The large campaign has 1,000 territories, and 1,250 commands after its first bout. While it is
corrected, exported and so on, a small campaign on the same server is given a command every 10 ms.
"""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from random import Random
from statistics import median
from typing import Any

import httpx

from bench.show import advance
from bench.stage import served
from bench.wide import grid_map
from tests.browser.measure import crowd
from tests.campaigns import Campaign, position
from tests.server import Server

TRIES, PAUSE = 3, 0.01

Call = Callable[[], httpx.Response]


def large(server: Server, commands: int) -> Campaign:
    """Two teams of twelve hold every territory, and random leaders fight where they meet."""
    map = server.request("POST", "maps/", files={"file": ("grid.map", grid_map())}).json()
    ids = [territory["id"] for territory in map["territories"]]
    owners = dict(zip(ids, cycle(("red", "blue"))))
    teams = [{**team, "home": home} for team, home in zip(crowd(2, 12), ids, strict=False)]
    start = position(owners, red=[(ids[0], 12)] * 6, blue=[(ids[1], 12)] * 6)
    rules = {"rounds": None, "minutes": None, "unit_size": 12}
    game = Campaign(server, map=map["id"], teams=teams, rules=rules, position=start)
    chance = Random(1)
    game.attack("red", 1, ids[1])
    while not game.view()["bout"]:
        advance(game, chance)
    game.result(11, 11, "attacker_withdrew")
    for _ in range(commands):
        advance(game, chance, peaceful=True)
    return game


def calls(server: Server, game: Campaign) -> Iterator[tuple[str, Call]]:
    """Each try leaves the campaign as it found it, but for a longer log."""
    post = partial(game.request, "referee", "POST")
    played = game.view()["version"]
    correct = {"type": "correct", "bout": 1, "ending": "attacker_withdrew", "defender_left": 11}
    correction: dict[str, Any] = {**correct, "attacker_left": 12}
    assert not post("preview/", json=correction).json()["why_dropped"], "It must replay in full."
    export = partial(game.request, "organiser", "GET", "export/")
    file = {"file": ("day.laserwar", export().content)}
    for _ in range(TRIES):
        yield "Export", export
        yield "Import", partial(server.request, "POST", "imports/", files=file)
        copy = server.request("GET", "campaigns/").json()["campaigns"][0]["id"]
        yield "Delete the imported copy", partial(server.request, "DELETE", f"campaigns/{copy}/")
    for _ in range(TRIES):
        yield "Preview the correction", partial(post, "preview/", json=correction)
        yield "Correct the first bout", partial(post, "commands/", json=correction)
        yield "Preview a rewind to the start", partial(post, "preview/", json=rewind(1))
        yield "Rewind to the start", partial(post, "commands/", json=rewind(1))
        yield "Take that rewind back", partial(post, "commands/", json=rewind(played))


def rewind(to: int) -> dict[str, Any]:
    return {"type": "rewind", "to": to}


def measure(server: Server, commands: int = 1250) -> dict[str, tuple[float, float]]:
    """For each call, its own median time and the longest that any other command took, in ms."""
    game, small = large(server, commands), Campaign(server, rules={"rounds": None})
    teams, own, others = cycle(("red", "blue")), dict[str, list[float]](), dict[str, list[float]]()
    with ThreadPoolExecutor(1) as thread:
        for name, call in calls(server, game):
            answer, waits = thread.submit(call), others.setdefault(name, [])
            while not answer.done():
                time.sleep(PAUSE)
                waits.append(milliseconds(small.send(next(teams), "end_turn")))
            own.setdefault(name, []).append(milliseconds(answer.result()))
    return {name: (median(own[name]), max(others[name])) for name in own}


def milliseconds(answer: httpx.Response) -> float:
    return 1000 * answer.raise_for_status().elapsed.total_seconds()


def main(*sizes: str) -> None:
    with served() as server:
        figures = measure(server, *map(int, sizes))
    print("| Call | Its own time, ms | Another campaign’s slowest command, ms |\n|---|--:|--:|")
    for name, (own, other) in figures.items():
        print(f"| {name} | {own:,.0f} | {other:,.0f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
