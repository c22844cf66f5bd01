"""The members' table and each member's page, from the games that stand."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import F
from msgspec import Struct
from msgspec.structs import replace

from campaign.models import Campaign, Member, Player
from campaign.reading import members, tallies
from campaign.reading.tallies import Shared, Stamp, Tally
from campaign.rules.terms import Color


class Totals(Struct, kw_only=True):
    meetings: int
    games: int
    wins: int
    minutes: float


class MemberRow(Totals, kw_only=True):
    id: str
    name: str
    rank: int


class MemberSeason(Struct):
    """A campaign that keeps records."""

    id: str
    name: str
    created: datetime
    copy: bool  # It shares play with another import, which has gone further and counts for it.


class MemberTable(Struct):
    season: str | None  # None is all time.
    seasons: list[MemberSeason]  # Newest first.
    rows: list[MemberRow]
    unmatched: int  # The players whose games are left out until somebody says who they are.


class MemberMeeting(Totals, kw_only=True):
    number: int
    starts: datetime


class MemberInSeason(Struct):
    season: MemberSeason
    color: Color
    team: str
    record: MemberRow
    among: int
    meetings: list[MemberMeeting]  # Empty for a campaign of one day.
    best_score: int | None = None


class MemberPage(Struct):
    name: str  # As typed. The record's name is numbered if another member has it too.
    record: MemberRow
    among: int
    seasons: list[MemberInSeason]
    best_score: int | None = None  # Personal scores are for officials, and rank nobody.


class Recorded(NamedTuple):
    """A campaign that keeps records."""

    season: MemberSeason
    stamp: Stamp
    shared: Shared


def recorded(owner: int | None) -> list[Recorded]:
    """Newest first, and an original before its copies."""
    campaigns = Campaign.objects.filter(owner=owner, keeps_records=True)
    ordered = campaigns.order_by("-created", F("imported").asc(nulls_first=True))
    rows = [
        (Stamp(*stamp), name, created)
        for name, created, *stamp in ordered.values_list("name", "created", *Stamp._fields)
    ]
    shared = tallies.shared_by_campaign(stamp for stamp, *_ in rows)
    return [
        Recorded(
            MemberSeason(stamp.id, name, created, any(shared[stamp.id])), stamp, shared[stamp.id]
        )
        for stamp, name, created in rows
    ]


def table(owner: int | None, season: str | None) -> MemberTable:
    listed, names = recorded(owner), members.names(owner)
    counted = [one for one in listed if season in (None, one.season.id)]
    if season and not counted:
        raise Campaign.DoesNotExist
    rows = of_season(names, counted[0]) if season else of_all_time(names, counted)
    asked = [one.season.id for one in counted if season or adds_to_all_time(one)]
    waiting = members.unmatched(Player.objects.filter(campaign__in=asked)).count()
    return MemberTable(season, [one.season for one in listed], rows, waiting)


def adds_to_all_time(campaign: Recorded) -> bool:
    own = tallies.by_member(campaign.stamp, campaign.shared).values()
    return not campaign.season.copy or any(map(any, own))


def of_season(names: Mapping[str, str], campaign: Recorded) -> list[MemberRow]:
    theirs = tallies.by_member(campaign.stamp)
    return ranked(names, {id: tally for id, tally in theirs.items() if id in names})


def of_all_time(names: Mapping[str, str], campaigns: Iterable[Recorded]) -> list[MemberRow]:
    theirs = defaultdict[str, list[Tally]](list)
    for campaign in campaigns:
        for id, tally in tallies.by_member(campaign.stamp, campaign.shared).items():
            theirs[id].append(tally)
    return ranked(names, {id: tallies.total(theirs[id]) for id in names})


def page(member: Member) -> MemberPage:
    listed, names = recorded(member.owner_id), members.names(member.owner_id)
    in_team = member.players.filter(campaign__teams__color=F("team"))
    players: dict[str, Any] = {
        player.campaign_id: player for player in in_team.annotate(title=F("campaign__teams__name"))
    }

    def own_row(rows: list[MemberRow]) -> tuple[MemberRow, int]:
        for row in rows:
            if row.id == member.pk:
                return row, len(rows)
        raise Member.DoesNotExist  # They have just been merged or erased.

    seasons = [
        MemberInSeason(
            one.season, player.team, player.title, *own_row(of_season(names, one)), visits(player)
        )
        for one in listed
        if (player := players.get(one.season.id)) and adds_to_all_time(one)
    ]
    return MemberPage(member.name, *own_row(of_all_time(names, listed)), seasons)


def with_best_scores(page: MemberPage, member: Member) -> MemberPage:
    numbers = dict(member.players.values_list("campaign", "number"))
    theirs = {one.season.id: one for one in recorded(member.owner_id) if one.season.id in numbers}

    def best(id: str, of_all_time: bool) -> int | None:
        shared = theirs[id].shared if of_all_time else tallies.WHOLE
        return tallies.best_scores(theirs[id].stamp, shared).get(numbers[id])

    seasons = [
        replace(one, best_score=best(one.season.id, False))
        for one in page.seasons
        if one.season.id in theirs
    ]
    ever = max(filter(None, (best(id, True) for id in theirs)), default=None)
    return replace(page, seasons=seasons, best_score=ever)


def visits(player: Player) -> list[MemberMeeting]:
    by_meeting = player.appearances.values_list("game__meeting").annotate(**tallies.SUMS)
    played = {row[0]: row[1:] for row in by_meeting}
    came = player.attendances.order_by("meeting__number")
    return [
        MemberMeeting(number=number, starts=starts, **totals(Tally(1, *played.get(id, ()))))
        for id, number, starts in came.values_list("meeting", "meeting__number", "meeting__starts")
    ]


def totals(tally: Tally) -> dict[str, Any]:
    meetings, games, wins, seconds = tally
    return {"meetings": meetings, "games": games, "wins": wins, "minutes": round(seconds / 60, 1)}


def ranked(names: Mapping[str, str], theirs: Mapping[str, Tally]) -> list[MemberRow]:
    """By wins, then the share of games won, then games. Equals share a rank."""
    rows = [MemberRow(id=id, name=names[id], rank=0, **totals(one)) for id, one in theirs.items()]

    def merit(row: MemberRow) -> tuple[float, ...]:
        return -row.wins, -row.wins / (row.games or 1), -row.games

    rows.sort(key=lambda row: (merit(row), row.name.casefold()))
    ranks: dict[tuple[float, ...], int] = {}
    for place, row in enumerate(rows, start=1):
        row.rank = ranks.setdefault(merit(row), place)
    return rows
