"""The page around a live screen. It holds no secret: the screen asks the API for all it shows."""

import json
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.templatetags.static import static
from django.views.decorators.csrf import ensure_csrf_cookie

from campaign.models import Seat
from campaign.pages.scripts import APART, ENTRIES, FRAME, JOINED, imports
from campaign.services.commands import API_COMMANDS

SCREENS = {
    "organiser": "organiser",
    "referee": "referee",
    "spectator": "projector",
    "leader": "leader",
    "player": "leader",
}
TRAITS = {
    kind.__struct_config__.tag: traits
    for kind in API_COMMANDS
    if (traits := {t: True for t in ("adds_up", "revocable", "partial") if getattr(kind, t)})
}


@cache
def files(screen: str, version: str) -> dict[str, object]:
    """What the page should fetch at once and not in a chain, with the frame's scripts first.

    The version is only the cache's key, so that an edit is noticed.
    """
    main = f"js/screens/{screen}/main.js"
    if main in ENTRIES:
        return {"main": JOINED + main, "frame": [JOINED + name for name in (FRAME, *APART)]}
    _, *imported = imports(main)
    frame = [*imports(FRAME)] if FRAME in imported else []
    return {"main": main, "frame": frame, "scripts": [s for s in imported if s not in frame]}


@ensure_csrf_cookie
def screen(request: HttpRequest, screen: str, **context: object) -> HttpResponse:
    """Serve js/screens/SCREEN/main.js with css/SCREEN.css."""
    shell = {"screen": screen, "traits": json.dumps(TRAITS), **files(screen, static(FRAME))}
    return render(request, "screen.html", shell | context)


def seat_screen(
    request: HttpRequest, id: str, seat: str, name: str | None = None, **_: str
) -> HttpResponse:
    found = get_object_or_404(Seat, campaign=id, name=seat)
    return screen(request, name or SCREENS[found.role], campaign=id, seat=seat)


def tablet_screen(request: HttpRequest, id: str, seat: str) -> HttpResponse:
    """The passed tablet: a leader's screen, or between teams the spectators' as a curtain."""
    roles = Seat.Role.LEADER, Seat.Role.SPECTATOR
    found = get_object_or_404(Seat, campaign=id, name=seat, role__in=roles)
    return screen(request, "tablet" if found.team else "curtain", campaign=id, seat=seat)
