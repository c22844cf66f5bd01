"""The report as a page. It is drawn on the server, so a saved copy is the very same document."""

from django.http import HttpRequest, HttpResponse
from rest_framework.exceptions import APIException

from campaign.pages.errors import error_page
from campaign.reading.access import cookie_holder
from campaign.report import files
from campaign.report.access import load_unfogged
from campaign.tabletop import frame


def report(request: HttpRequest, id: str, seat: str) -> HttpResponse:
    holder = cookie_holder(request, id, seat)
    if not (held := holder and holder.seat_in(id)):
        return error_page(request, 401, "Open your own link to the campaign, then the report.")
    try:
        snapshot = load_unfogged(held)
    except APIException as error:
        return error_page(request, error.status_code, str(error.detail))
    api = f"/api/v1/campaigns/{id}/"
    return HttpResponse(files.page(snapshot, seat=held.name, api=api, replayable=frame.NAMES))
