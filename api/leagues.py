"""Leagues of the naval game: the fixtures, their tables and the standings."""

from datetime import datetime
from typing import Literal

from django.db.models import Count, Q
from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.campaigns import PAGE, Created, created, number
from api.problems import refusals_as_bad_input
from api.shapes import Shape
from campaign.models import Campaign, League
from campaign.reading.snapshot import snapshot_of
from campaign.rules.terms import Strict
from campaign.services.manage import leagues
from campaign.tabletop.naval.league import LeaguePlan, LeagueRow, Verdict, standings


class FixtureView(Struct):
    number: int
    round: int
    red: str
    blue: str
    table: str | None
    status: Literal["waiting", "playing", "finished"]
    result: Verdict | None


class Forfeit(Strict, frozen=True):
    by: Literal["red", "blue"]


class LeagueView(Struct):
    id: str
    plan: LeaguePlan
    standings: list[LeagueRow]
    fixtures: list[FixtureView]


class ListedLeague(Struct):
    id: str
    name: str
    created: datetime
    games: int
    played: int


class LeagueListing(Struct):
    count: int
    leagues: list[ListedLeague]


def described(league: League) -> LeagueView:
    plan = leagues.plan_of(league)
    names = [player.name.strip() for player in plan.players]
    over = Campaign.objects.filter(fixture__league=league, status="finished")
    results = {table.id: verdict(table) for table in over}
    fixtures = [(f, results.get(f.table_id or "")) for f in league.fixtures.order_by("number")]
    table = standings(names, ((f.red, f.blue, result) for f, result in fixtures if result))
    views = [
        FixtureView(
            f.number,
            f.round,
            names[f.red],
            names[f.blue],
            f.table_id,
            "finished" if result else "playing" if f.table_id else "waiting",
            result,
        )
        for f, result in fixtures
    ]
    return LeagueView(league.id, plan, table, views)


def verdict(table: Campaign) -> Verdict | None:
    played = snapshot_of(table).state.table
    if not (winners := played and played.outcome and played.outcome.winners):
        return None  # It was called off.
    return "tie" if len(winners) > 1 else "red" if "red" in winners else "blue"


def owned(request: Request, league: str) -> League:
    return keys.holder(request).own(League.objects.all()).get(pk=league)


class Leagues(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(responses=Shape(LeagueListing), parameters=[OpenApiParameter("offset", int)])
    def get(self, request: Request) -> Response:
        """The leagues that this key owns, newest first, 50 at a time."""
        mine, offset = keys.holder(request).own(League.objects.all()), number(request, "offset", 0)
        played = Count("fixtures", filter=Q(fixtures__table__status="finished"))
        page = mine.annotate(games=Count("fixtures"), played=played).order_by("-created")
        rows = page.values_list(*ListedLeague.__struct_fields__)[offset : offset + PAGE]
        return Response(LeagueListing(mine.count(), [ListedLeague(*row) for row in rows]))

    @extend_schema(request=Shape(LeaguePlan), responses={201: Shape(LeagueView)})
    def post(self, request: Request) -> Response:
        """Draw up a league in which everyone plays everyone twice."""
        with refusals_as_bad_input():
            league = leagues.draw_up(Shape(LeaguePlan).of(request), keys.holder(request).organiser)
        return Response(described(league), 201)


class OneLeague(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(responses=Shape(LeagueView))
    def get(self, request: Request, league: str) -> Response:
        """The fixtures, and the standings as its tables' outcomes now give them."""
        return Response(described(owned(request, league)))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, league: str) -> Response:
        """Delete the league. Its tables stay."""
        leagues.delete(owned(request, league))
        return Response(status=204)


class FixtureTable(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(request=None, responses={201: Shape(Created)})
    def post(self, request: Request, league: str, game: int) -> Response:
        """Open a fixture's table, and get its keys. Asking again gives the same table."""
        table = leagues.open_fixture(owned(request, league), game).table
        assert table
        return created(request, table)

    @extend_schema(responses=Shape(LeagueView))
    def delete(self, request: Request, league: str, game: int) -> Response:
        """Wipe a fixture's result, so that it is played again. A game in play is called off."""
        leagues.redo(mine := owned(request, league), game)
        return Response(described(mine))


class FixtureForfeit(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(request=Shape(Forfeit), responses=Shape(LeagueView))
    def post(self, request: Request, league: str, game: int) -> Response:
        """One player loses a fixture that is not over, without playing it out."""
        leagues.forfeit(mine := owned(request, league), game, Shape(Forfeit).of(request).by)
        return Response(described(mine))
