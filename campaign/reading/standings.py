"""The members' table and each member's page, tallied from the games that stand."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from msgspec import Struct

from campaign.models import Appearance, Attendance, Campaign, Entry, Meeting, Member, Player, Team
from campaign.models.games import tally
from campaign.reading import members
from campaign.rules.terms import Color

Visit = tuple[str, str, int | None]  # A member, a campaign, and its meeting if it has any.
WHO = ("member", "campaign")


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
    copy: bool  # Another import of it has gone further, and counts for all time instead.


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


class MemberPage(Struct):
    name: str  # As typed. The record's name is numbered if another member has it too.
    record: MemberRow
    among: int
    seasons: list[MemberInSeason]


def seasons(owner: int | None) -> list[MemberSeason]:
    """Imports of one campaign share the moment at which its first game ended."""
    endings = Entry.objects.filter(campaign=OuterRef("pk")).exclude(closed_sheets="{}")
    campaigns = Campaign.objects.filter(owner=owner, keeps_records=True).annotate(
        first_game=Subquery(endings.order_by("step").values("at")[:1])
    )
    seen, found = set(), []
    for id, name, created, first_game in campaigns.order_by("-version", "pk").values_list(
        "pk", "name", "created", "first_game"
    ):
        found.append(MemberSeason(id, name, created, copy=first_game in seen))
        seen.add(first_game or id)
    return sorted(found, key=lambda season: season.created, reverse=True)


def table(owner: int | None, season: str | None) -> MemberTable:
    listed = seasons(owner)
    if season and season not in {one.id for one in listed}:
        raise Campaign.DoesNotExist
    counted = [season] if season else [one.id for one in listed if not one.copy]
    players = Player.objects.filter(campaign__in=counted, member__isnull=False)
    names = members.names(owner)
    if season:
        names = {id: names[id] for id in {*players.values_list("member", flat=True)} & {*names}}
    waiting = members.unmatched(Player.objects.filter(campaign__in=counted, member=None))
    return MemberTable(season, listed, ranked(names, visits(players).items()), len(waiting))


def page(member: Member) -> MemberPage:
    listed, names = seasons(member.owner_id), members.names(member.owner_id)
    counted = [season for season in listed if not season.copy]
    players = Player.objects.filter(campaign__in=[s.id for s in counted], member__isnull=False)
    everybody, by_season = visits(players), defaultdict(list)
    for visit, record in everybody.items():
        by_season[visit[1]].append((visit, record))
    entered = defaultdict[str, dict[str, str]](dict)
    for campaign, id in players.filter(member__in=[*names]).values_list("campaign", "member"):
        entered[campaign][id] = names[id]
    colors = dict(member.players.values_list("campaign", "team"))
    teams = Team.objects.filter(campaign__in=[*colors]).values_list("campaign", "color", "name")
    team_names = {campaign: name for campaign, color, name in teams if colors[campaign] == color}
    meetings = defaultdict[str, list[MemberMeeting]](list)
    for meeting in Meeting.objects.filter(campaign__in=[*colors]).order_by("number"):
        if (visit := (member.pk, meeting.campaign_id, meeting.pk)) in everybody:
            meetings[meeting.campaign_id].append(
                MemberMeeting(
                    number=meeting.number, starts=meeting.starts, **totals([everybody[visit]])
                )
            )

    def own_row(among: dict[str, str], records: Iterable[tuple[Visit, Any]]) -> MemberRow:
        return next(row for row in ranked(among, records) if row.id == member.pk)

    played = [
        MemberInSeason(
            season,
            colors[id],  # type: ignore[arg-type]
            team_names[id],
            own_row(entered[id], by_season[id]),
            len(entered[id]),
            meetings[id],
        )
        for season in counted
        if member.pk in entered[id := season.id]
    ]
    return MemberPage(member.name, own_row(names, everybody.items()), len(names), played)


def visits(players: QuerySet[Player]) -> dict[Visit, tuple[int, int, float]]:
    """The games, wins and seconds of each member at each meeting that they came to."""
    checked_in = Attendance.objects.filter(player__in=players, meeting__opened__isnull=False)
    single_days = players.filter(campaign__meetings=None).exclude(campaign__status="setup")
    came: list[Any] = [
        *checked_in.values_list("player__member", "player__campaign", "meeting"),
        *((*p, None) for p in single_days.exclude(presence="absent").values_list(*WHO)),
    ]
    games = Appearance.objects.filter(player__in=players).exclude(pk__in=[*repeats(players)])
    wanted = {f"all_{name}": tally()[name] for name in ("bouts", "wins", "seconds")}
    by_visit = games.values_list("player__member", "player__campaign", "game__meeting")
    played = by_visit.annotate(**wanted)
    return dict.fromkeys(came, (0, 0, 0.0)) | {row[:3]: row[3:] for row in played}


def repeats(players: QuerySet[Player]) -> Iterator[int]:
    """A member who is on a roster twice can be called to one game twice. It counts once."""
    for member, campaign, _ in players.values_list(*WHO).annotate(n=Count("pk")).filter(n__gt=1):
        theirs = Appearance.objects.filter(player__member=member, player__campaign=campaign)
        seen = set()
        for pk, game in theirs.order_by("player").values_list("pk", "game"):
            if game in seen:
                yield pk
            seen.add(game)


def totals(records: Collection[tuple[int, int, float]]) -> dict[str, Any]:
    games, wins, seconds = (sum(record[part] for record in records) for part in range(3))
    minutes = round(seconds / 60, 1)
    return {"meetings": len(records), "games": games, "wins": wins, "minutes": minutes}


def ranked(names: dict[str, str], records: Iterable[tuple[Visit, Any]]) -> list[MemberRow]:
    """By wins, then the share of games won, then games. Equals share a rank."""
    theirs = defaultdict(list)
    for (member, *_), record in records:
        theirs[member].append(record)
    rows = [MemberRow(id=id, name=name, rank=0, **totals(theirs[id])) for id, name in names.items()]

    def merit(row: MemberRow) -> tuple[float, ...]:
        return -row.wins, -row.wins / (row.games or 1), -row.games

    rows.sort(key=lambda row: (merit(row), row.name.casefold()))
    ranks: dict[tuple[float, ...], int] = {}
    for place, row in enumerate(rows, start=1):
        row.rank = ranks.setdefault(merit(row), place)
    return rows
