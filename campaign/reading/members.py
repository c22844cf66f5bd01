"""An organiser's members, and which of them each player of a campaign may be."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import F, OuterRef, QuerySet, Subquery

from campaign.day.namesakes import Directory, name_key
from campaign.day.people import labels
from campaign.models import Campaign, Member, Player


class Match(NamedTuple):
    """The members that an unmatched player may be. With none, the player is somebody new."""

    player: Player
    members: set[str]
    likely: bool  # One member has exactly this name, and nobody else here has it.


def of(owner: int | None) -> QuerySet[Member]:
    """An owner of None is the host."""
    return Member.objects.filter(owner=owner, erased=False, merged_into=None)


def names(owner: int | None) -> dict[str, str]:
    """Each member's name by id, numbered where two share it."""
    found = dict(of(owner).order_by("created", "pk").values_list("pk", "name"))
    return dict(zip(found, labels(found.values()), strict=True))


def known_names(members: QuerySet[Member]) -> list[tuple[str, str]]:
    """Each member's id with their name, and with every name that they have played under."""
    players = Player.objects.filter(member__in=members)
    keeper = players.filter(campaign=OuterRef("campaign"), number=OuterRef("merged_into"))
    doubles = Player.objects.filter(merged_into__isnull=False).annotate(
        whose=Subquery(keeper.values("member"))
    )
    return [
        *members.values_list("pk", "name").union(players.values_list("member", "name")),
        *((id, name) for id, name in doubles.values_list("whose", "name") if id),
    ]


def directory(owner: int | None) -> Directory:
    return Directory(known_names(of(owner)))


def unmatched(players: QuerySet[Player]) -> QuerySet[Player]:
    return players.filter(member=None, visitor=False, erased=False, merged_into=None)


def matches(campaign: Campaign) -> Iterator[Match]:
    """The players who are not yet matched. Even an exact name may be a newcomer's."""
    if not (waiting := list(unmatched(campaign.players.order_by("number")))):
        return
    known, taken = (
        directory(campaign.owner_id),
        {*campaign.players.values_list("member", flat=True)},
    )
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
    known = {name_key(name) for _, name in known_names(Member.objects.filter(pk=member.pk))}
    others = Player.objects.filter(
        campaign__owner=member.owner_id, member=None, erased=False, merged_into=None
    )
    found = [pk for pk, name in others.values_list("pk", "name") if name_key(name) in known]
    return list(Player.objects.filter(pk__in=found).order_by("pk"))


def sure_namesakes(member: Member) -> list[Player]:
    """The member's namesakes, without those whose name another member also has."""
    known = directory(member.owner_id)
    return [player for player in namesakes(member) if known.called(player.name) == {member.pk}]
