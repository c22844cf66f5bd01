"""Every kind of call at ten times the usual size, slowest first: `python -m bench.wide`.

The campaign has 6 teams of 20 units and 5,000 log entries, among 1,000 stored campaigns.
"""

import json
import math
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from statistics import median
from typing import Any

import httpx

from bench.stage import served
from tests.campaigns import Campaign, position
from tests.server import ROOT, Server

CAMPAIGNS, ENTRIES, UNITS, TERRITORIES = 1000, 5000, 20, 1000
BEATS = {
    "red": ("alaska", "alberta"),
    "blue": ("quebec", "ontario"),
    "green": ("peru", "argentina"),
    "yellow": ("egypt", "east-africa"),
    "orange": ("ural", "siberia"),
    "sky": ("indonesia", "siam"),
}
READS = "log/ seats/ network/ replay/ report/ report.html report/players.csv export/ pace/ chances/"
PAGES = "c/ID/red/ c/ID/organiser/report/ paper/ID/cards/ paper/ID/map/ paper/ID/teams/"

Call = Callable[[], object]


def largest(server: Server) -> Campaign:
    teams = [
        {"color": team, "home": home, "players": [f"{team} {n}" for n in range(20)]}
        for team, (home, _) in BEATS.items()
    ]
    start = position(**{team: [(home, 10)] * UNITS for team, (home, _) in BEATS.items()})
    rules = {"rounds": None, "minutes": None, "unit_size": 10}
    return Campaign(server, teams=teams, rules=rules, position=start)


def march(game: Campaign) -> Iterator[float]:
    """To and fro for ever, yielding each command's milliseconds."""
    for round in count(1):
        for team, beat in BEATS.items():
            moves: list[dict[str, Any]] = [
                {"type": "move", "unit": u + 1, "path": [beat[round % 2]]} for u in range(UNITS)
            ]
            for command in (*moves, {"type": "end_turn"}):
                answer = game.send(team, **command).raise_for_status()
                yield 1000 * answer.elapsed.total_seconds()


def grid_map() -> bytes:
    """A Conquest map of as many territories as are allowed."""
    side = math.ceil(math.sqrt(TERRITORIES))
    cells = [divmod(cell, side) for cell in range(TERRITORIES)]
    lines = ["[Continents]", *(f"Band {row}=3" for row in range(side)), "[Territories]"]
    for row, column in cells:
        around = {(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)}
        names = ",".join(f"T{r}x{c}" for r, c in around & {*cells})
        x, y = 40 + 40 * column + 7 * row % 13, 40 + 40 * row + 11 * column % 13
        lines.append(f"T{row}x{column},{x},{y},Band {row},{names}")
    return "\n".join(lines).encode()


def calls(server: Server, game: Campaign) -> dict[str, Call]:
    def page(path: str) -> httpx.Response:
        return server.client.get(f"/{path}".replace("ID", game.id))

    def manage(*arguments: str) -> None:
        command = [sys.executable, "manage.py", *arguments]
        subprocess.run(command, cwd=ROOT, env=server.environment, check=True, capture_output=True)

    server.request("POST", "session/")  # The pages want the host's cookie.
    get, post = partial(server.request, "GET"), partial(server.request, "POST")
    bout = game.view()["bout"]["id"] - 1
    correction: dict[str, Any] = {"bout": bout, "attacker_left": 4, "defender_left": 0}
    exported = {"file": ("day.laserwar", game.request("organiser", "GET", "export/").content)}
    names = "\n".join(f"Player {n},Team {n % 6}" for n in range(600)).encode()
    numbers = count()
    return {
        "GET the view": partial(game.request, "red", "GET"),
        **{
            f"GET {path}": partial(game.request, "organiser", "GET", path) for path in READS.split()
        },
        **{
            f"GET /{path}": partial(get, path)
            for path in ("campaigns/", "maps/", "games/", "schema/")
        },
        **{f"Page /{path}": partial(page, path) for path in ("", "admin/", *PAGES.split())},
        "Page of the admin’s log": partial(page, "admin/campaign/entry/"),
        "Preview a rewind to the start": partial(
            game.request, "referee", "POST", "preview/", json={"type": "rewind", "to": 1}
        ),
        "Preview a correction": partial(
            game.request, "referee", "POST", "preview/", json={"type": "correct", **correction}
        ),
        "Correct a result": partial(game.send, "referee", "correct", **correction),
        "Rewind one command": lambda: game.send("referee", "rewind", to=game.view()["version"] - 1),
        "Create a campaign": partial(largest, server),
        "Rematch": partial(game.request, "organiser", "POST", "rematch/", json={}),
        "Import the campaign": partial(post, "imports/", files=exported),
        "Import a map of 1,000 territories": partial(
            post, "maps/", files={"file": ("a.map", grid_map())}
        ),
        "Read a roster of 600": partial(post, "rosters/", files={"file": ("names.csv", names)}),
        "manage.py backup": lambda: manage("backup", f"{server.folder}/{next(numbers)}.sqlite3"),
        "Erase the names": partial(game.request, "organiser", "DELETE", "names/"),
    }


def timed(call: Call) -> float:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        if isinstance(answer := call(), httpx.Response):
            assert answer.is_success, json.dumps(answer.text[:300])
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def main() -> None:
    with served() as server:
        for _ in range(CAMPAIGNS):
            Campaign(server, start=False)
        game = largest(server)
        turns = len(BEATS) * (UNITS + 1)
        commands = list(islice(march(game), math.ceil(ENTRIES / turns / 2) * turns * 2))
        for unit, at in enumerate(("alberta", "kamchatka"), start=1):  # Two battles, one settled.
            game.do("referee", "adjust_unit", team="blue", unit=unit, territory=at, reason="Bench")
        game.do("red", "move", unit=2, path=["kamchatka"])
        game.attack("red", 1, "alberta")
        game.result(5, 0)
        game.do("blue", "stand")
        figures = {name: timed(call) for name, call in calls(server, game).items()}
    figures["A command, among the first 500"] = median(commands[:500])
    figures["A command, among the last 500"] = median(commands[-500:])
    print("| Call | Median, ms |\n|---|--:|")
    for name, took in sorted(figures.items(), key=lambda figure: -figure[1]):
        print(f"| {name} | {took:,.{int(took < 10)}f} |")


if __name__ == "__main__":
    main()
