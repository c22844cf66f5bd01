"""The table games' rulebooks."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaign.tabletop import frame


def rulebook(request: HttpRequest, name: str) -> HttpResponse:
    for known in frame.NAMES:
        if known == name:
            context = {"name": known, "game": frame.game(known)}
            return render(request, f"rulebooks/{known}.html", context)
    raise Http404
