"""The report and the certificates as pages. A saved report is the very same document."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from rest_framework.exceptions import APIException

from campaign.models import Seat
from campaign.pages.errors import error_page
from campaign.reading.access import cookie_holder
from campaign.reading.snapshot import Snapshot
from campaign.report import files
from campaign.report.access import load_unfogged
from campaign.report.report import report as report_of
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
    return HttpResponse(files.page(snapshot, seat=seat.name, api=api, replayable=frame.NAMES))


@unfogged
def certificates(request: HttpRequest, snapshot: Snapshot, seat: Seat) -> HttpResponse:
    """One for each player who played or is still here."""
    if not snapshot.state.winners:
        return error_page(request, 409, "Certificates are ready once the campaign is over.")
    summary = report_of(snapshot)
    teams = {team.color: team for team in summary.teams}
    here = {person.id for person in snapshot.participants.people if person.presence != "left"}
    earned = [
        (p, teams[p.team], [a for a in summary.awards if any(one.id == p.id for one in a.players)])
        for p in summary.players
        if p.bouts or p.id in here
    ]
    context = {"view": snapshot.campaign, "seat": seat, "report": summary, "certificates": earned}
    return render(request, "paper/certificates.html", context | files.final_map(snapshot))
