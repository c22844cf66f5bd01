"""An organiser's members, and which of them each player of a campaign may be."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django.db.models import F, QuerySet

from campaign.day.namesakes import Directory, name_key
from campaign.day.people import labels
from campaign.models import Campaign, Member, Player

ERASED_NAME = re.compile(r"Player \d+")


class Match(NamedTuple):
    """The members that an unmatched player may be. With none, the player is somebody new."""

    player: Player
    members: set[str]
    likely: bool  # One member has exactly this name, and nobody else here has it.


def of(owner: int | None) -> QuerySet[Member]:
    """An owner of None is the host. Merged and erased rows are left out."""
    return Member.objects.filter(owner=owner).exclude(name="")


def names(owner: int | None) -> dict[str, str]:
    """Each member's name by id, numbered where two share it."""
    found = dict(of(owner).order_by("created", "pk").values_list("pk", "name"))
    return dict(zip(found, labels(found.values()), strict=True))


def directory(owner: int | None) -> Directory:
    played_as = Player.objects.filter(member__in=of(owner)).values_list("member", "name")
    return Directory(of(owner).values_list("pk", "name").union(played_as))


def unmatched(players: Iterable[Player]) -> list[Player]:
    return [p for p in players if not (p.member_id or p.visitor or ERASED_NAME.fullmatch(p.name))]


def matches(campaign: Campaign) -> Iterator[Match]:
    """The players who are not yet matched. Even an exact name may be a newcomer's."""
    players = list(campaign.players.order_by("number"))
    if not (waiting := unmatched(players)):
        return
    known, taken = directory(campaign.owner_id), {player.member_id for player in players}
    times_named = Counter(name_key(player.name) for player in waiting)
    # Somebody who is on the roster under their own name is not also there under a similar one.
    here = taken | {
        id for p in waiting if len(called := known.called(p.name)) == 1 for id in called
    }
    for player in waiting:
        called = known.called(player.name)
        alone = len(called) == times_named[name_key(player.name)] == 1 and not called & taken
        members = called if alone else called | (known.like(player.name) - here)
        yield Match(player, members, likely=alone)
        if alone:
            taken |= called


def last_seen(campaign: Campaign) -> dict[str, tuple[str, str]]:
    """The names of each member's newest other campaign and of their team there."""
    elsewhere = Player.objects.filter(
        member__in=of(campaign.owner_id), campaign__teams__color=F("team")
    ).exclude(campaign=campaign)
    rows = elsewhere.order_by("campaign__created").values_list(
        "member", "campaign__name", "campaign__teams__name"
    )
    return {member: (name, team) for member, name, team in rows}


def namesakes(member: Member) -> list[Player]:
    """The owner's players who have one of this member's names, and are matched to nobody."""
    known = {
        name_key(name) for name in (member.name, *member.players.values_list("name", flat=True))
    }
    unmatched = Player.objects.filter(campaign__owner=member.owner_id, member=None)
    found = [pk for pk, name in unmatched.values_list("pk", "name") if name_key(name) in known]
    return list(Player.objects.filter(pk__in=found).order_by("pk"))
