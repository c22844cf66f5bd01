"""Keeping records: making players members, and saying who is who."""

from collections.abc import Iterable, Mapping

from django.db.models import Q

from campaign.day.namesakes import alike
from campaign.models import Campaign, Member, Organiser, Player
from campaign.reading import members
from campaign.rules.refusal import Refusal
from campaign.services.store import storage
from campaign.services.store.transactions import scrub, write_transaction

NEW, VISITOR = "new", "visitor"  # What a player may be, besides one of the members.


def keep_records(id: str, keep: bool) -> None:
    with storage.locked(id) as snapshot:
        campaign = snapshot.campaign
        if campaign.demo:
            raise Refusal("Records are kept for campaigns, and not for demos or practice games.")
        campaign.keeps_records = keep
        if keep:
            enrol_newcomers(campaign)
        else:
            release(campaign.players.all())
        storage.save_and_announce(snapshot, "keeps_records")
    scrub()


def enrol_newcomers(campaign: Campaign) -> None:
    """Make a member of each player whose name is like no member's. An official settles the rest."""
    if not campaign.keeps_records:
        return
    newcomers = [found.player for found in members.matches(campaign) if not found.members]
    for player in newcomers:
        player.member = enrol(campaign, player.name)
    Player.objects.bulk_update(newcomers, ["member"])


def enrol(campaign: Campaign, name: str, **fields: str) -> Member:
    return Member.objects.create(owner_id=campaign.owner_id, name=name, **fields)


def release(players: Iterable[Player]) -> None:
    """Unmatch these players. A member who is left in no campaign is forgotten."""
    theirs = {player.pk: player.member_id for player in players if player.member_id}
    Player.objects.filter(pk__in=[*theirs]).update(member=None)
    Member.objects.filter(pk__in=[*theirs.values()], players=None).delete()


def renamed(campaign: Campaign, number: int, old_name: str) -> None:
    """A quite different name, or another member's, may be another person, so it is unmatched."""
    player = campaign.players.get(number=number)
    if not player.member or player.name == old_name:
        return
    only_here = player.member.players.count() == 1 and player.member.name == old_name
    called = members.directory(campaign.owner_id).called(player.name)
    if called - {player.member.pk} or not alike(player.name, old_name):
        release([player])
    elif only_here:
        rename(player.member, player.name)


def identify(id: str, answers: Mapping[int, str]) -> None:
    """Say, by their numbers, that players are these members, somebody new, or visitors."""
    with storage.locked(id) as snapshot:
        campaign = snapshot.campaign
        if not campaign.keeps_records:
            raise Refusal("This campaign keeps no records.")
        for number, who in answers.items():
            identify_player(campaign, campaign.players.get(number=number), who)
        storage.save_and_announce(snapshot)


def identify_player(campaign: Campaign, player: Player, who: str) -> None:
    is_new = player.member and player.member.players.count() == 1
    if who == player.member_id or (who == NEW and is_new):
        return
    release([player])
    if who == VISITOR:
        player.member = None
    elif who == NEW:
        player.member = enrol(campaign, player.name)
    else:
        player.member = members.of(campaign.owner_id).get(pk=who)
    player.visitor = who == VISITOR
    player.save(update_fields=["member", "visitor"])


def rename(member: Member, name: str) -> None:
    with write_transaction():
        members.of(member.owner_id).filter(pk=member.pk).update(name=name.strip())


def merge(owner: int | None, id: str, into: str) -> None:
    """Two entries are one person, who keeps the name of `into`."""
    if id == into:
        raise Refusal("Choose two different members to merge.")
    with write_transaction():
        both = members.of(owner).select_for_update().filter(pk__in=(id, into)).order_by("pk")
        if len(both) < 2:
            raise Member.DoesNotExist
        Player.objects.filter(member=id).update(member=into)
        Member.objects.filter(Q(pk=id) | Q(merged_into=id)).update(name="", merged_into=into)


def pass_to_host(organiser: Organiser) -> None:
    """Somebody whom both knew through an export becomes one member."""
    hosts = {m.token: m.merged_into_id or m.pk for m in Member.objects.filter(owner=None)}
    theirs = list(organiser.members.all())
    organiser.members.update(owner=None)
    for member in (member for member in theirs if member.token in hosts):
        current = Member.objects.get(pk=member.pk).merged_into_id or member.pk
        pair = {current, hosts[member.token]}
        if members.of(None).filter(pk__in=pair).count() == 2:
            merge(None, current, hosts[member.token])


def recognise(campaign: Campaign, names: Mapping[str, str]) -> dict[str, Member]:
    """An export's members by token, among the importer's own. One who was erased has no name."""
    known = Member.objects.filter(owner=campaign.owner_id, token__in=[*names])
    found = {m.token: m.merged_into or m for m in known.select_related("merged_into")}
    return {t: found.get(t) or enrol(campaign, name, token=t) for t, name in names.items()}


def carry_over(earlier: Iterable[Player | None], campaign: Campaign) -> None:
    """The campaign's players are, in order, these earlier ones. None stands for a newcomer."""
    players = list(campaign.players.order_by("number"))
    for player, was in zip(players, earlier, strict=True):
        if was:
            player.member_id, player.visitor = was.member_id, was.visitor
    Player.objects.bulk_update(players, ["member", "visitor"])
