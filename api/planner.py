"""The planner. A long answer comes as its progress: ask again until `done` reaches `total`."""

from typing import Annotated

from drf_spectacular.utils import extend_schema
from msgspec import Meta
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.campaigns import edition_for
from api.shapes import Shape
from campaign.background import forecasts
from campaign.day.plan import Plan
from campaign.planner.assumptions import Assumptions
from campaign.planner.fit import Booking, Fit
from campaign.planner.forecast import Forecast, Progress
from campaign.planner.presets import PRESETS, Preset
from campaign.planner.trial import trial_of
from campaign.reading.snapshot import chart, load
from campaign.rules.refusal import Refusal
from campaign.rules.terms import Id, Strict


class ForecastWanted(Strict, frozen=True):
    plan: Plan
    assumptions: Assumptions = Assumptions()
    runs: Annotated[int, Meta(ge=1, le=2000)] = 200
    seed: Id = 1


class PlannerDefaults(Strict, frozen=True):
    presets: tuple[Preset, ...]
    assumptions: Assumptions


class Presets(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(responses=Shape(PlannerDefaults))
    def get(self, request: Request) -> Response:
        """Settings for one, two and three hours, and the forecast's usual assumptions."""
        return Response(PlannerDefaults(PRESETS, Assumptions()))


class Forecasts(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(request=Shape(ForecastWanted), responses=Shape(Progress[Forecast]))
    def post(self, request: Request) -> Response:
        """Play a plan many times. Send the same again until `done` reaches `total`."""
        wanted: ForecastWanted = Shape(ForecastWanted).of(request)
        map = chart(edition_for(request, wanted.plan))
        try:
            trial = trial_of(wanted.plan, map, wanted.assumptions, wanted.seed)
        except Refusal as error:
            raise ParseError(str(error)) from None
        return Response(forecasts.forecast_of(trial, wanted.runs))


class Fits(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(request=Shape(Booking), responses=Shape(Progress[Fit]))
    def post(self, request: Request) -> Response:
        """Propose settings for a booking. Send the same again until `done` reaches `total`."""
        booking: Booking = Shape(Booking).of(request)
        chosen = booking.map and edition_for(request, Plan((), map=booking.map))
        try:
            return Response(forecasts.fit_for(booking, chosen))
        except Refusal as error:
            raise ParseError(str(error)) from None


class Paces(APIView):
    @extend_schema(responses=Shape(forecasts.Outlook))
    def get(self, request: Request, id: str) -> Response:
        """The expected finish at today's pace, and the remedies. For the officials."""
        keys.official(request, id)
        return Response(forecasts.outlook(load(id)))


class Chances(APIView):
    @extend_schema(responses=Shape(Progress[dict[str, float]]))
    def get(self, request: Request, id: str) -> Response:
        """Each team's chance of winning, from what is public. The same for every key."""
        keys.seat(request, id)
        return Response(forecasts.chances(load(id)))
