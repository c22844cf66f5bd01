"""Exporting and importing a campaign, its rematch, and erasing its players' names."""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.campaigns import Created, created
from api.shapes import Shape
from api.uploads import TakesFiles, download, form, one_file_at_a_time, uploaded
from campaign.rules.terms import Strict
from campaign.services.manage import archive, erasure, imports


class Again(Strict, frozen=True):
    same_homes: bool = False


class CampaignExport(APIView):
    @extend_schema(responses={(200, "application/zip"): OpenApiTypes.BINARY})
    def get(self, request: Request, id: str) -> HttpResponse:
        """The campaign as one file, with its map, log and secrets but no key. For the organiser."""
        keys.require_organiser(request, id)
        file, name = archive.export(id)
        return download(file, "application/zip", f"{name}.laserwar")


class CampaignImports(TakesFiles):
    permission_classes = [keys.Hosts]

    @extend_schema(request=form("file"), responses={201: Shape(Created)})
    @one_file_at_a_time
    def post(self, request: Request) -> Response:
        """Import an export as a new campaign with new keys. One that was in play arrives paused."""
        owner = keys.holder(request).organiser
        return created(request, imports.restore(uploaded(request)[0], owner))


class Rematch(APIView):
    @extend_schema(request=Shape(Again), responses={201: Shape(Created)})
    def post(self, request: Request, id: str) -> Response:
        """Create a campaign with the same map, teams and rules. For the organiser."""
        keys.require_organiser(request, id)
        again: Again = Shape(Again).of(request)
        by_link = bool(keys.holder(request).seat)
        return created(request, archive.rematch(id, again.same_homes, by_link))


class Names(APIView):
    permission_classes = [keys.NotATable]

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Erase players' names, and the reasons given for adjustments. For the organiser."""
        keys.require_organiser(request, id)
        erasure.erase_names(id)
        return Response(status=204)
