"""A trial is a campaign to be played many times.

It is plain JSON with nobody's name in it, so any worker anywhere can be handed one.
"""

from functools import lru_cache
from random import Random

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from campaign.day.plan import Plan, TeamPlan, dealt, fair_homes, set_up, with_homes
from campaign.maps.chart import Chart, Continent, Territory
from campaign.planner.assumptions import Assumptions
from campaign.rules.board import Board
from campaign.rules.refusal import Refusal
from campaign.rules.start.setup import full_strength
from campaign.rules.terms import MAX_PLAYERS, Color
from campaign.rules.view import GameView

RUNS_A_DRAW = 10  # Drawing fair fronts costs more than a run, so several runs share one draw.


class Trial(Struct, frozen=True):
    chart: str
    plan: Plan
    assumed: Assumptions = Assumptions()
    seed: int = 1
    scene: GameView | None = None  # To play on from the public's view of a campaign,
    elapsed: float = 0  # so many minutes in.
    skill: dict[Color, float] = {}  # A team's scoring rate against the usual, for benchmarks.

    @property
    def people(self) -> dict[Color, int]:
        """A team of people that lists no names is taken to be one full unit."""
        return {
            team.color: len(team.players)
            or (0 if team.computer else self.full_strength(team.color))
            for team in self.plan.teams
        }

    @property
    def minutes(self) -> float | None:
        """The time limit, which for a season is that of all its meetings."""
        return sum(meeting.minutes for meeting in self.plan.season) or self.plan.rules.minutes

    def full_strength(self, color: Color) -> int:
        if self.scene:
            return next(team.full for team in self.scene.teams if team.color == color)
        return full_strength(self.plan.rules, color, 0, False)


def trial_of(plan: Plan, chart: Chart, assumed: Assumptions, seed: int = 1) -> Trial:
    """Refuses a plan that could not be set up."""
    plan, text = dealt(plan, Random(seed)), undrawn(chart)
    if any(len(team.players) > MAX_PLAYERS for team in plan.teams):
        raise Refusal(f"A team has at most {MAX_PLAYERS} players.")
    set_up(plan, board_of(text), Random(seed))
    teams = tuple(
        TeamPlan(t.color, None, t.home, crowd(len(t.players)), t.computer) for t in plan.teams
    )
    return Trial(text, replace(plan, name="Trial", teams=teams), assumed, seed)


def plan_of_run(trial: Trial, number: int, chance: Random) -> Plan:
    """With fronts, teams that have no home get one from a draw that several runs share."""
    plan = trial.plan
    free = [team.color for team in plan.teams if not team.home]
    if plan.opening != "fronts" or not free:
        return plan
    homes = drawn_homes(
        trial.chart, Plan(plan.teams, rules=plan.rules), f"{trial.seed}/{number // RUNS_A_DRAW}"
    )
    shuffled = chance.sample([homes[color] for color in free], len(free))
    return with_homes(plan, homes | dict(zip(free, shuffled, strict=True)))


@lru_cache(maxsize=32)
def drawn_homes(chart: str, plan: Plan, seed: str) -> dict[Color, str]:
    return fair_homes(plan, board_of(chart), Random(seed))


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
