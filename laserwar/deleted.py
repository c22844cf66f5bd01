"""A read takes several queries and no lock, so what it reads can be deleted between them."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import InterfaceError, OperationalError
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from campaign.models import Campaign, League, Map
from campaign.reading.access import TooManyWrongKeys
from laserwar.middleware import error_response

EXISTING: dict[str, QuerySet[Any]] = {  # By the name that a route gives its id.
    "id": Campaign.complete(),
    "league": League.objects.all(),
    "map": Map.objects.all(),
}
Expected = Http404 | PermissionDenied | TooManyWrongKeys | OperationalError | InterfaceError


class DeletedMeanwhile(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Whatever went wrong, the answer is 404 if the thing that was asked for is gone."""
        if isinstance(error, Expected) or not request.resolver_match:
            return None
        for name, id in request.resolver_match.kwargs.items():
            if name in EXISTING and not EXISTING[name].filter(pk=id).exists():
                return error_response(request, 404, "That is gone. It may have been deleted.")
        return None
