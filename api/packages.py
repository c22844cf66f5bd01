"""Packages: bookings with no people, from which parties are made."""

from random import Random
from typing import Annotated

import msgspec
from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from msgspec import Meta, Struct
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.campaigns import Created, created, edition_for
from api.problems import refusals_as_bad_input
from api.repeats import IDEMPOTENCY_KEY, create_once
from api.rosters import Listee
from api.shapes import Shape
from api.uploads import TakesFiles, download, form, one_file_at_a_time, uploaded
from campaign.day.plan import Plan
from campaign.formats import roster
from campaign.models import Campaign, Package
from campaign.planner.packages import PackageSettings
from campaign.rules.formats import FormatView
from campaign.rules.terms import Strict
from campaign.services.dice import chance_for
from campaign.services.manage import packages


class PackageView(Struct):
    id: str
    settings: PackageSettings
    format: FormatView
    map_name: str


class Guests(Strict, frozen=True):
    players: Annotated[tuple[Listee, ...], Meta(max_length=roster.MOST_PLAYERS)]
    seed: int | None = None  # The same seed deals the same list in the same way.


def own(request: Request) -> QuerySet[Package]:
    """Even the host has only its own, so that its first page is not filled with others'."""
    return Package.objects.filter(owner=keys.holder(request).organiser).select_related("map")


def package_view(package: Package) -> PackageView:
    settings = packages.settings_of(package)
    return PackageView(package.id, settings, settings.rules.format.view(), package.map.name)


class Packages(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(responses=Shape(list[PackageView]))
    def get(self, request: Request) -> Response:
        """This key's packages, by name."""
        return Response([package_view(package) for package in own(request).order_by("name")])

    @extend_schema(request=Shape(PackageSettings), responses=Shape(PackageView))
    def post(self, request: Request) -> Response:
        """Save a package. It replaces one of the same name."""
        settings: PackageSettings = Shape(PackageSettings).of(request)
        holder = keys.holder(request)
        if not (map := holder.maps().filter(pk=settings.map).first()):
            raise ParseError(f"There is no map “{settings.map}”.")
        with refusals_as_bad_input():
            return Response(package_view(packages.save(holder.organiser, settings, map)))


class OnePackage(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(responses=Shape(PackageView))
    def get(self, request: Request, package: str) -> Response:
        """One package."""
        return Response(package_view(own(request).get(pk=package)))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, package: str) -> Response:
        """Delete a package. Its parties stay, and so do their deadlines."""
        packages.delete(own(request).get(pk=package))
        return Response(status=204)


class PartyPlan(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(request=Shape(Guests), responses=Shape(Plan))
    def post(self, request: Request, package: str) -> Response:
        """The package's plan for these players, fitted to their number. Nothing is saved."""
        found = own(request).get(pk=package)
        guests: Guests = Shape(Guests).of(request)
        players = [roster.Player(player.name, player.team) for player in guests.players]
        chance = chance_for("teams") if guests.seed is None else Random(guests.seed)
        with refusals_as_bad_input():
            return Response(packages.plan_for(found, players, chance))


class Parties(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(
        request=Shape(Plan), responses={201: Shape(Created)}, parameters=[IDEMPOTENCY_KEY]
    )
    def post(self, request: Request, package: str) -> HttpResponse:
        """Create a campaign whose names are erased when the package says, and get its keys."""
        found = own(request).get(pk=package)
        plan: Plan = Shape(Plan).of(request)

        def create(fields: dict[str, str]) -> Campaign:
            return packages.create_party(found, plan, edition_for(request, plan), **fields)

        content = msgspec.json.encode(plan)
        with refusals_as_bad_input():
            return create_once(request, Campaign, content, create, lambda c: created(request, c))


class PackagesFile(TakesFiles):
    permission_classes = [keys.Hosts]

    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> HttpResponse:
        """This key's packages as one file, with their maps and the venue's mark."""
        file = packages.export(keys.holder(request).organiser)
        return download(file, "application/json", "Packages.laserwar-packages.json")

    @extend_schema(request=form("file"), responses=Shape(packages.PackagesAdded))
    @one_file_at_a_time
    def post(self, request: Request) -> Response:
        """Add the packages in such a file. Nothing that is already here is replaced."""
        return Response(packages.restore(uploaded(request)[0], keys.holder(request).organiser))
