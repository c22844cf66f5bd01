"""The shipped missions, and a campaign's own deck."""

from typing import Annotated

import msgspec
from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Meta
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from campaign.day.missions.mission import Mission, Where
from campaign.day.missions.shipped import fitting
from campaign.reading.snapshot import load
from campaign.validation.shapes import in_words


class Venue(msgspec.Struct):
    where: Where | None = None
    props: str | None = None
    scoreboard: bool = True
    teams: Annotated[int, Meta(ge=2, le=6)] = 2


class ShippedMissions(APIView):
    permission_classes = [keys.Planners]

    @extend_schema(
        responses=Shape(list[Mission]),
        parameters=[
            OpenApiParameter("where", enum=["open", "arena"]),
            OpenApiParameter("props", description="The props at hand, with commas between."),
            OpenApiParameter("scoreboard", bool, description="Whether the gear keeps scores."),
            OpenApiParameter("teams", int, description="The most teams in one game."),
        ],
    )
    def get(self, request: Request) -> Response:
        """The shipped missions, or those that fit a venue. Each can go into a plan as it is."""
        try:
            venue = msgspec.convert(request.query_params.dict(), Venue, strict=False)
        except msgspec.ValidationError as error:
            raise ParseError(in_words(str(error))) from error
        props = None if venue.props is None else [p.strip() for p in venue.props.split(",")]
        return Response(fitting(venue.where, props, venue.scoreboard, venue.teams))


class CampaignMissions(APIView):
    permission_classes = [keys.NotATable]

    @extend_schema(responses=Shape(list[Mission]))
    def get(self, request: Request, id: str) -> Response:
        """The campaign's deck, for every key. The command `set_missions` changes it."""
        keys.require_seat(request, id)
        return Response(list(load(id).participants.missions.values()))
