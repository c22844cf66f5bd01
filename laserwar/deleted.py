"""A read takes several queries and no lock, so what it reads can be deleted between them."""

from django.core.exceptions import PermissionDenied
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from campaign.models import Campaign, League, Map
from campaign.reading.access import TooManyWrongKeys
from laserwar.middleware import error_response

MODELS = {"id": Campaign, "league": League, "map": Map}  # By the name that a route gives its id.
Expected = Http404 | PermissionDenied | TooManyWrongKeys | OperationalError | InterfaceError


class DeletedMeanwhile(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Whatever went wrong, the answer is 404 if the thing that was asked for is gone."""
        if isinstance(error, Expected) or not request.resolver_match:
            return None
        for name, id in request.resolver_match.kwargs.items():
            if name in MODELS and not MODELS[name]._default_manager.filter(pk=id).exists():
                return error_response(request, 404, "That is gone. It may have been deleted.")
        return None
