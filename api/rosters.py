"""Reading a list of players and making teams of it, for a preview. Nothing here is saved."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from api.uploads import TakesFiles, form, uploaded
from campaign.day.plan import TeamPlan
from campaign.formats import roster
from campaign.formats.teams import into_teams
from campaign.rules.terms import Name, Strict
from campaign.services.dice import chance_for


class Listee(Strict, frozen=True):
    name: Name
    team: Name | None = None  # As the list has it.


class RosterView(Struct):
    players: list[Listee]
    notes: tuple[str, ...]


class Pasted(Strict, frozen=True):
    text: str


class Dealing(Strict, frozen=True):
    players: Annotated[tuple[Listee, ...], Meta(max_length=roster.MOST_PLAYERS)]
    teams: Annotated[tuple[TeamPlan, ...], Meta(min_length=2, max_length=6)]


def shown(found: roster.Roster) -> Response:
    return Response(RosterView([Listee(*player) for player in found.players], found.notes))


class RosterFile(TakesFiles):
    permission_classes = [keys.Hosts]

    @extend_schema(request=form("file"), responses=Shape(RosterView))
    def post(self, request: Request) -> Response:
        """The names and teams in a CSV or xlsx file."""
        return shown(roster.read_roster(*uploaded(request)))


class RosterText(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(request=Shape(Pasted), responses=Shape(RosterView))
    def post(self, request: Request) -> Response:
        """The names and teams in pasted text."""
        return shown(roster.read_pasted(Shape(Pasted).of(request).text))


class RosterTeams(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(request=Shape(Dealing), responses=Shape(list[TeamPlan]))
    def post(self, request: Request) -> Response:
        """A campaign's `teams` with these players in them: by the list's teams, or dealt evenly."""
        dealing: Dealing = Shape(Dealing).of(request)
        players = [roster.Player(player.name, player.team) for player in dealing.players]
        return Response(into_teams(players, dealing.teams, chance_for("teams")))
