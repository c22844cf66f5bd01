"""A booking with no people, and the plan that it makes for the people who come."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from campaign.day.missions.mission import Missions
from campaign.day.plan import Level, Opening, Plan, TeamPlan
from campaign.planner import drafts
from campaign.planner.assumptions import Assumptions
from campaign.planner.booking import Booking, Slots
from campaign.planner.deathmatch import heats_of
from campaign.rules.board import Board
from campaign.rules.terms import MAX_PLAYERS, Color, Name, Rules, Strict, TerritoryId

SMALLEST_TEAM = 3  # Below this, a party has fewer teams than its package.


class PackageTeam(Strict, frozen=True):
    color: Color
    name: Name | None = None
    home: TerritoryId | None = None  # Only for the opening “homes”. Each party draws its fronts.
    computer: Level | None = None


class PackageSettings(Strict, frozen=True):
    """It has no field that could hold a player."""

    name: Name
    teams: Annotated[tuple[PackageTeam, ...], Meta(min_length=2, max_length=6)]
    people: Annotated[int, Meta(ge=2, le=2 * MAX_PLAYERS, description="Whom the rules suit.")] = 12
    map: Name = "world"
    rules: Rules = Rules()
    missions: Missions = ()
    opening: Opening = "fronts"
    slots: Slots | None = None
    assumptions: Assumptions = Assumptions()
    erase_after_days: Annotated[int, Meta(ge=1, le=365)] | None = None


def teams_for(package: PackageSettings, people: int) -> tuple[TeamPlan, ...]:
    """The package's teams, still empty, less the last of them if too few people have come."""
    led = [team for team in package.teams if not team.computer]
    smallest = max(1, min(SMALLEST_TEAM, package.people // max(1, len(led))))
    dropped = led[max(2, people // smallest) :]
    return tuple(
        TeamPlan(t.color, t.name, t.home if package.opening == "homes" else None, (), t.computer)
        for t in package.teams
        if t not in dropped
    )


def plan_of(package: PackageSettings, teams: Sequence[TeamPlan]) -> Plan:
    rules, missions = package.rules, package.missions
    return Plan(tuple(teams), package.name, package.map, rules, missions, package.opening)


def fitted(package: PackageSettings, usual: Plan, today: Plan, board: Board) -> Plan:
    """Today's plan. A rule changes only where the planner would not give both the same one."""
    rules = today.rules
    if rules.format.head_counts:
        if rules.unit_size:
            chosen = rules.unit_size if rules.unit_size != side(usual) else MAX_PLAYERS
            rules = replace(rules, unit_size=min(chosen, side(today)))
    elif package.slots or rules.minutes:
        rounds, game = timetable(package, today, board)
        if (rounds, game) != timetable(package, usual, board):
            rules = replace(rules, rounds=rounds, bout_minutes=game)
    return replace(today, rules=rules)


def side(plan: Plan) -> int:
    """The most players a side that every team can field, with the taggers that there are."""
    sizes = [len(team.players) for team in plan.teams if team.players]
    return min([*sizes, (plan.rules.taggers or 2 * MAX_PLAYERS) // 2])


def timetable(package: PackageSettings, plan: Plan, board: Board) -> tuple[int, float]:
    sizes = {team.color: len(team.players) for team in plan.teams}
    rules, people, assumed = plan.rules, sum(sizes.values()), package.assumptions
    minutes = max(1, round(rules.minutes)) if rules.minutes else None
    booking = Booking(people, people, minutes, assumptions=assumed, slots=package.slots)
    wait = drafts.wait_for_plans(plan, rules, assumed)
    return drafts.timetable(booking, heats_of(board, sizes, rules), wait)
