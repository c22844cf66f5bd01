"""What an organiser asks for when creating a campaign."""

from collections import Counter
from collections.abc import Collection, Mapping
from random import Random
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from campaign.day.meetings import MeetingPlans, ScheduledMeeting, rules_for, scheduled
from campaign.day.missions.mission import Missions, cards, check_deck
from campaign.day.people import Names, deal, spoken
from campaign.rules.board import Board
from campaign.rules.refusal import Refusal
from campaign.rules.scored.missions import with_deck
from campaign.rules.start import fronts
from campaign.rules.start.setup import Entrant, Position, close_homes, full_strength, new_game
from campaign.rules.state import State
from campaign.rules.terms import MAX_PLAYERS, Color, Name, Rules, Strict, TerritoryId

Level = Literal["random", "easy", "strong"]
Opening = Literal["homes", "fronts"]  # All units at home (1.3), or the map shared out.


class TeamPlan(Strict, frozen=True):
    color: Color
    name: Name | None = None
    home: TerritoryId | None = None
    players: Names = ()
    computer: Level | None = None

    @property
    def title(self) -> str:
        return (self.name or self.color.title()).strip()


class Plan(Strict, frozen=True):
    teams: Annotated[tuple[TeamPlan, ...], Meta(min_length=2, max_length=6)]
    name: Name = "Laser/WAR"
    map: Name = "world"
    rules: Rules = Rules()
    missions: Missions = ()  # The deck (15).
    opening: Opening = "homes"
    order: Annotated[tuple[Color, ...], Meta(max_length=6)] | None = None
    position: Position | None = None
    deal: Annotated[
        tuple[Name, ...],
        Meta(max_length=6 * MAX_PLAYERS, description="More players, to be dealt into even teams."),
    ] = ()
    meetings: MeetingPlans = ()  # They make it a season.

    @property
    def season(self) -> list[ScheduledMeeting]:
        return scheduled(self.meetings, self.rules)


def check_names(plan: Plan) -> None:
    """Teams are called to the field by name, so no two names may sound the same."""
    names = [spoken(team.title) for team in plan.teams]
    for team, name in zip(plan.teams, names, strict=True):
        if names.count(name) > 1:
            raise Refusal(f"Two teams are called “{team.title}”. Give each a name of its own.")


def check_taggers(plan: Plan) -> None:
    """The taggers must be enough for one game as the rules describe it, at every meeting."""
    rules = plan.rules
    for taggers in filter(None, [meeting.taggers for meeting in plan.season] or [rules.taggers]):
        if not rules.format.head_counts:
            check_sides(taggers, min(rules.sides, len(plan.teams)))
        elif rules.unit_size and 2 * rules.unit_size > taggers:
            raise Refusal(
                f"{rules.unit_size} a side needs {2 * rules.unit_size} taggers, and you have "
                f"{taggers}. Lower “Players a side”, or leave it empty."
            )


def check_sides(taggers: int, sides: int) -> None:
    if taggers < sides:
        raise Refusal(
            f"{sides} teams in a game need at least {sides} taggers, and you have {taggers}."
        )


def dealt(plan: Plan, chance: Random) -> Plan:
    """The plan with every player on a team. A computer's team is dealt none."""
    people = [team for team in plan.teams if not team.computer] or plan.teams
    sizes = Counter({team.color: len(team.players) for team in people})
    hands = list(zip(plan.deal, deal(len(plan.deal), sizes, chance), strict=True))
    teams = tuple(
        replace(team, players=(*team.players, *(name for name, to in hands if to == team.color)))
        for team in plan.teams
    )
    return replace(plan, teams=teams, deal=())


def set_up(plan: Plan, board: Board, chance: Random, unlike: Collection[str] = ()) -> State:
    """The game before its start, from a dealt plan. Drawn fronts avoid the homes in `unlike`."""
    if plan.opening == "fronts":
        if plan.position:
            raise Refusal("Give either a position or the opening “fronts”, not both.")
        usual = replace(with_homes(plan, fair_homes(plan, board, chance, unlike)), opening="homes")
        return fronts.deploy(set_up(usual, board, chance))
    entrants = [
        Entrant(
            team.color,
            team.title,
            full_strength(plan.rules, team.title, len(team.players), bool(team.computer)),
            team.home,
        )
        for team in plan.teams
    ]
    rules = rules_for(plan.season[0], plan.rules) if plan.meetings else plan.rules
    check_deck(plan.missions, rules)
    state = new_game(board, rules, entrants, chance, plan.order or (), plan.position)
    return with_deck(state, cards(plan.missions), chance)


def fair_homes(
    plan: Plan, board: Board, chance: Random, unlike: Collection[str] = ()
) -> dict[Color, str]:
    """The plan's homes, and for the teams that have none, some that make fair fronts."""
    chosen = {team.color: team.home for team in plan.teams if team.home}
    colors = [team.color for team in plan.teams]
    return fronts.fair_homes(board, chosen, colors, chance, plan.rules.format.id, unlike)


def with_homes(plan: Plan, homes: Mapping[Color, str]) -> Plan:
    return replace(plan, teams=tuple(replace(t, home=homes[t.color]) for t in plan.teams))


def opening_of(state: State) -> Opening:
    """Which opening a game that has not yet started was set up with."""
    return "fronts" if len(state.owners) > len(state.teams) and not state.positioned else "homes"


def opening_warnings(state: State, homes: Mapping[Color, str]) -> list[str]:
    """What may spoil a game that has not yet started. Only these homes are looked at."""
    if opening_of(state) == "fronts":
        return fronts.too_small(state.board, len(state.teams))
    return close_homes(state.board, homes)
