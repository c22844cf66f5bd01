"""The opening, for the set-up form to show before a campaign exists."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Struct
from msgspec.structs import replace
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.campaigns import edition_for
from api.problems import refusals_as_bad_input
from api.shapes import Shape
from campaign.day.plan import Plan, opening_warnings, set_up
from campaign.reading.snapshot import board
from campaign.rules.terms import Color
from campaign.services.dice import chance_for

UNLIKE = OpenApiParameter("unlike", many=True, description="The last draw’s homes, to get others.")


class Post(Struct):
    team: Color
    number: int
    territory: str


class Drawn(Struct):
    """A plan that is given these homes opens with exactly these owners and units."""

    homes: dict[Color, str]
    owners: dict[str, Color]
    units: list[Post]
    warnings: list[str]  # About the homes that were given, or a map too small for fronts.


class Homes(APIView):
    permission_classes = [keys.Planners]

    @extend_schema(request=Shape(Plan), responses=Shape(Drawn), parameters=[UNLIKE])
    def post(self, request: Request) -> Response:
        """Draw the homes that a plan leaves out, and show the opening that they give."""
        plan: Plan = Shape(Plan).of(request)
        map = board(edition_for(request, plan))
        chosen = {team.color: team.home for team in plan.teams if team.home}
        if not plan.position:  # The teams need no players yet.
            plan = replace(plan, rules=replace(plan.rules, unit_size=1))
        with refusals_as_bad_input():
            state = set_up(plan, map, chance_for("homes"), request.query_params.getlist("unlike"))
        homes = {color: team.home for color, team in state.teams.items()}
        units = [Post(unit.team, unit.number, unit.territory) for unit in state.units.values()]
        return Response(Drawn(homes, dict(state.owners), units, opening_warnings(state, chosen)))
