"""How often `strong` wins, and how long it thinks: python -m bench.win_rates"""

import argparse
import time
from collections.abc import Sequence
from statistics import fmean

from bench.boards import generated, shipped
from campaign.background import workers
from campaign.day.plan import Level, Plan, TeamPlan
from campaign.maps.chart import Chart
from campaign.planner.assumptions import Assumptions
from campaign.planner.forecast import Workers, play
from campaign.planner.simulation import Simulation
from campaign.planner.trial import Trial, crowd, trial_of
from campaign.rules.terms import Color, Rules

UNSEEN = range(100, 104)  # The weights were tuned on maps of seeds 0 to 2, and on the world.
SEATS: tuple[tuple[Color, ...], ...] = ("red", "blue"), ("blue", "red")
RIVALS: tuple[Level, ...] = "random", "easy"


def duel(chart: Chart, rival: Level, order: tuple[Color, ...], players: int, seed: int) -> Trial:
    """The default rules without the time limit, and homes drawn afresh for each run."""
    teams = (
        TeamPlan("red", players=crowd(players), computer="strong"),
        TeamPlan("blue", players=crowd(players), computer=rival),
    )
    plan = Plan(teams, rules=Rules(minutes=None), order=order)
    return trial_of(plan, chart, Assumptions(), seed)


def rate(
    charts: Sequence[Chart],
    rival: Level,
    order: tuple[Color, ...],
    players: int,
    runs: int,
    pool: Workers,
) -> float:
    trials = [duel(chart, rival, order, players, seed) for seed, chart in enumerate(charts, 1000)]
    *_, played = play(trials, -(-runs // len(charts)), pool)
    return fmean(("red" in run.winners) / len(run.winners) for runs in played for run in runs)


def turn_milliseconds(charts: Sequence[Chart]) -> float:
    """In CPU time, `strong` against itself, with the rules' own work counted in."""
    games = [
        Simulation(duel(chart, "strong", SEATS[0], 0, 1), n)
        for chart in charts
        for n in range(-(-8 // len(charts)))
    ]
    start = time.process_time()
    for game in games:
        game.play()
    return 1000 * (time.process_time() - start) / sum(game.pace.turns for game in games)


def main(pool: Workers) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="for each figure")
    runs = parser.parse_args().runs
    grounds = (
        ("World", [shipped("world")], runs),
        (
            "Generated, 20 to 80 territories",
            [generated(n, s) for n in (20, 30, 42, 60, 80) for s in UNSEEN],
            runs,
        ),
        ("Generated, 255 territories", [generated(255, seed) for seed in UNSEEN], runs // 4),
    )
    print("| Map | Bouts by | Against `random`, first / second | Against `easy` | A turn |")
    print("|---" * 5 + "|")
    for name, charts, runs in grounds:
        turn = turn_milliseconds(charts)
        for game, players in ("Dice", 0), ("Players", 4):
            cells = (
                " / ".join(
                    f"{rate(charts, rival, order, players, runs, pool):.0%}" for order in SEATS
                )
                for rival in RIVALS
            )
            print(f"| {name} | {game} | {' | '.join(cells)} | {turn:.1f} ms |", flush=True)


if __name__ == "__main__":
    with workers.own_workers() as pool:
        main(pool)
