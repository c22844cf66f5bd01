"""The report as a page. A saved report is the very same document."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import APIException

from campaign.models import Seat
from campaign.pages.errors import error_page
from campaign.reading.access import cookie_holder
from campaign.reading.snapshot import Snapshot
from campaign.report import files
from campaign.report.access import load_unfogged
from campaign.report.dates import zone_of
from campaign.tabletop import frame


def unfogged(
    page: Callable[[HttpRequest, Snapshot, Seat], HttpResponse],
) -> Callable[[HttpRequest, str, str], HttpResponse]:
    """Serve a page only to a seat that may see the campaign with its fog lifted."""

    def view(request: HttpRequest, id: str, seat: str) -> HttpResponse:
        holder = cookie_holder(request, id, seat)
        if not (held := holder and holder.seat_in(id)):
            return error_page(request, 401, "Open your own link to the campaign, then the report.")
        try:
            snapshot = load_unfogged(held)
        except APIException as error:
            return error_page(request, error.status_code, str(error.detail))
        return page(request, snapshot, held)

    return view


@unfogged
def report(request: HttpRequest, snapshot: Snapshot, seat: Seat) -> HttpResponse:
    api = f"/api/v1/campaigns/{snapshot.campaign.id}/"
    page = files.page(snapshot, zone_of(request), seat=seat.name, api=api, replayable=frame.NAMES)
    return HttpResponse(page)
