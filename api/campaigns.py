"""Creating, listing, reading and deleting campaigns."""

from datetime import datetime
from functools import partial
from typing import cast

import msgspec
from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Struct
from rest_framework.exceptions import ParseError, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.problems import refusals_as_bad_input
from api.repeats import IDEMPOTENCY_KEY, create_once
from api.shapes import Shape
from campaign.day.plan import Plan, check_taggers, opening_warnings
from campaign.models import Campaign, Seat, Team
from campaign.reading import history
from campaign.reading.snapshot import Snapshot, load, snapshot_of
from campaign.reading.view import View, view
from campaign.rules.terms import Color
from campaign.services import uptime
from campaign.services.manage import campaigns

PAGE = 50

AS_TEAM = OpenApiParameter("team", description="For an official: the view that this team has.")


class Keys(Struct):
    organiser: str
    referee: str
    spectator: str
    teams: dict[str, str]
    players: dict[str, str]  # Each opens a team's map, read-only.


class Created(Struct):
    id: str
    keys: Keys
    warnings: list[str]


class ListedTeam(Struct):
    color: str
    name: str


class Listed(Struct):
    id: str
    name: str
    status: str
    created: datetime
    imported: datetime | None
    teams: list[ListedTeam]
    owner: str | None  # The invited organiser who made it.


class Listing(Struct):
    count: int
    campaigns: list[Listed]


def created(request: Request, campaign: Campaign) -> Response:
    snapshot = snapshot_of(campaign)
    seats = snapshot.participants.seats
    keys.require_unrevoked(request)

    def by_team(role: str) -> dict[str, str]:
        return {seat.team: seat.key for seat in seats.values() if seat.role == role}

    officials = (seats[name].key for name in ("organiser", "referee", "spectator"))
    organiser, referee, spectator = officials
    issued = Keys(organiser, referee, spectator, by_team("leader"), by_team("player"))
    homes = {team.color: team.home for team in snapshot.state.teams.values() if team.home}
    return Response(Created(campaign.id, issued, opening_warnings(snapshot.state, homes)), 201)


def edition_for(request: Request, plan: Plan) -> str:
    """A campaign's id stands for the map as it has it, which the library may no longer hold."""
    holder = keys.holder(request)
    for map in holder.maps().filter(pk=plan.map):
        return map.edition_id
    if holder.seat_in(plan.map) and (edition := load(plan.map).campaign.edition_id):
        return edition
    raise ParseError(f"There is no map “{plan.map}”.")


def number(request: Request, name: str, default: int) -> int:
    text = request.query_params.get(name)
    if text is None:
        return default
    if not (text.isdecimal() and len(text) < 10):
        raise ParseError(f"“{name}” must be a whole number of at most 9 digits.")
    return int(text)


def listing(request: Request, kind: QuerySet[Campaign]) -> Response:
    newest_first = Coalesce("imported", "created").desc()
    mine = keys.holder(request).own(kind.order_by(newest_first))
    offset = number(request, "offset", 0)
    page = mine.defer("state", "day").prefetch_related("teams", "owner")[offset : offset + PAGE]
    listed = [
        Listed(
            c.id,
            c.name,
            c.status,
            c.created,
            c.imported,
            [ListedTeam(t.color, t.name) for t in sorted(c.teams.all(), key=lambda t: t.pk)],
            c.owner.name if c.owner else None,
        )
        for c in page
    ]
    return Response(Listing(mine.count(), listed))


def team_asked_for(request: Request, seat: Seat) -> Color | None:
    team = request.GET.get("team")
    if team is None or team == seat.team:
        return None
    if not seat.official:
        raise PermissionDenied("Only the referee can look as another team.")
    if team not in Team.objects.filter(campaign=seat.campaign_id).values_list("color", flat=True):
        raise ParseError("“team” must be the colour of one of this campaign’s teams.")
    return cast(Color, team)


def view_response(snapshot: Snapshot, seat: Seat, team: Color | None = None) -> HttpResponse:
    """The server's time travels beside the view, which therefore changes only with the campaign."""
    times = {"Laserwar-Time": uptime.now(), "Laserwar-Time-Of-Day": round(uptime.time_of_day(), 3)}
    body = msgspec.json.encode(view(snapshot, seat, team))
    return HttpResponse(body, "application/json", headers=times)


class Campaigns(APIView):
    permission_classes = [keys.Hosts]

    @extend_schema(responses=Shape(Listing), parameters=[OpenApiParameter("offset", int)])
    def get(self, request: Request) -> Response:
        """The campaigns that this key owns, newest first, 50 at a time."""
        return listing(request, Campaign.on_maps().filter(demo=False))

    @extend_schema(
        request=Shape(Plan), responses={201: Shape(Created)}, parameters=[IDEMPOTENCY_KEY]
    )
    def post(self, request: Request) -> HttpResponse:
        """Create a campaign, and get its keys."""
        plan: Plan = Shape(Plan).of(request)
        owner = keys.holder(request).organiser

        def create(fields: dict[str, str]) -> Campaign:
            check_taggers(plan)
            return campaigns.create(plan, edition_for(request, plan), owner, **fields)

        content = msgspec.json.encode(plan)
        with refusals_as_bad_input():
            return create_once(request, Campaign, content, create, partial(created, request))


class OneCampaign(APIView):
    @extend_schema(responses=Shape(View), parameters=[AS_TEAM])
    def get(self, request: Request, id: str) -> HttpResponse:
        """The campaign as this key may know it. The `Laserwar-Time` header is the server's time."""
        seat = keys.require_seat(request, id)
        return view_response(load(id), seat, team_asked_for(request, seat))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Delete the campaign and all that is stored about it. For the organiser."""
        keys.require_organiser(request, id)
        campaigns.delete(id)
        return Response(status=204)


class Log(APIView):
    @extend_schema(
        responses=Shape(list[history.LogEntry]),
        parameters=[
            OpenApiParameter("after", int, description="Only what came after this version.")
        ],
    )
    def get(self, request: Request, id: str) -> Response:
        """The story so far, as this key may know it."""
        seat = keys.require_seat(request, id)
        return Response(history.story(load(id), seat, number(request, "after", -1)))
