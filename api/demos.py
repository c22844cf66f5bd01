"""Trying the game alone."""

from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from campaign.rules.terms import Strict
from campaign.services.manage.demos import Format, Kind, open_demo


class DemoWanted(Strict, frozen=True):
    kind: Kind
    format: Format = "classic"


class DemoOpened(Struct):
    id: str
    link: str  # The projector's for a demo, and the leader's for a practice game.


class Demos(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(request=Shape(DemoWanted), responses={201: Shape(DemoOpened)})
    def post(self, request: Request) -> Response:
        """Start a demo or a practice game. Only an organiser's five newest are kept."""
        wanted: DemoWanted = Shape(DemoWanted).of(request)
        seat = open_demo(wanted.kind, keys.holder(request).organiser, wanted.format)
        return Response(DemoOpened(seat.campaign_id, seat.link), 201)
