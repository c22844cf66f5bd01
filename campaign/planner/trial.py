"""A trial is a campaign to be played many times, and a batch is some of those runs.

Both are plain JSON with nobody's name in them, so any worker anywhere can be handed one.
"""

from functools import lru_cache
from random import Random

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from campaign.day.plan import Plan, TeamPlan, dealt, set_up
from campaign.maps.chart import Chart, Continent, Territory
from campaign.planner.assumptions import Assumptions
from campaign.rules.board import Board
from campaign.rules.view import GameView


class Trial(Struct, frozen=True):
    chart: str
    plan: Plan
    assumed: Assumptions = Assumptions()
    seed: int = 1
    scene: GameView | None = None  # To play on from the public's view of a campaign,
    elapsed: float = 0  # so many minutes in.


class Batch(Struct, frozen=True):
    trial: Trial
    first: int
    runs: int


def trial_of(plan: Plan, chart: Chart, assumed: Assumptions, seed: int = 1) -> Trial:
    """Refuses a plan that could not be set up."""
    plan, text = dealt(plan, Random(seed)), undrawn(chart)
    set_up(plan, board_of(text), Random(seed))
    teams = tuple(
        TeamPlan(t.color, None, t.home, crowd(len(t.players)), t.computer) for t in plan.teams
    )
    return Trial(text, replace(plan, name="Trial", teams=teams), assumed, seed)


def crowd(people: int) -> tuple[str, ...]:
    return ("Player",) * people


def undrawn(chart: Chart) -> str:
    """Only what the rules need of a map."""
    territories = [
        Territory(t.id, t.name, t.continent, t.neighbors, 0, 0) for t in chart.territories
    ]
    continents = [Continent(c.id, c.name, c.bonus) for c in chart.continents]
    routes = tuple(replace(route, path="") for route in chart.routes)
    bare = Chart(chart.name, 0, 0, tuple(territories), tuple(continents), routes)
    return msgspec.json.encode(bare).decode()


@lru_cache(maxsize=8)
def board_of(chart: str) -> Board:
    return Board(msgspec.json.decode(chart, type=Chart))


def batches(trial: Trial, runs: int) -> list[Batch]:
    """Each is about a tenth of a second's work, so that progress shows and a job can stop."""
    plan = trial.plan
    effort = sum(4 if team.computer == "strong" else 1 for team in plan.teams)
    size = max(1, min(10, 1000 // (effort * plan.rules.units * (plan.rules.rounds or 10))))
    return [Batch(trial, first, min(size, runs - first)) for first in range(0, runs, size)]
