"""A certificate for each player who came."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.models import Seat
from campaign.pages.errors import error_page
from campaign.pages.report import unfogged
from campaign.reading.parts import birthdays
from campaign.reading.snapshot import Snapshot
from campaign.reading.venues import mark_of
from campaign.report import files
from campaign.report.dates import days_of_play, zone_of
from campaign.report.deeds import deeds, sentences
from campaign.report.report import report as report_of


@unfogged
def certificates(request: HttpRequest, snapshot: Snapshot, seat: Seat) -> HttpResponse:
    if not snapshot.state.winners:
        return error_page(request, 409, "Certificates are ready once the campaign is over.")
    summary, came = report_of(snapshot), attended(snapshot)
    teams = {team.color: team for team in summary.teams}
    done = deeds(snapshot)
    earned = [
        (p, teams[p.team], [*sentences(done[p.id])], [a for a in summary.awards if a.goes_to(p.id)])
        for p in summary.players
        if p.bouts or p.id in came
    ]
    context = {
        "view": snapshot.campaign,
        "seat": seat,
        "mark": mark_of(snapshot.campaign.owner_id),
        "report": summary,
        "format": snapshot.state.rules.format,
        "played": days_of_play(snapshot, zone_of(request)),
        "certificates": earned,
        "birthdays": birthdays(snapshot),
    }
    return render(request, "paper/certificates.html", context | files.final_map(snapshot))


def attended(snapshot: Snapshot) -> set[int]:
    """The players who are here, or who were checked in at any meeting."""
    checked_in = snapshot.campaign.players.filter(attendances__isnull=False)
    here = (person.id for person in snapshot.participants.people if person.here)
    return {*here, *checked_in.values_list("number", flat=True)}
