"""Reading a list of players and making teams of it, for a preview. Nothing here is saved."""

from random import Random
from typing import Annotated, Literal, cast

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.members import owner_of
from api.shapes import Shape
from api.uploads import TakesFiles, form, one_file_at_a_time, uploaded
from campaign.day.even_teams import Skill
from campaign.day.people import Names
from campaign.day.plan import TeamPlan
from campaign.formats import roster
from campaign.formats.layout import Layout
from campaign.formats.measures import Measure, measures
from campaign.formats.teams import colors_of, into_teams
from campaign.models import Team
from campaign.reading import skills
from campaign.rules.terms import MAX_PLAYERS, Color, Name, Strict
from campaign.services.dice import chance_for
from campaign.validation.shapes import parse, validated

LAYOUT = "A `Layout` as JSON, which corrects the guess. With one, even `{}`, the answer has `grid`."


class Listee(Strict, frozen=True):
    name: Name
    team: Name | None = None  # As the list has it.


class GridRow(Struct):
    line: int
    cells: list[str]


class GridView(Struct):
    """Every filled cell, how it was read, and what else could be chosen."""

    rows: list[GridRow]
    layout: Layout
    sheets: list[tuple[str, str]]  # Each value with its label.
    encodings: list[tuple[str, str]]
    doubts: tuple[str, ...]
    problem: str | None
    doubted_columns: tuple[int, ...]  # Counted from 0.
    measures: list[Measure]  # The columns by which a deal could be made even.


class RosterView(Struct):
    players: list[Listee]
    notes: tuple[str, ...]
    unsure: bool
    colors: dict[str, Color]  # In a campaign, which of its teams each of the list's teams is.
    grid: GridView | None  # Only for a caller who sends a `layout`.


class Pasted(Strict, frozen=True):
    text: str
    layout: Layout | None = None


class SkilledListee(Listee, frozen=True):
    skill: Skill | None = None


class Dealing(Strict, frozen=True):
    players: Annotated[tuple[SkilledListee, ...], Meta(max_length=roster.MOST_PLAYERS)]
    teams: Annotated[tuple[TeamPlan, ...], Meta(min_length=2, max_length=6)]
    seed: int | None = None  # The same seed deals the same list in the same way.
    by: Literal["skill", "records"] = "skill"
    friends: Annotated[tuple[Names, ...], Meta(max_length=3 * MAX_PLAYERS)] = ()


def team_names(request: Request, id: str | None) -> dict[Color, str]:
    """The teams that the players may join. Only a campaign's officials read a list for it."""
    if id is None:
        return {}
    keys.require_official(request, id)
    teams = Team.objects.filter(campaign=id).values_list("color", "name")
    return {cast(Color, color): name for color, name in teams}


def roster_response(found: roster.Roster, with_grid: bool, teams: dict[Color, str]) -> Response:
    grid = GridView(
        [GridRow(*row) for row in found.grid.rows],
        found.layout,
        [*found.grid.sheets.items()],
        [*found.grid.encodings.items()],
        found.doubts,
        found.problem,
        found.doubted_columns,
        [*measures(found.grid.rows, found.layout)] if with_grid and found.players else [],
    )
    view = RosterView(
        players=[Listee(*player) for player in found.players],
        notes=(*found.notes, *found.doubts),
        unsure=bool(found.doubts),
        colors=colors_of(found.players, teams),
        grid=grid if with_grid else None,
    )
    return Response(view)


class ArrivalsFile(TakesFiles):
    @extend_schema(request=form("file", layout=LAYOUT), responses=Shape(RosterView))
    def post(self, request: Request, id: str | None = None) -> Response:
        """The names and teams in a CSV or xlsx file."""
        teams, given = team_names(request, id), request.POST.get("layout")
        layout = validated(parse(given.encode()), Layout) if given else None
        found = one_file_at_a_time(lambda: roster.read_roster(*uploaded(request), layout))()
        return roster_response(found, layout is not None, teams)


class ArrivalsText(APIView):
    @extend_schema(request=Shape(Pasted), responses=Shape(RosterView))
    def post(self, request: Request, id: str | None = None) -> Response:
        """The names and teams in pasted text."""
        teams = team_names(request, id)
        pasted: Pasted = Shape(Pasted).of(request)
        found = roster.read_pasted(pasted.text, pasted.layout)
        return roster_response(found, pasted.layout is not None, teams)


class RosterFile(ArrivalsFile):
    permission_classes = [keys.Planners]


class RosterText(ArrivalsText):
    permission_classes = [keys.Planners]


class RosterTeams(APIView):
    permission_classes = [keys.Planners]

    @extend_schema(request=Shape(Dealing), responses=Shape(list[TeamPlan]))
    def post(self, request: Request) -> Response:
        """A campaign's `teams` with these players in them: by the list's teams, or dealt evenly."""
        dealing: Dealing = Shape(Dealing).of(request)
        players = [roster.Player(player.name, player.team) for player in dealing.players]
        chance = chance_for("teams") if dealing.seed is None else Random(dealing.seed)
        rated = skills_of(request, dealing)
        return Response(into_teams(players, dealing.teams, chance, rated, dealing.friends))


def skills_of(request: Request, dealing: Dealing) -> list[float | None]:
    given = [player.skill for player in dealing.players]
    if dealing.by == "skill":
        return given
    if any(skill is not None for skill in given):
        raise ParseError("Deal either by the players’ skills or by their records, not both.")
    seat = keys.holder(request).seat
    owner = owner_of(request, seat.campaign_id if seat else None)
    return skills.of_names(owner, (player.name for player in dealing.players))
