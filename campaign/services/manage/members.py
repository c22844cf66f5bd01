"""Keeping records: making members of players, and forgetting those who are in no campaign."""

from collections.abc import Collection, Iterable, Sequence

from campaign.day.namesakes import alike
from campaign.models import Campaign, Member, Player
from campaign.models.server import new_key
from campaign.reading import members
from campaign.rules.refusal import Refusal
from campaign.services.store import storage
from campaign.services.store.transactions import scrub, write_transaction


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


def lock(owner: int | None, ids: Collection[str]) -> dict[str, Member]:
    """These members as they now are, until the transaction ends. Campaigns are locked first."""
    found = members.of(owner).select_for_update().filter(pk__in=ids).order_by("pk")
    if len(found) < len({*ids}):
        raise Member.DoesNotExist
    return {member.pk: member for member in found}


def lock_with_campaigns(owner: int | None, *ids: str) -> dict[str, Member]:
    """For a change that reaches wherever they have played, which may be any of the owner's."""
    list(Campaign.objects.filter(owner=owner).select_for_update().order_by("pk").values("pk"))
    return lock(owner, ids)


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
    forget_unused(theirs.values())


def forget_unused(ids: Iterable[str]) -> None:
    found = Member.objects.filter(pk__in=[*ids])
    list(found.select_for_update().order_by("pk").values("pk"))  # Another campaign may want them.
    found.filter(players=None).delete()


def renamed(campaign: Campaign, number: int, old_name: str) -> None:
    """A quite different name, or another member's, may be another person, so it is unmatched."""
    player = campaign.players.get(number=number)
    if player.erased or not alike(player.name, old_name):
        anew = {"erased": False, "token": new_key(), "arena_name": "", "vest": ""}
        campaign.players.filter(number=number).update(**anew)
        release([player])
    elif member := player.member:
        if members.directory(campaign.owner_id).called(player.name) - {member.pk}:
            release([player])
        elif member.players.count() == 1 and member.name == old_name:
            rename(member, player.name)


def rename(member: Member, name: str) -> None:
    with write_transaction():
        members.of(member.owner_id).filter(pk=member.pk).update(name=name.strip())


def carry_over(earlier: Sequence[Player | None], campaign: Campaign) -> None:
    """The campaign's players are, in order, these earlier ones. None stands for a newcomer."""
    players = list(campaign.players.order_by("number"))
    for player, was in zip(players, earlier, strict=True):
        if was:
            player.member_id, player.visitor, player.erased = was.member_id, was.visitor, was.erased
            player.name = was.name  # They may have been erased meanwhile.
            player.arena_name = was.arena_name
            player.token = was.token if was.campaign_id == campaign.id else player.token
    Player.objects.bulk_update(
        players, ["member", "visitor", "erased", "name", "arena_name", "token"]
    )
