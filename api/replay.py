"""Looking back with the fog lifted: for the officials at any time, and for all after the end."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from api.uploads import download
from campaign.background import reports
from campaign.models import Campaign
from campaign.report.access import load_unfogged
from campaign.report.awards import Award, awards
from campaign.report.dates import zone_of
from campaign.report.replay import Replay, replay
from campaign.report.report import Report, report
from campaign.report.sheets import SHEETS


class HasReport(keys.NotATable):
    def refusal(self) -> Exception:
        return NotFound("A table game on its own has no report, only its table-replay.")


class LongRead(APIView):
    permission_classes = [HasReport]

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        """If the campaign was deleted between two queries, what was read is only a part of it."""
        if response.status_code == 200 and not Campaign.complete().filter(pk=kwargs["id"]).exists():
            response = self.handle_exception(Campaign.DoesNotExist())
        return super().finalize_response(request, response, *args, **kwargs)


class Replays(LongRead):
    @extend_schema(responses=Shape(Replay))
    def get(self, request: Request, id: str) -> Response:
        """The history that stands, frame by frame, with its bluffs."""
        return Response(replay(load_unfogged(keys.require_seat(request, id))))


class Reports(LongRead):
    @extend_schema(responses=Shape(Report))
    def get(self, request: Request, id: str) -> Response:
        """The standings after each turn, each battle, and each player's record."""
        return Response(report(load_unfogged(keys.require_seat(request, id))))


class Awards(LongRead):
    @extend_schema(responses=Shape(list[Award]))
    def get(self, request: Request, id: str) -> Response:
        """The players' awards, from the games that stand."""
        return Response(awards(load_unfogged(keys.require_seat(request, id))))


class ReportFile(LongRead):
    @extend_schema(responses={(200, "text/html"): OpenApiTypes.STR})
    def get(self, request: Request, id: str) -> HttpResponse:
        """The report as one self-contained HTML file."""
        snapshot = load_unfogged(keys.require_seat(request, id))
        name = f"{snapshot.campaign.name} report.html"
        page = reports.fetch(id, zone=str(zone_of(request)))
        return download(page, "text/html; charset=utf-8", name)


class ReportSheet(LongRead):
    @extend_schema(
        responses={(200, "text/csv"): OpenApiTypes.STR},
        parameters=[OpenApiParameter("sheet", str, "path", enum=list(SHEETS))],
    )
    def get(self, request: Request, id: str, sheet: str) -> HttpResponse:
        """One of the report's tables, as CSV."""
        snapshot = load_unfogged(keys.require_seat(request, id))
        if sheet not in SHEETS:
            raise NotFound(f"The report's sheets are: {', '.join(SHEETS)}.")
        name = f"{snapshot.campaign.name} {sheet}.csv"
        return download(reports.fetch(id, sheet), "text/csv; charset=utf-8", name)
