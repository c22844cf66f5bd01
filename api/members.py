"""The members' table, each member's page, and who is who in a campaign."""

from collections.abc import Callable
from typing import Annotated

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from msgspec import Meta, Struct
from rest_framework.exceptions import NotFound, ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from api import keys
from api.shapes import Shape
from api.uploads import download
from campaign.formats.sheets import write_csv
from campaign.models import Campaign, Member, Player
from campaign.reading import members as known
from campaign.reading import standings
from campaign.reading.snapshot import load
from campaign.reading.standings import MemberPage, MemberTable
from campaign.rules.terms import Id, Name, Strict
from campaign.services.manage import erasure, matching, members

SEASON = OpenApiParameter("season", description="A campaign's id, or `all` for all time.")
NAMESAKES = OpenApiParameter(
    "namesakes",
    enum=["erase", "keep"],
    description="By default they are erased, unless another member has their name.",
)
ERASED_TOO: dict[str | None, Callable[[Member], list[Player]]] = {
    None: known.sure_namesakes,
    "erase": known.namesakes,
    "keep": lambda _: [],
}
COLUMNS = ("rank", "name", "meetings", "games", "wins", "minutes")
MemberId = Annotated[str, Meta(pattern=r"^[a-z0-9]{1,12}$(?!\n)")]


class MemberName(Strict, frozen=True):
    name: Name


class MemberMerge(Strict, frozen=True):
    into: MemberId


class Identification(Strict, frozen=True):
    member: Annotated[MemberId, Meta(description="A member's id, `new` or `visitor`.")]


class Identifications(Strict, frozen=True):
    players: Annotated[dict[Id, MemberId], Meta(description="The same, by each player's id.")]


class KnownMember(Struct):
    id: str
    name: str
    last_campaign: str | None = None  # The newest of their other campaigns, and their team in it.
    last_team: str | None = None


class Identity(Struct):
    player: int
    member: str | None
    visitor: bool
    candidates: list[str] | None  # The members to choose between, if the name is in doubt.
    likely: bool  # The one candidate has exactly this name.
    name: str
    erased: bool
    merged_into: int | None  # The player who is the same person, and is on the roster for both.


class Identities(Struct):
    players: list[Identity]
    members: list[KnownMember]


def owner_of(request: Request, id: str | None) -> int | None:
    """Whose members these are: the campaign's owner's, or with no campaign the key's own."""
    if id is None:
        keys.Hosts().has_permission(request, None)
        organiser = keys.holder(request).organiser
        return organiser.pk if organiser else None
    keys.require_seat(request, id)
    for owner in Campaign.objects.filter(pk=id, keeps_records=True).values_list("owner", flat=True):
        return owner
    raise NotFound("This campaign keeps no records. Its organiser can turn them on.")


def table(request: Request, id: str | None) -> MemberTable:
    season = request.query_params.get("season", id)
    return standings.table(owner_of(request, id), None if season == "all" else season or None)


def member_of(request: Request, member: str, id: str | None = None) -> Member:
    return known.of(owner_of(request, id)).get(pk=member)


class Members(APIView):
    @extend_schema(responses=Shape(MemberTable), parameters=[SEASON])
    def get(self, request: Request, id: str | None = None) -> Response:
        """The members, ranked: for all time, or within a campaign for its season."""
        return Response(table(request, id))


class MembersSheet(APIView):
    @extend_schema(responses={(200, "text/csv"): OpenApiTypes.STR}, parameters=[SEASON])
    def get(self, request: Request, id: str | None = None) -> HttpResponse:
        """The members' table as CSV."""
        found = table(request, id)
        title = next((s.name for s in found.seasons if s.id == found.season), "All time")
        rows = ([getattr(row, column) for column in COLUMNS] for row in found.rows)
        file = write_csv([[column.title() for column in COLUMNS], *rows])
        return download(file, "text/csv; charset=utf-8", f"{title} members.csv")


class CampaignMembers(Members):
    """The same, for any key of a campaign that keeps records."""


class CampaignMembersSheet(MembersSheet):
    """The same, for any key of a campaign that keeps records."""


class MemberRecord(APIView):
    @extend_schema(responses=Shape(MemberPage))
    def get(self, request: Request, member: str, id: str | None = None) -> Response:
        """A member's record, for all time, by season and by meeting."""
        found, seat = member_of(request, member, id), keys.holder(request).seat
        page = standings.page(found)
        shares_scores = not seat or seat.official
        return Response(standings.with_best_scores(page, found) if shares_scores else page)


class OneMember(MemberRecord):
    @extend_schema(request=Shape(MemberName), responses={204: None})
    def patch(self, request: Request, member: str) -> Response:
        """Rename a member. Their campaigns keep the names that they played under."""
        members.rename(member_of(request, member), Shape(MemberName).of(request).name)
        return Response(status=204)

    @extend_schema(responses={204: None}, parameters=[NAMESAKES])
    def delete(self, request: Request, member: str) -> Response:
        """Erase a person from every campaign, and with them any unmatched player of their name."""
        found, choice = member_of(request, member), request.query_params.get("namesakes")
        if choice not in ERASED_TOO:
            raise ParseError("“namesakes” must be “erase” or “keep”.")
        erasure.erase_member(found, ERASED_TOO[choice])
        return Response(status=204)


class Namesakes(APIView):
    @extend_schema(responses=Shape(list[str]))
    def get(self, request: Request, member: str) -> Response:
        """The names of the campaigns in which an unmatched player has this member's name."""
        theirs = {player.campaign_id for player in known.namesakes(member_of(request, member))}
        campaigns = Campaign.objects.filter(pk__in=theirs).order_by("created")
        return Response(list(campaigns.values_list("name", flat=True)))


class Merge(APIView):
    @extend_schema(request=Shape(MemberMerge), responses={204: None})
    def post(self, request: Request, member: str) -> Response:
        """Give this member's record to another, who is the same person."""
        owner = member_of(request, member).owner_id
        matching.merge(owner, member, Shape(MemberMerge).of(request).into)
        return Response(status=204)


class Records(APIView):
    """A campaign's own keys cannot turn records on, as that shows them the owner's members."""

    permission_classes = [keys.Hosts, keys.NotATable]

    def keep(self, request: Request, campaign: str, keep: bool) -> Response:
        keys.require_organiser(request, campaign)
        members.keep_records(campaign, keep)
        return Response(status=204)

    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, campaign: str) -> Response:
        """Keep records for a campaign, including the games that it has already had."""
        return self.keep(request, campaign, True)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign: str) -> Response:
        """Take a campaign out of the records. Members who are in no other are forgotten."""
        return self.keep(request, campaign, False)


class WhoIsWho(APIView):
    @extend_schema(responses=Shape(Identities))
    def get(self, request: Request, id: str) -> Response:
        """Which member each player is, and whose name is in doubt. For the officials."""
        keys.require_official(request, id)
        owner, campaign = owner_of(request, id), load(id).campaign
        matches = [*known.matches(campaign)]
        doubts = {found.player.number: sorted(found.members) for found in matches}
        likely = {found.player.number for found in matches if found.likely}
        everybody = {player.number: player for player in campaign.players.order_by("number")}
        players = [
            Identity(
                number,
                everybody[p.merged_into or number].member_id,
                p.visitor,
                doubts.get(number),
                number in likely,
                p.name,
                p.erased,
                p.merged_into,
            )
            for number, p in everybody.items()
        ]
        seen = known.last_seen(campaign)
        names = sorted(known.names(owner).items(), key=lambda member: member[1].casefold())
        listed = [KnownMember(member, name, *seen.get(member, ())) for member, name in names]
        return Response(Identities(players, listed))

    @extend_schema(request=Shape(Identifications), responses={204: None})
    def patch(self, request: Request, id: str) -> Response:
        """Say who several players are, all or none. For the officials."""
        keys.require_official(request, id)
        matching.identify(id, Shape(Identifications).of(request).players)
        return Response(status=204)


class Identify(APIView):
    @extend_schema(request=Shape(Identification), responses={204: None})
    def put(self, request: Request, id: str, player: int) -> Response:
        """Say who a player is. For the officials."""
        keys.require_official(request, id)
        matching.identify(id, {player: Shape(Identification).of(request).member})
        return Response(status=204)
