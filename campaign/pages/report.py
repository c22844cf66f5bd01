"""The report as a page. It is drawn on the server, so a saved copy is the very same document."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.reading.access import cookie_holder
from campaign.reading.snapshot import load
from campaign.report import files
from campaign.report.chronicle import NOT_YET, may_look_back
from campaign.tabletop import frame


def report(request: HttpRequest, id: str, seat: str) -> HttpResponse:
    holder = cookie_holder(request, id, seat)
    if not (held := holder and holder.seat_in(id)):
        return refusal(request, 401, "Open your own link to the campaign first, then the report.")
    snapshot = load(id)
    if snapshot.campaign.game:
        return refusal(request, 404, "A table game on its own has no report.")
    if not may_look_back(snapshot, held):
        return refusal(request, 403, NOT_YET)
    api = f"/api/v1/campaigns/{id}/"
    return HttpResponse(files.page(snapshot, seat=held.name, api=api, replayable=frame.NAMES))


def refusal(request: HttpRequest, status: int, detail: str) -> HttpResponse:
    return render(request, "trouble.html", {"detail": detail}, status=status)
