"""Homes for the set-up form to show before a campaign exists."""

from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.campaigns import edition_for
from api.shapes import Shape
from campaign.day.plan import Plan
from campaign.reading.snapshot import board
from campaign.rules.refusal import Refusal
from campaign.rules.setup import close_homes, draw_homes
from campaign.rules.terms import Color
from campaign.services.dice import chance_for


class Drawn(Struct):
    homes: dict[Color, str]
    warnings: list[str]  # About the homes that were given.


class Homes(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(request=Shape(Plan), responses=Shape(Drawn))
    def post(self, request: Request) -> Response:
        """Draw the homes that a plan leaves out, and warn of chosen ones that are too close."""
        plan: Plan = Shape(Plan).of(request)
        map = board(edition_for(request, plan))
        chosen = {team.color: team.home for team in plan.teams if team.home}
        try:
            homes = draw_homes(
                map, chosen, [team.color for team in plan.teams], chance_for("homes")
            )
        except Refusal as error:
            raise ParseError(str(error)) from None
        return Response(Drawn(homes, close_homes(map, chosen)))
