"""How fair each opening is, by the real rules: python -m bench.fair_seats"""

import argparse
import gc
from collections.abc import Sequence
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from bench.boards import SHIPPED, generated, shipped
from campaign.day.plan import Level, Plan, TeamPlan, fair_homes, with_homes
from campaign.planner.assumptions import Assumptions
from campaign.planner.simulation import Simulation
from campaign.planner.trial import Trial, board_of, crowd, undrawn
from campaign.rules.formats import FormatId
from campaign.rules.start import openings
from campaign.rules.terms import Color, Rules

SEED = 31_415  # No opening was chosen, dropped or replaced on it.
FORMATS: tuple[FormatId, ...] = "everybody", "classic"
COLORS: tuple[Color, ...] = "red", "blue", "green", "yellow"
TEAMS = (2, 3, 4)
AIM = {"easy": 5, "strong": 10}  # The points by which a seat may miss an even share.
LARGE_ARMY = {"europe": 8, "world": 10}  # What the planner proposes for a long day of Classic.
DRAWS = 2  # The openings that are tried where there are no shipped ones.


class Case(NamedTuple):
    format: FormatId
    map: str
    teams: int


def trials(case: Case) -> list[Trial]:
    """Teams of six under the usual rules, led like people and then as Suggest would lead."""
    chart = undrawn(shipped(case.map) if case.map in SHIPPED else generated(30, SEED))
    rules = Rules(minutes=None)
    if case.format == "everybody":
        units = 4 if case.teams == 2 else 5
        rules = replace(rules, game="scored", together=True, final=True, win_points=1)
        rules = replace(rules, units=units, rounds=7, fields=case.teams // 2)
    settings: list[tuple[Level, Rules]] = [("easy", rules), ("strong", rules)]
    if case.format == "classic" and case.teams == 2 and case.map in LARGE_ARMY:
        settings.append(("strong", replace(rules, units=LARGE_ARMY[case.map])))

    def trial(level: Level, rules: Rules) -> Trial:
        teams = tuple(TeamPlan(c, players=crowd(6), computer=level) for c in COLORS[: case.teams])
        return Trial(chart, Plan(teams, map=case.map, rules=rules, opening="fronts"), Assumptions())

    return [trial(*setting) for setting in settings]


def aim(trial: Trial) -> float:
    return AIM[str(trial.plan.teams[0].computer)] / 100


def misses(seatings: Sequence[Trial], runs: range, seed: int) -> NDArray[np.float64]:
    """How far each home, and each place in the order, is from an even share of the wins.

    Each run is played once for each seating, in which every colour has moved on by one home. The
    colours keep their luck, so most of it cancels out.
    """
    gc.set_threshold(50_000)  # Runs make few cycles, and looking for them takes a tenth longer.
    teams = len(seatings)
    wins = np.zeros((2, teams))
    for number, (shift, trial) in product(runs, enumerate(seatings)):
        game = Simulation(replace(trial, seed=seed), number)
        for color in (winners := game.play().winners):
            wins[0, (COLORS.index(color) + shift) % teams] += 1 / len(winners)
            wins[1, game.state.order.index(color)] += 1 / len(winners)
    return wins / (len(runs) * teams) - 1 / teams


def homes_on_offer(trial: Trial) -> list[list[str]]:
    plan, board = trial.plan, board_of(trial.chart)
    if known := openings.shipped(board, len(plan.teams), plan.rules.format.id):
        return [sorted(openings.homes_of(opening)) for opening in known]
    return [sorted(fair_homes(plan, board, Random(n)).values()) for n in range(DRAWS)]


def measured(trial: Trial, homes: list[str], runs: int, seed: int) -> str:
    shifted = (dict(zip(COLORS, homes[n:] + homes[:n], strict=False)) for n in range(len(homes)))
    seatings = [replace(trial, plan=with_homes(trial.plan, seats)) for seats in shifted]
    by_home, by_place = np.abs(misses(seatings, range(runs // len(homes)), seed)).max(axis=1)
    shown = f"**{100 * by_home:.1f}**" if by_home > aim(trial) else f"{100 * by_home:.1f}"
    return f"{shown} ({100 * by_place:.1f})"


def add_choices(parser: argparse.ArgumentParser, maps: Sequence[str] = SHIPPED) -> None:
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    parser.add_argument("--maps", nargs="+", choices=maps, default=SHIPPED)
    parser.add_argument("--teams", nargs="+", type=int, choices=TEAMS, default=TEAMS)


def chosen_cases(options: argparse.Namespace) -> list[Case]:
    return [Case(*each) for each in product(options.formats, options.maps, options.teams)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_choices(parser, (*SHIPPED, "generated"))
    parser.add_argument("--runs", type=int, default=600, help="with `easy`; a third with `strong`")
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    print("The worst home's miss in points, and in brackets that of the worst place in the order.")
    print("| Format | Map | Homes | `easy` | Suggest | Suggest, large armies |")
    for case in chosen_cases(options):
        easy, *strong = trials(case)
        for homes in homes_on_offer(easy):
            cells = [measured(easy, homes, options.runs, options.seed)]
            cells += [measured(trial, homes, options.runs // 3, options.seed) for trial in strong]
            row = case.format, f"`{case.map}`", ", ".join(homes), *cells
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
