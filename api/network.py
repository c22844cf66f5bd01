"""Getting phones connected: the address to give them, and each seat's QR code."""

from drf_spectacular.utils import extend_schema
from msgspec import Struct
from msgspec.structs import asdict
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.seats import SeatView, seat_view
from api.shapes import Shape
from campaign.hosting import network
from campaign.models import Campaign, Seat
from campaign.rules.refusal import Refusal
from campaign.rules.terms import Strict
from campaign.services.manage import campaigns


class Code(Struct):
    url: str
    qr: str  # A data: address.


class SeatCode(Struct):
    seat: SeatView
    code: Code


class Connection(Struct):
    origin: str  # The one in the codes.
    origins: list[str]
    printed: str | None  # The one on the join cards, if any were printed.
    reachable: bool  # False if only the server's own browser can follow the codes.
    check: Code
    seats: list[SeatCode]


class Origins(Strict, frozen=True):
    origin: str | None = None
    printed: str | None = None


def here(request: Request) -> str:
    return request.build_absolute_uri("/").removesuffix("/")


def connection(request: Request, official: Seat) -> Connection:
    picked, printed = Campaign.objects.values_list("origin", "printed").get(pk=official.campaign_id)
    origin = network.origin_for(here(request), picked, printed)

    def code(path: str) -> Code:
        return Code(origin + path, network.qr(origin + path))

    return Connection(
        origin,
        network.origins(here(request)),
        printed or None,
        reachable=not network.is_local(origin),
        check=code("/check/"),
        seats=[SeatCode(seat_view(seat), code(seat.link)) for seat in official.readable()],
    )


class Network(APIView):
    @extend_schema(responses=Shape(Connection))
    def get(self, request: Request, id: str) -> Response:
        """The server's addresses, and a QR code for each seat. For the officials."""
        return Response(connection(request, keys.require_official(request, id)))

    @extend_schema(request=Shape(Origins), responses=Shape(Connection))
    def patch(self, request: Request, id: str) -> Response:
        """Pick the `origin` for the QR codes, or note the one that was `printed` on cards."""
        official = keys.require_official(request, id)
        given = {name: to for name, to in asdict(Shape(Origins).of(request)).items() if to}
        if not {*given.values()} <= {*network.origins(here(request))}:
            raise Refusal("The server is not at that address now. Pick one from the list.")
        campaigns.set_origins(id, **given)
        return Response(connection(request, official))
