"""How fair each opening is, on seeds that did not choose it: python -m bench.fair_seats"""

import argparse
import gc
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import product
from math import sqrt
from random import Random

from msgspec.structs import replace

from bench.boards import SHIPPED, generated, shipped
from bench.everybody import proposed
from campaign.day.plan import fair_homes, with_homes
from campaign.planner import drafts
from campaign.planner.booking import Booking
from campaign.planner.simulation import Simulation
from campaign.planner.trial import Trial, board_of
from campaign.rules import openings
from campaign.rules.terms import Rules

SEED = 20_270  # No opening was chosen on it.
FORMATS = {"scored": True, "classic": False}
TEAMS = (2, 3, 4)
AIM = {True: 5, False: 8}  # The points by which a seat may miss an even share, scored or not.
DRAWS = 3  # The openings that are tried on a map that has no shipped ones.
BOOKINGS = {"party": Booking(14, 14, 90), "club": Booking(36, 24, 240, fields=2)}
HEADING = (
    "| Format | Map | Teams | Homes | Wins | Worst home | Worst place in the order "
    "| Error | Rounds with a battle | Round 1 |"
)


def usual_trial(map: str, teams: int, scored: bool) -> Trial:
    """Teams of six, with the planner's hour of scored games or the default rules."""
    chart = shipped(map) if map in SHIPPED else generated(30, SEED)
    booking = Booking(6 * teams, 6 * teams, 60, teams, sides=teams)
    trial = replace(next(drafts.everybody(booking, {map: chart})), seed=SEED)
    return trial if scored else replace(trial, plan=replace(trial.plan, rules=Rules()))


def homes_on_offer(trial: Trial) -> list[list[str]]:
    plan, board = trial.plan, board_of(trial.chart)
    if known := openings.shipped(board, len(plan.teams), plan.rules.scored):
        return [sorted(openings.homes_of(opening)) for opening in known]
    plan = replace(plan, teams=tuple(replace(team, home=None) for team in plan.teams))
    return [sorted(fair_homes(plan, board, Random(n)).values()) for n in range(DRAWS)]


def worst_miss(wins: Mapping[str, float], runs: int) -> float:
    return 100 * max(abs(count / runs - 1 / len(wins)) for count in wins.values())


def measured(trial: Trial, homes: Sequence[str], runs: int) -> str:
    """Colours are dealt and the order is rolled for in every run, as at a real start."""
    colors, chance = [team.color for team in trial.plan.teams], Random(SEED)
    by_home, by_place = defaultdict[str, float](float), defaultdict[str, float](float)
    rounds = quiet = at_once = 0
    for number in range(runs):
        seats = dict(zip(colors, chance.sample(homes, len(homes)), strict=True))
        game = Simulation(replace(trial, plan=with_homes(trial.plan, seats)), number)
        run = game.play()
        for color, home in seats.items():
            share = (color in run.winners) / len(run.winners)
            by_home[home] += share
            by_place[str(game.state.order.index(color))] += share
        rounds, quiet = rounds + run.rounds, quiet + run.quiet_rounds
        at_once += run.contact == 1
    aim, even = AIM[trial.plan.rules.scored], 1 / len(homes)
    misses = (round(worst_miss(wins, runs), 1) for wins in (by_home, by_place))
    cells = (
        ", ".join(homes),
        ", ".join(f"{by_home[home] / runs:.0%}" for home in homes),
        *(f"**{miss}**" if miss > aim else str(miss) for miss in misses),
        f"{196 * sqrt(even * (1 - even) / runs):.1f}",  # Of one seat's share, at 95%.
        f"{1 - quiet / rounds:.1%}",
        f"{at_once / runs:.1%}",
    )
    return " | ".join(cells)


def add_choices(parser: argparse.ArgumentParser, maps: Sequence[str] = SHIPPED) -> None:
    parser.add_argument("--formats", nargs="+", choices=FORMATS, default=FORMATS)
    parser.add_argument("--maps", nargs="+", choices=maps, default=SHIPPED)
    parser.add_argument("--teams", nargs="+", type=int, choices=TEAMS, default=TEAMS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_choices(parser, (*SHIPPED, "generated"))
    parser.add_argument("--runs", type=int, default=2000, help="for each opening")
    parser.add_argument("--booking", choices=BOOKINGS, help="play this one's openings instead")
    options = parser.parse_args()
    gc.set_threshold(50_000)  # Runs make few cycles, and looking for them takes a tenth longer.
    cases = product(options.formats, options.maps, options.teams)
    trials = [usual_trial(map, teams, FORMATS[format]) for format, map, teams in cases]
    print(HEADING)
    for trial in [proposed(BOOKINGS[options.booking])] if options.booking else trials:
        plan = trial.plan
        case = f"{'scored' if plan.rules.scored else 'classic'} | `{plan.map}` | {len(plan.teams)}"
        for homes in homes_on_offer(trial):
            row = measured(replace(trial, seed=SEED), homes, options.runs)
            print(f"| {case} | {row} |", flush=True)


if __name__ == "__main__":
    main()
