"""Finding a practice game again."""

from datetime import datetime

from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from campaign.models import Campaign
from campaign.reading.snapshot import snapshot_of


class Practice(Struct):
    name: str
    created: datetime
    round: int
    link: str  # The leader's.


class Practices(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(responses=Shape(list[Practice]))
    def get(self, request: Request) -> Response:
        """This key's own practice games that are not yet over, newest first."""
        mine = Campaign.objects.filter(demo=True, owner=keys.holder(request).organiser)
        return Response(
            [
                Practice(each.campaign.name, each.campaign.created, each.state.round, seat.link)
                for each in map(snapshot_of, mine.filter(status="playing").order_by("-created"))
                for seat in each.participants.seats.values()
                if seat.role == "leader" and seat.team not in each.participants.computers
            ]
        )
