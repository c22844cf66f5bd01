"""The page around a live screen. It holds no secret: the screen asks the API for all it shows."""

import json
import posixpath
import re
from functools import cache
from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.templatetags.static import static
from django.views.decorators.csrf import ensure_csrf_cookie

from campaign.models import Seat
from campaign.services.commands import API_COMMANDS

STATIC = Path(__file__).resolve().parent.parent / "static"
JS_IMPORT = re.compile(r'^(?:import |(?:import|export|\})[^"\n]*?from )"(\.[^"]+)"', re.MULTILINE)
FRAME = "js/ui/screen.js"  # It joins the campaign, and needs none of the screen's own scripts.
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
def with_imports(name: str, version: str) -> tuple[str, ...]:
    """A script and all that it imports, to be fetched at once and not in a chain.

    The version is only the cache's key, so that an edit is noticed.
    """
    found = [name]
    for file in found:
        for target in JS_IMPORT.findall((STATIC / file).read_text(encoding="utf-8")):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(file), target))
            found += [] if path in found else [path]
    return tuple(found)


def files(screen: str) -> dict[str, object]:
    """What the page should fetch, with the frame's scripts ahead of the screen's own."""
    current = static(FRAME)
    main, *imported = with_imports(f"js/screens/{screen}/main.js", current)
    frame = with_imports(FRAME, current) if FRAME in imported else ()
    scripts = [script for script in imported if script not in frame]
    return {"main": main, "frame": frame, "scripts": scripts}


@ensure_csrf_cookie
def screen(request: HttpRequest, screen: str, **context: object) -> HttpResponse:
    """Serve js/screens/SCREEN/main.js with css/SCREEN.css."""
    shell = {"screen": screen, "traits": json.dumps(TRAITS), **files(screen)}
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
