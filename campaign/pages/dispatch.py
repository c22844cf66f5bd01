"""A table game on its own has a campaign's addresses, but only one of its pages."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse

from campaign.reading.access import is_table

View = Callable[..., HttpResponse]


def by_kind(for_campaign: View, for_table: View | None = None) -> View:
    def view(request: HttpRequest, id: str, **arguments: Any) -> HttpResponse:
        chosen = for_table if is_table(id) else for_campaign
        if chosen is None:
            raise Http404
        return chosen(request, id, **arguments)

    return view
