"""One player's own day."""

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response

from api import keys
from api.replay import LongRead
from api.shapes import Shape
from campaign.reading.snapshot import load
from campaign.report import deeds


class PlayerDeeds(LongRead):
    @extend_schema(responses=Shape(list[str]))
    def get(self, request: Request, id: str, player: int) -> Response:
        """What a player has done so far, in sentences. It is for their team and the officials."""
        seat, snapshot = keys.require_seat(request, id), load(id)
        if not (person := snapshot.participants.find(player)):
            raise NotFound("There is no such player in this campaign.")
        if not (seat.official or seat.team == person.team):
            raise PermissionDenied("Only a player’s own team can read their day.")
        row = snapshot.campaign
        return Response(deeds.as_of(id, row.version, row.participants_tag).get(person.id, []))
