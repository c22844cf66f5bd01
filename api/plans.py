"""A campaign's plan before its start: reading it, changing it, and its forecast."""

from drf_spectacular.utils import extend_schema
from msgspec import Struct
from msgspec.structs import replace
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
from campaign.planner.forecast import Forecast, Progress
from campaign.reading.snapshot import Snapshot, load
from campaign.rules.terms import Name, Strict
from campaign.services.manage import replanning

RUNS = 100


class CurrentPlan(Struct):
    plan: Plan
    tag: str


class NewPlan(Strict, frozen=True):
    plan: Plan
    tag: Name | None = None  # With it, the change is refused if the plan has changed meanwhile.


def current(request: Request, snapshot: Snapshot) -> Response:
    plan = replanning.plan_of(snapshot)
    listed = keys.holder(request).maps().filter(edition=snapshot.campaign.edition_id).first()
    plan = replace(plan, map=listed.pk) if listed else plan
    return Response(CurrentPlan(plan, replanning.tag_of(snapshot)))


class CampaignPlan(APIView):
    @extend_schema(responses=Shape(CurrentPlan))
    def get(self, request: Request, id: str) -> Response:
        """The plan of a campaign that has not started. For the organiser."""
        keys.require_organiser(request, id)
        return current(request, load(id))

    @extend_schema(request=Shape(NewPlan), responses=Shape(CurrentPlan))
    def put(self, request: Request, id: str) -> Response:
        """Change anything before the start. The keys stay, and the log begins again."""
        keys.require_organiser(request, id)
        new: NewPlan = Shape(NewPlan).of(request)
        edition, before = edition_for(request, new.plan), load(id)
        with refusals_as_bad_input(unless=replanning.CannotChange):
            check_taggers(new.plan)
            return current(request, replanning.change(id, new.plan, edition, new.tag, before))


class CampaignForecast(APIView):
    @extend_schema(request=Shape(Assumptions), responses=Shape(Progress[Forecast]))
    def post(self, request: Request, id: str) -> Response:
        """The forecast before the start. Send the same again until `done` reaches `total`."""
        keys.require_organiser(request, id)
        assumed: Assumptions = Shape(Assumptions).of(request)
        snapshot = load(id)
        plan = replanning.plan_of(snapshot)
        return Response(forecasts.forecast_of(plan, snapshot.campaign.map_digest, assumed, RUNS, 1))
