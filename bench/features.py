"""Everybody plays, seasons and members, at the usual size and at ten times that.

    python -m bench.features

The usual campaign has 3 teams of 12 with 5 units each, and 6 rounds behind it. The large one has 6
teams of 60 with 20 units each, and 60 rounds. Both are seasons that keep records.
"""

import json
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import httpx

from bench.serving.ours import EVERYBODY_PLAYS
from bench.stage import served
from tests.browser.measure import crowd
from tests.campaigns import Campaign
from tests.server import ROOT, Server

SIZES = {"Usual": (3, 12, 5, 6), "Ten times": (6, 60, 20, 60)}  # Teams, players, units, rounds.
ROUNDS_A_MEETING, TRIES = 3, 3
READS = (
    *("", "log/", "replay/", "report/", "report.html", "report/games.csv", "awards/", "pace/"),
    *("members/", "members.csv", "identities/", "export/"),
)


class Stopwatch:
    def __init__(self) -> None:
        self.times: dict[str, list[float]] = defaultdict(list)

    def time(self, name: str, call: Callable[[], Any]) -> Any:
        start = time.perf_counter()
        answer = call()
        self.times[name].append(1000 * (time.perf_counter() - start))
        assert not isinstance(answer, httpx.Response) or answer.is_success, (name, answer.text)
        return answer

    def command(self, game: Campaign, seat: str, type: str, /, **fields: Any) -> Any:
        return self.time(f"`{type}`", partial(game.send, seat, type, **fields)).json()


def plan(teams: int, players: int, units: int, rounds: int) -> dict[str, Any]:
    dates = [f"{2100 + n}-01-01T18:00:00Z" for n in range(rounds // ROUNDS_A_MEETING + 1)]
    limits = {"units": units, "sides": 3, "fields": 2, "rounds": None, "minutes": None}
    return {
        "teams": [
            {**team, "home": None, "players": [f"{team['color']} {n}" for n in range(players)]}
            for team in crowd(teams)
        ],
        "rules": {**EVERYBODY_PLAYS, **limits},
        "opening": "fronts",
        "meetings": [{"starts": date} for date in dates],
    }


def play_round(watch: Stopwatch, game: Campaign) -> None:
    """Each team gives three of the suggested orders. Close scores keep every team in play."""
    referee = partial(watch.command, game, "referee")
    for team in (waiting["on"] for waiting in game.view()["waiting"]):
        suggested = watch.time("GET suggestion/", partial(game.request, team, "GET", "suggestion/"))
        for order in suggested.json()["commands"][:3]:
            watch.time("An order in a plan", partial(game.send, team, **order))
    for one in referee("end_plans")["games"]:
        entry = {"game": one["id"], "scores": {t: 20 + n for n, t in enumerate(one["teams"])}}
        referee("count_tag", game=one["id"], team=min(one["teams"]), by=1)
        preview = partial(game.request, "referee", "POST", "preview/")
        watch.time("Preview scores", partial(preview, json={"type": "scores", **entry}))
        referee("scores", **entry)


def play(watch: Stopwatch, game: Campaign, rounds: int) -> None:
    referee = partial(watch.command, game, "referee")
    everybody = [player["id"] for player in game.view()["players"]]
    for meeting in range(1, rounds // ROUNDS_A_MEETING + 1):
        referee("check_in", present=everybody)
        referee("open_meeting", meeting=meeting)
        for _ in range(ROUNDS_A_MEETING):
            play_round(watch, game)
        referee("close_meeting", meeting=meeting)


def look_back(watch: Stopwatch, server: Server, game: Campaign) -> None:
    organiser = partial(game.request, "organiser")
    file = {"file": ("season.laserwar", organiser("GET", "export/").content)}
    for path in READS:
        watch.time(f"GET {path or 'the view'}", partial(organiser, "GET", path))
    last, version = game.view()["last_round"]["games"][0], game.view()["version"]
    watch.command(
        game, "referee", "correct", game=last["id"], scores=dict.fromkeys(last["teams"], 9)
    )
    watch.command(game, "referee", "rewind", to=version)
    imported = watch.time("Import", partial(server.request, "POST", "imports/", files=file))
    watch.time("Delete", partial(Campaign.of(server, imported).request, "organiser", "DELETE"))
    watch.time("Rematch", partial(organiser, "POST", "rematch/", json={}))


def command_line(watch: Stopwatch, server: Server, planned: dict[str, Any]) -> None:
    def manage(*arguments: str) -> None:
        command = [sys.executable, "manage.py", *arguments]
        subprocess.run(command, cwd=ROOT, env=server.environment, check=True, capture_output=True)

    evening = {**planned, "meetings": [], "rules": {**planned["rules"], "rounds": 6}}
    (file := server.folder / "plan.json").write_text(json.dumps(evening))
    watch.time(
        "`manage.py forecast --runs 20`", partial(manage, "forecast", str(file), "--runs=20")
    )
    backup = f"{server.folder}/{len(planned['teams'])}.sqlite3"
    watch.time("`manage.py backup`", partial(manage, "backup", backup))


def measure(server: Server, teams: int, players: int, units: int, rounds: int) -> Stopwatch:
    watch, planned = Stopwatch(), plan(teams, players, units, rounds)
    watch.time("Draw the fronts", partial(server.request, "POST", "homes/", json=planned))
    game = watch.time("Create and start", partial(Campaign, server, **planned))
    watch.time("Keep records", partial(server.request, "PUT", f"records/{game.id}/"))
    play(watch, game, rounds)
    for _ in range(TRIES):
        look_back(watch, server, game)
    command_line(watch, server, planned)
    return watch


def main() -> None:
    with served() as server:
        usual, large = (measure(server, *size).times for size in SIZES.values())
    print("| Call | Usual, ms | Ten times, ms |\n|---|--:|--:|")
    for name in sorted(large, key=lambda name: -median(large[name])):
        print(f"| {name} | {median(usual[name]):,.0f} | {median(large[name]):,.0f} |")
    print(
        "\n| At ten times the size | First tenth of the log, ms | Last tenth, ms |\n|---|--:|--:|"
    )
    for name in "An order in a plan", "`count_tag`", "`scores`":
        times, tenth = large[name], len(large[name]) // 10
        print(f"| {name} | {median(times[:tenth]):.1f} | {median(times[-tenth:]):.1f} |")


if __name__ == "__main__":
    main()
