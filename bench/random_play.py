"""Commands a second of random play on one core, beside boardgame.io.

(cd bench && npm install); python -m bench.random_play
"""

import argparse
import subprocess
import time
from itertools import count
from pathlib import Path
from statistics import median

from bench.boards import shipped
from campaign.day.plan import Plan, TeamPlan
from campaign.planner.assumptions import Assumptions
from campaign.planner.simulation import Simulation
from campaign.planner.trial import trial_of

TEAMS = (
    TeamPlan("red", home="alaska", computer="random"),
    TeamPlan("blue", home="peru", computer="random"),
)


def ours(seconds: float) -> float:
    """Whole campaigns as the forecast plays them: set-up, choices, every rule and its story."""
    trial = trial_of(Plan(TEAMS), shipped("world"), Assumptions())
    start, commands, numbers = time.process_time(), 0, count()
    while (used := time.process_time() - start) < seconds:
        commands += Simulation(trial, next(numbers)).play().commands
    return commands / used


def theirs(seconds: float) -> float:
    script = Path(__file__).parent / "boardgame" / "simulate.js"
    return float(subprocess.check_output(["node", script, str(seconds)]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    rates = [(ours(options.seconds), theirs(options.seconds)) for _ in range(options.repeats)]
    laserwar, boardgame = map(median, zip(*rates, strict=True))
    print("| Random play | Commands a second | Ratio |\n|---|---|---|")
    print(f"| Laser/WAR, every rule | {laserwar:,.0f} | {laserwar / boardgame:.1f} |")
    print(f"| boardgame.io 0.50.2, a toy game | {boardgame:,.0f} | 1 |")


if __name__ == "__main__":
    main()
