"""What each member has done in each campaign. It is counted once for each change.

Copies of a campaign share the start of their logs, and may each have been played on from there.
A game or a meeting that several have counts in the one that has been played furthest.
"""

import threading
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec
from django.db.models import Count, Q

from campaign.models import Appearance, Attendance, Entry, Meeting, Player
from campaign.models.games import tally
from campaign.reading import personal_scores

TALLIES_KEPT = 256
REVISING = ("correct", "correct_game", "void", "rewind")
ONE_DAY = 0  # Stands for the meeting of a campaign that has none.
SUMS = {f"all_{name}": tally()[name] for name in ("bouts", "wins", "seconds")}

_counting = threading.Lock()  # Whoever asks meanwhile waits for the answer, and does not count too.


class Tally(NamedTuple):
    meetings: int = 0
    games: int = 0
    wins: int = 0
    seconds: float = 0


class Stamp(NamedTuple):
    """A campaign at one moment. Whatever changes its records changes its tag or its status."""

    id: str
    participants_tag: str
    status: str
    lineage: str


class Shared(NamedTuple):
    """The numbers of a copy's games and meetings that count in another copy."""

    games: frozenset[int] = frozenset()
    meetings: frozenset[int] = frozenset()


WHOLE = Shared()


class Played(NamedTuple):
    """A campaign's games and meetings, under keys that are the same in every copy of it."""

    games: set[tuple[int, Hashable]]
    meetings: set[tuple[int, Hashable]]
    results: int  # How many times a result has been entered or revised.


def by_member(campaign: Stamp, shared: Shared = WHOLE) -> dict[str, Tally]:
    with _counting:
        return counted(campaign, shared)


def shared_by_campaign(campaigns: Iterable[Stamp]) -> dict[str, Shared]:
    copies = defaultdict[str, list[Stamp]](list)
    for campaign in campaigns:
        copies[campaign.lineage].append(campaign)
    with _counting:
        return {id: part for some in copies.values() for id, part in compared(tuple(some))}


@lru_cache(maxsize=TALLIES_KEPT)
def counted(campaign: Stamp, shared: Shared) -> dict[str, Tally]:
    players = Player.objects.filter(campaign=campaign.id, member__isnull=False)
    games = Appearance.objects.filter(player__in=players)
    if shared.games:
        games = games.exclude(game__number__in=shared.games)
    played = {row[0]: row[1:] for row in games.values_list("player").annotate(**SUMS)}
    held = Meeting.objects.filter(campaign=campaign.id)
    came = Attendance.objects.filter(meeting__in=held.exclude(number__in=shared.meetings))
    visits = dict(came.values_list("player").annotate(Count("pk")))
    one_day = campaign.status != "setup" and ONE_DAY not in shared.meetings and not held.exists()
    return {
        member: Tally(
            int(presence != "absent" or id in played) if one_day else visits.get(id, 0),
            *played.get(id, ()),
        )
        for id, member, presence in players.values_list("pk", "member", "presence")
    }


@lru_cache(maxsize=TALLIES_KEPT)
def best_scores(campaign: Stamp, shared: Shared = WHOLE) -> dict[int, int]:
    """By player, for those who have a personal score above 0."""
    best = {
        player: max((n for game, n in scores.items() if game not in shared.games), default=0)
        for player, scores in personal_scores.by_player(campaign.id).items()
    }
    return {player: score for player, score in best.items() if score > 0}


@lru_cache(maxsize=TALLIES_KEPT)
def compared(copies: Sequence[Stamp]) -> list[tuple[str, Shared]]:
    return list(compare(copies)) if len(copies) > 1 else [(copies[0].id, WHOLE)]


def compare(copies: Sequence[Stamp]) -> Iterator[tuple[str, Shared]]:
    """A game that the leading copy has since voided or rewound counts in none."""
    logs = {campaign.id: played_in(campaign.id) for campaign in copies}
    games, meetings = set[tuple[int, Hashable]](), set[tuple[int, Hashable]]()
    for id, log in sorted(logs.items(), key=lambda item: -item[1].results):
        yield id, Shared(numbers(log.games & games), numbers(log.meetings & meetings))
        games |= log.games
        meetings |= log.meetings


def numbers(things: Iterable[tuple[int, Hashable]]) -> frozenset[int]:
    return frozenset(number for number, _ in things)


def played_in(id: str) -> Played:
    """An entry keeps its seed and its time in an export, and a meeting keeps its opening."""
    log = Entry.objects.filter(campaign=id)
    results = log.filter(~Q(closed_sheets="{}") | Q(kind__in=REVISING))
    games: set[tuple[int, Hashable]] = {
        (number, (seed, at))
        for seed, at, sheets in results.values_list("seed", "at", "closed_sheets").iterator(100)
        for number in msgspec.json.decode(sheets, type=dict[int, msgspec.Raw])
    }
    held = Meeting.objects.filter(campaign=id, opened__isnull=False).values_list("number", "opened")
    starts = ((ONE_DAY, at) for at in log.filter(kind="start").values_list("at", flat=True))
    return Played(games, {*held, *starts}, results.values("version").distinct().count())


def total(tallies: Iterable[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies, strict=True)))
