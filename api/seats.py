"""Keys: swapping one for a cookie, listing a campaign's, and reissuing a lost one."""

from django.middleware.csrf import get_token
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from campaign.models import Meeting, Seat
from campaign.reading.access import is_hosts_browser
from campaign.rules.refusal import Refusal
from campaign.services.manage import seats

DAY = 24 * 60 * 60


class SeatView(Struct):
    name: str
    role: str
    team: str | None
    key: str
    link: str  # Without the server's address, which depends on who is to follow it.
    joined: bool


def seat_view(seat: Seat) -> SeatView:
    return SeatView(seat.name, seat.role, seat.team or None, seat.key, seat.link, seat.joined)


def days_signed_in(seat: Seat | None) -> int:
    """A season's leaders give orders from home, weeks after they scanned their code."""
    one_day = seat and not Meeting.objects.filter(campaign=seat.campaign_id).exists()
    return 7 if one_day else 365


class Session(APIView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Swap a key for an HttpOnly cookie. Later calls say which cookie with `?as=SEAT`."""
        holder, response = keys.holder(request), Response(status=204)
        if holder.organiser and is_hosts_browser(request._request):
            raise Refusal(
                f"That invitation for {holder.organiser.name} works. This browser is the host's, "
                "and stays so: to see what they will see, open it in a private window."
            )
        if holder.seat:
            seats.join(holder.seat)
        get_token(request._request)
        response.set_cookie(
            holder.cookie,
            holder.key,
            max_age=days_signed_in(holder.seat) * DAY,
            httponly=True,
            samesite="Lax",
            secure=request.is_secure(),
        )
        return response


class Seats(APIView):
    @extend_schema(responses=Shape(list[SeatView]))
    def get(self, request: Request, id: str) -> Response:
        """The campaign's seats with their keys. For the referee and the organiser."""
        return Response([seat_view(seat) for seat in keys.require_official(request, id).readable()])


class Reissue(APIView):
    @extend_schema(request=None, responses=Shape(SeatView))
    def post(self, request: Request, id: str, name: str) -> Response:
        """Replace a seat's key, and all that it could read. The old keys' streams end."""
        seat = keys.require_official(request, id).readable().get(name=name)
        return Response(seat_view(seats.reissue(seat, keys.holder(request).key)))
