"""Table games on their own. Once open, a table answers to the same calls as a campaign."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.campaigns import Created, Listing, created, listing, number
from api.problems import refusals_as_bad_input
from api.shapes import Shape
from campaign.models import Campaign
from campaign.reading import history
from campaign.reading.snapshot import load
from campaign.rules.classic.bouts import GAME_NAMES
from campaign.rules.terms import TableGame
from campaign.services.manage.tables import TablePlan, open_table
from campaign.tabletop import frame


class GameOnOffer(Struct):
    id: TableGame
    title: str
    blurb: str
    credit: str
    catalogue: Any


class Games(APIView):
    @extend_schema(responses=Shape(list[GameOnOffer]))
    def get(self, request: Request) -> Response:
        """The table games, each with its scenarios, presets and numbers."""
        games = {name: frame.game(name) for name in frame.NAMES}
        return Response(
            [GameOnOffer(id, g.title, g.blurb, g.credit, g.catalogue) for id, g in games.items()]
        )


class BoutGames(APIView):
    @extend_schema(responses=Shape(dict[TableGame, str]))
    def get(self, request: Request, id: str) -> Response:
        """The titles of the table games that a bout can be set to."""
        keys.require_official(request, id)
        return Response({name: GAME_NAMES[name] for name in frame.NAMES})


class Tables(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(responses=Shape(Listing), parameters=[OpenApiParameter("offset", int)])
    def get(self, request: Request) -> Response:
        """The tables that this key owns, newest first, 50 at a time."""
        return listing(request, Campaign.tables())

    @extend_schema(request=Shape(TablePlan), responses={201: Shape(Created)})
    def post(self, request: Request) -> Response:
        """Open a table, and get its keys."""
        plan: TablePlan = Shape(TablePlan).of(request)
        with refusals_as_bad_input():
            return created(request, open_table(plan, keys.holder(request).organiser))


class TableReplay(APIView):
    @extend_schema(
        responses=Shape(list[history.TablePosition]),
        parameters=[OpenApiParameter("bout", int, description="In a campaign, which bout.")],
    )
    def get(self, request: Request, id: str) -> Response:
        """Every position of a table game that is over, with its secrets shown."""
        keys.require_seat(request, id)
        return Response(history.table_game(load(id), number(request, "bout", 0) or None))
