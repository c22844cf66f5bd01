"""The days on which a campaign was played, by the calendar of whoever reads about it."""

from datetime import UTC, tzinfo
from zoneinfo import ZoneInfo

from django.db.models import Max, Min
from django.http import HttpRequest
from django.utils.dateformat import format

from campaign.reading.snapshot import Snapshot

PLAY = ("result", "scores", "throw", "throw_scores", "play")  # The kinds of entry that are play.


def zone_of(request: HttpRequest) -> tzinfo:
    """The browser's own, which every page stores in a cookie. A program gets UTC."""
    try:
        return ZoneInfo(request.COOKIES["timezone"])
    except (KeyError, ValueError, OSError):
        return UTC


def days_of_play(snapshot: Snapshot, zone: tzinfo) -> str:
    """As in "2 January 2027", or "2 January to 6 March 2027". Before any game, the last change."""
    log = snapshot.campaign.log
    span = log.filter(kind__in=PLAY).aggregate(Min("at"), Max("at"))
    first, last = ((at or log.latest("step").at).astimezone(zone).date() for at in span.values())
    start = format(first, "j F" if first.year == last.year else "j F Y")
    return ("" if first == last else f"{start} to ") + format(last, "j F Y")
