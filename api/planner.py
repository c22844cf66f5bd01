"""The planner. A long answer comes as its progress: ask again until `done` reaches `total`."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.campaigns import edition_for
from api.problems import refusals_as_bad_input
from api.shapes import Shape
from campaign.background import forecasts
from campaign.day.plan import Plan, check_taggers
from campaign.planner.assumptions import Assumptions
from campaign.planner.booking import Booking
from campaign.planner.fit import Comparison, Fit
from campaign.planner.forecast import Forecast, Progress
from campaign.planner.formats import FORMATS, FormatSettings
from campaign.planner.presets import PRESETS, Preset, preset_for
from campaign.reading.snapshot import load
from campaign.rules.formats import FormatId
from campaign.rules.terms import Id, Rules, Strict


class ForecastWanted(Strict, frozen=True):
    plan: Plan
    assumptions: Assumptions = Assumptions()
    runs: Annotated[int, Meta(ge=1, le=2000)] = 200
    seed: Id = 1


class FitWanted(Booking, frozen=True):
    format: FormatId = "classic"


class PlannerDefaults(Strict, frozen=True):
    presets: tuple[Preset, ...]
    assumptions: Assumptions
    formats: tuple[FormatSettings, ...]
    rules: Rules


class Defaults(APIView):
    permission_classes = [keys.Planners]

    @extend_schema(responses=Shape(PlannerDefaults))
    def get(self, request: Request) -> Response:
        """The classic presets, what each format sets, and the usual assumptions and rules."""
        return Response(PlannerDefaults(PRESETS, Assumptions(), tuple(FORMATS.values()), Rules()))


class Presets(APIView):
    permission_classes = [keys.Planners]

    @extend_schema(request=Shape(Booking), responses=Shape(Plan))
    def post(self, request: Request) -> Response:
        """A booking's plan at the booking's length, at once, and in the format that it has."""
        booking: Booking = Shape(Booking).of(request)
        charts = forecasts.charts_for(booking, own_map(request, booking))
        with refusals_as_bad_input():
            return Response(preset_for(booking, charts))


class Forecasts(APIView):
    permission_classes = [keys.Planners]

    @extend_schema(request=Shape(ForecastWanted), responses=Shape(Progress[Forecast]))
    def post(self, request: Request) -> Response:
        """Play a plan many times. Send the same again until `done` reaches `total`."""
        wanted: ForecastWanted = Shape(ForecastWanted).of(request)
        plan, edition = wanted.plan, edition_for(request, wanted.plan)
        with refusals_as_bad_input():
            check_taggers(plan)
            return Response(
                forecasts.forecast_of(plan, edition, wanted.assumptions, wanted.runs, wanted.seed)
            )


class Fits(APIView):
    permission_classes = [keys.Planners]

    @extend_schema(request=Shape(FitWanted), responses=Shape(Progress[Fit]))
    def post(self, request: Request) -> Response:
        """Propose a campaign for a booking. Send the same again until `done` reaches `total`."""
        wanted: FitWanted = Shape(FitWanted).of(request)
        with refusals_as_bad_input():
            return Response(forecasts.fit_for(wanted, wanted.format, own_map(request, wanted)))


class Comparisons(APIView):
    permission_classes = [keys.Planners]

    @extend_schema(request=Shape(Booking), responses=Shape(Progress[Comparison]))
    def post(self, request: Request) -> Response:
        """Fit both formats, and recommend one. Send the same again until `done` reaches `total`."""
        booking: Booking = Shape(Booking).of(request)
        with refusals_as_bad_input():
            return Response(forecasts.comparison_for(booking, own_map(request, booking)))


def own_map(request: Request, booking: Booking) -> str | None:
    return booking.map and edition_for(request, Plan((), map=booking.map))


class Paces(APIView):
    permission_classes = [keys.NotATable]

    @extend_schema(responses=Shape(forecasts.Outlook))
    def get(self, request: Request, id: str) -> Response:
        """The expected finish at today's pace, and the remedies. For the officials."""
        keys.require_official(request, id)
        return Response(forecasts.outlook(load(id)))


class Chances(APIView):
    permission_classes = [keys.NotATable]

    @extend_schema(responses=Shape(Progress[dict[str, float]]))
    def get(self, request: Request, id: str) -> Response:
        """Each team's chance of winning, from what is public. The same for every key."""
        keys.require_seat(request, id)
        return Response(forecasts.chances(load(id)))
