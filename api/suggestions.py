"""“Suggest orders”: what a computer leader would do in a team's place."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Struct
from rest_framework.exceptions import ParseError, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from campaign.computer.leaders import suggest
from campaign.models import Seat
from campaign.reading.snapshot import load
from campaign.rules.commands import Order
from campaign.services.dice import chance_for

TEAM = OpenApiParameter("team", description="The team that an official asks for.")


class Suggestion(Struct):
    version: int
    commands: list[Order]  # To be sent in this order. `end_turn` is left to the leader.


class Suggestions(APIView):
    @extend_schema(responses=Shape(Suggestion), parameters=[TEAM])
    def get(self, request: Request, id: str) -> Response:
        """The rest of a team's turn or plan, from only what it may know. Nothing is changed."""
        seat, snapshot = keys.require_seat(request, id), load(id)
        wanted = request.query_params.get("team") or seat.team
        if not (seat.official or (seat.role == Seat.Role.LEADER and wanted == seat.team)):
            raise PermissionDenied("Orders are suggested only to the team’s own leader.")
        if not (team := next((color for color in snapshot.state.teams if color == wanted), None)):
            raise ParseError("Say which of the teams this is for, as in “?team=red”.")
        chance = chance_for("suggestion", snapshot.campaign.name, snapshot.state.round)
        return Response(
            Suggestion(snapshot.campaign.version, suggest(snapshot.state, team, chance))
        )
