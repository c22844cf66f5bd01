"""How soon a forecast comes, and what it costs a live command: python -m bench.planner_speed"""

import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

from tests.campaigns import FOXES, OWLS, Campaign
from tests.server import ROOT, Server

PLAN = {"teams": [FOXES, OWLS]}
BOOKINGS = {
    "14 people in 2 teams": {"people": 14, "taggers": 14, "minutes": 90},
    "36 people in 4 teams": {"people": 36, "taggers": 24, "minutes": 240, "fields": 2},
}
KEY = "a-key-for-this-benchmark-only"


def command_line(folder: Path) -> float:
    (folder / "plan.json").write_text(json.dumps(PLAN))
    command = [sys.executable, "manage.py", "forecast", str(folder / "plan.json"), "--json"]
    start = time.perf_counter()
    subprocess.check_output(command, cwd=ROOT)
    return time.perf_counter() - start


def progress(server: Server, seed: int, runs: int = 200) -> int:
    body = {"plan": PLAN, "seed": seed, "runs": runs}
    return int(server.request("POST", "planner/forecast/", json=body).json()["done"])


def first_and_last(server: Server, seed: int) -> tuple[float, float]:
    start, times = time.perf_counter(), []
    for wanted in 1, 200:
        while progress(server, seed) < wanted:
            time.sleep(0.05)
        times.append(time.perf_counter() - start)
    return times[0], times[1]


def fit_seconds(server: Server, booking: dict[str, int]) -> tuple[float, float]:
    """Until the first proposal of both formats, and until the final one."""
    start, first = time.perf_counter(), None
    while True:
        answer = server.request("POST", "planner/compare/", json=booking).json()
        taken = time.perf_counter() - start
        first = first or (answer["result"] and taken)
        if answer["done"] == answer["total"]:
            return first or taken, taken
        time.sleep(0.05)


def command_milliseconds(server: Server, forecasting: bool) -> float:
    campaign, times = Campaign(server, rules={"rounds": None}), []
    for _, team in zip(range(200), cycle(("red", "blue"))):
        if forecasting:
            assert progress(server, 0, runs=2000) < 2000
        time.sleep(0.01)
        start = time.perf_counter()
        campaign.do(team, "end_turn")
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            LASERWAR_DATA_DIR=folder,
            LASERWAR_HOST_KEY=KEY,
            DJANGO_SETTINGS_MODULE="laserwar.settings",
        )
        print("| The default campaign 200 times, and Fit | Time |\n|---|---|")
        print(f"| `manage.py forecast`, from start to exit | {command_line(Path(folder)):.1f} s |")
        with Server(folder) as server:
            for seed, workers in enumerate(("cold", "warm"), 1):
                first, last = first_and_last(server, seed)
                print(
                    f"| API, first estimate / all, {workers} workers | {first:.2f} / {last:.1f} s |"
                )
            idle, busy = (command_milliseconds(server, busy) for busy in (False, True))
            print(f"| Median live command, idle / while forecasting | {idle:.1f} / {busy:.1f} ms |")
        for name, booking in BOOKINGS.items():
            with Server(folder) as server:
                first, last = fit_seconds(server, booking)
            print(f"| Fit, {name}, cold: proposal / final | {first:.2f} / {last:.1f} s |")


if __name__ == "__main__":
    main()
