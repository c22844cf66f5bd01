"""The swap of two players that the referee is offered after lopsided games."""

from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Struct
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from campaign.reading.snapshot import load
from campaign.reading.swap import Swap, suggested

STAYING = OpenApiParameter("staying", str, description="Players who must not move, as in 3,7.")


class Offer(Struct):
    swap: Swap | None


class SuggestedSwap(APIView):
    permission_classes = [keys.NotATable]

    @extend_schema(responses=Shape(Offer), parameters=[STAYING])
    def get(self, request: Request, id: str) -> Response:
        """The swap that would help most, if one is due. `move_players` makes it."""
        keys.require_official(request, id)
        try:
            staying = {int(n) for n in request.query_params.get("staying", "").split(",") if n}
        except ValueError as error:
            raise ParseError("“staying” must be players’ ids with commas, as in 3,7.") from error
        return Response(Offer(suggested(load(id), staying)))
