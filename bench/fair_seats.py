"""How fair each opening is, by the real rules: python -m bench.fair_seats"""

import argparse
import gc
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from bench.boards import SHIPPED, generated, shipped
from bench.everybody import proposed
from campaign.day.plan import fair_homes, with_homes
from campaign.planner import drafts
from campaign.planner.booking import Booking
from campaign.planner.simulation import Simulation
from campaign.planner.trial import Trial, board_of
from campaign.rules import engine
from campaign.rules.commands import Command, EnterScores
from campaign.rules.start import openings
from campaign.rules.terms import Color, Rules

SEED = 31_415  # No opening was chosen, dropped or replaced on it.
FORMATS = {"scored": True, "classic": False}
TEAMS = (2, 3, 4)
ROUNDS = (4, 6, 9, 12, 18, 24)  # Of scored games. The planner proposes 4 to 24.
LONGEST = {"caribbean": 12, "mediterranean": 12}  # It proposes larger maps for more.
AIM = {True: 5, False: 8}  # The points by which a seat may miss an even share, scored or not.
DRAWS = 2  # The openings that are tried where there are no shipped ones.
BOOKINGS = {"party": Booking(14, 14, 90), "club": Booking(36, 24, 240, fields=2)}
HEADING = (
    "| Format | Map | Teams | Homes | Worst home, at each length | Worst place in the order "
    "| Rounds with a battle | Round 1 |"
)


class Case(NamedTuple):
    scored: bool
    map: str
    teams: int


class Shares(NamedTuple):
    wins: NDArray[np.float64]  # At each length: by home, and by place in the order.
    with_battle: float  # Of all rounds,
    at_once: float  # and of the first.


class Lengths(Simulation):
    """`easy` never looks at the clock, so a scored run shows who would win at each length."""

    def __init__(self, trial: Trial, number: int, lengths: Sequence[int]) -> None:
        self.lengths, self.winners_after = lengths, dict[int, tuple[Color, ...]]()
        super().__init__(trial, number)

    def do(self, command: Command) -> None:
        if isinstance(command, EnterScores) and self.state.round in self.lengths[:-1]:
            ended, _ = engine.apply(self.state, command, self.chance, time_up=True)
            self.winners_after[self.state.round] = ended.winners
        super().do(command)


def shares(trial: Trial, lengths: Sequence[int], runs: int, seed: int) -> Shares:
    """The order is rolled for in every run, and fronts are dealt to the colours afresh."""
    gc.set_threshold(50_000)  # Runs make few cycles, and looking for them takes a tenth longer.
    plan = replace(trial.plan, rules=replace(trial.plan.rules, rounds=lengths[-1]))
    colors, homes = list(trial.people), [str(team.home) for team in plan.teams]
    wins, chance = np.zeros((len(lengths), 2, len(homes))), Random(seed)
    rounds = quiet = at_once = 0
    for number in range(runs):
        dealt = homes if plan.position else chance.sample(homes, len(homes))
        seats = dict(zip(colors, dealt, strict=True))
        game = Lengths(replace(trial, plan=with_homes(plan, seats), seed=seed), number, lengths)
        run = game.play()
        for n, length in enumerate(lengths):
            for color in (winners := game.winners_after.get(length, run.winners)):
                wins[n, 0, homes.index(seats[color])] += 1 / len(winners)
                wins[n, 1, game.state.order.index(color)] += 1 / len(winners)
        rounds, quiet = rounds + run.rounds, quiet + run.quiet_rounds
        at_once += run.contact == 1
    return Shares(wins / runs, 1 - quiet / rounds, at_once / runs)


def usual_trial(case: Case) -> Trial:
    """Teams of six, with the default rules, or with the planner's for scored games of two teams."""
    chart = shipped(case.map) if case.map in SHIPPED else generated(30, SEED)
    booking = Booking(6 * case.teams, 6 * case.teams, 60, case.teams, fields=case.teams // 2)
    trial = next(drafts.everybody(booking, {case.map: chart}))
    rounds = LONGEST.get(case.map, max(ROUNDS))
    rules = replace(trial.plan.rules, rounds=rounds, minutes=None) if case.scored else Rules()
    return replace(trial, plan=replace(trial.plan, rules=rules))


def homes_on_offer(trial: Trial) -> list[list[str]]:
    plan, board = trial.plan, board_of(trial.chart)
    if known := openings.shipped(board, len(plan.teams), plan.rules.scored):
        return [sorted(openings.homes_of(opening)) for opening in known]
    plan = replace(plan, teams=tuple(replace(team, home=None) for team in plan.teams))
    return [sorted(fair_homes(plan, board, Random(n)).values()) for n in range(DRAWS)]


def measured(trial: Trial, homes: Sequence[str], runs: int, seed: int) -> str:
    plan, rules = (
        with_homes(trial.plan, dict(zip(trial.people, homes, strict=True))),
        trial.plan.rules,
    )
    assert rules.rounds
    lengths = [n for n in ROUNDS if rules.scored and n < rules.rounds] + [rules.rounds]
    played = shares(replace(trial, plan=plan), lengths, runs, seed)
    by_home, by_place = (100 * np.abs(played.wins - 1 / len(homes)).max(axis=2)).round(1).T

    def shown(miss: float) -> str:
        return f"**{miss}**" if miss > AIM[rules.scored] else str(miss)

    return (
        f"| {'scored' if rules.scored else 'classic'} | `{plan.map}` | {len(homes)} "
        f"| {', '.join(homes)} | {', '.join(map(shown, by_home))} | {shown(by_place.max())} "
        f"| {played.with_battle:.1%} | {played.at_once:.1%} |"
    )


def add_choices(parser: argparse.ArgumentParser, maps: Sequence[str] = SHIPPED) -> None:
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    parser.add_argument("--maps", nargs="+", choices=maps, default=SHIPPED)
    parser.add_argument("--teams", nargs="+", type=int, choices=TEAMS, default=TEAMS)


def chosen_cases(options: argparse.Namespace) -> list[Case]:
    formats = [FORMATS[format] for format in options.formats]
    return [Case(*each) for each in product(formats, options.maps, options.teams)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_choices(parser, (*SHIPPED, "generated"))
    parser.add_argument("--runs", type=int, default=2000, help="for each opening")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--booking", choices=BOOKINGS, help="play this one's openings instead")
    options = parser.parse_args()
    booked = [proposed(BOOKINGS[options.booking])] if options.booking else []
    trials = booked or list(map(usual_trial, chosen_cases(options)))
    work = [(trial, homes) for trial in trials for homes in homes_on_offer(trial)]
    print(HEADING)
    with ProcessPoolExecutor() as pool:
        measure = partial(measured, runs=options.runs, seed=options.seed)
        for row in pool.map(measure, *zip(*work, strict=True)):
            print(row, flush=True)


if __name__ == "__main__":
    main()
