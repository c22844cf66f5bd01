"""Looking back with the fog lifted: for the officials at any time, and for all after the end."""

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.exceptions import NotFound, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from api.uploads import download
from campaign.background import tasks
from campaign.reading.snapshot import Snapshot, load
from campaign.report import files
from campaign.report.chronicle import NOT_YET, may_look_back
from campaign.report.replay import Replay, replay
from campaign.report.report import Report, report


def unfogged(request: Request, id: str) -> Snapshot:
    seat, snapshot = keys.seat(request, id), load(id)
    if snapshot.campaign.game:
        raise NotFound("A table game on its own has only its table-replay.")
    if not may_look_back(snapshot, seat):
        raise PermissionDenied(NOT_YET)
    return snapshot


class Replays(APIView):
    @extend_schema(responses=Shape(Replay))
    def get(self, request: Request, id: str) -> Response:
        """The history that stands, frame by frame, with its bluffs."""
        return Response(replay(unfogged(request, id)))


class Reports(APIView):
    @extend_schema(responses=Shape(Report))
    def get(self, request: Request, id: str) -> Response:
        """The standings after each turn, each battle, and each player's record."""
        return Response(report(unfogged(request, id)))


class ReportFile(APIView):
    @extend_schema(responses={(200, "text/html"): OpenApiTypes.STR})
    def get(self, request: Request, id: str) -> HttpResponse:
        """The report as one self-contained HTML file."""
        snapshot = unfogged(request, id)
        name = f"{snapshot.campaign.name} report.html"
        return download(tasks.report(id), "text/html; charset=utf-8", name)


class ReportSheet(APIView):
    @extend_schema(
        responses={(200, "text/csv"): OpenApiTypes.STR},
        parameters=[OpenApiParameter("sheet", str, "path", enum=list(files.SHEETS))],
    )
    def get(self, request: Request, id: str, sheet: str) -> HttpResponse:
        """One of the report's tables, as CSV."""
        snapshot = unfogged(request, id)
        if sheet not in files.SHEETS:
            raise NotFound(f"The report's sheets are: {', '.join(files.SHEETS)}.")
        name = f"{snapshot.campaign.name} {sheet}.csv"
        return download(tasks.report(id, sheet), "text/csv; charset=utf-8", name)
