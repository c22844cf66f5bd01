"""Saying who is who. A member has one place on a roster, so a second is merged into the first."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress

from django.db.models import Q

from campaign.day.commands import ChangePlayer
from campaign.day.namesakes import alike
from campaign.day.people import presence_of_both
from campaign.models import Attendance, Campaign, Member, Organiser, Player
from campaign.reading import history
from campaign.reading import members as known
from campaign.reading.snapshot import load
from campaign.rules.refusal import Refusal
from campaign.services import commands
from campaign.services.manage import members
from campaign.services.store import game_rows, storage
from campaign.services.store.requests import CommandRequest
from campaign.services.store.transactions import write_transaction

NEW, VISITOR = "new", "visitor"  # What a player may be, besides one of the members.


def identify(id: str, answers: Mapping[int, str]) -> None:
    """Say, by their numbers, that players are these members, somebody new, or visitors."""
    with storage.locked(id) as snapshot:
        campaign = snapshot.campaign
        if not campaign.keeps_records:
            raise Refusal("This campaign keeps no records.")
        members.lock(campaign.owner_id, {*answers.values()} - {NEW, VISITOR})
        asked = [campaign.players.get(number=number) for number in answers]
        changed = [player for player in asked if not is_already(player, answers[player.number])]
        former = [player.member_id for player in changed if player.member_id]
        # All let go first, so that two players can trade members.
        campaign.players.filter(pk__in=[player.pk for player in changed]).update(member=None)
        moved = [p.number for p in changed if match(campaign, p, answers[p.number])]
        members.forget_unused(former)
        recount(campaign, moved)
        storage.save_and_announce(snapshot)
    if moved:
        call_afresh(id)


def is_already(player: Player, who: str) -> bool:
    if player.merged_into:
        return player.campaign.players.filter(number=player.merged_into, member=who).exists()
    if who == NEW:
        return player.member is not None and player.member.players.count() == 1
    return who == player.member_id


def match(campaign: Campaign, player: Player, who: str) -> bool:
    """Whether it took the player off the roster, or put them back."""
    if keeper := campaign.players.filter(member=who).first():
        check_could_be_one(player, keeper)
        join(player, keeper)
        return True
    if player.erased and who != VISITOR:
        raise Refusal(f"{player.name} was erased. Give them a name first.")
    parted = player.merged_into is not None
    chosen = members.enrol(campaign, player.name).pk if who == NEW else who
    player.member_id = None if who == VISITOR else chosen
    player.visitor, player.merged_into = who == VISITOR, None
    player.save(update_fields=["member", "visitor", "merged_into"])
    return parted


def check_could_be_one(player: Player, keeper: Player) -> None:
    """A slip in a list must not take a child off the roster, or cost one a game."""
    if player.appearances.filter(game__appearances__player=keeper).exists():
        why = f"who has played in the same game as {player.name}"
    elif not alike(player.name, keeper.name):
        why = "on this roster"
    else:
        return
    raise Refusal(
        f"That member is already {keeper.name}, {why}. If the two are one person, "
        "merge them from the members’ table."
    )


def join(double: Player, keeper: Player) -> None:
    """The double's row stays, as the log knows them by their number. Call `recount` afterwards."""
    theirs = Player.objects.filter(Q(pk=double.pk) | Q(merged_into=double.number))
    theirs.filter(campaign=keeper.campaign_id).update(
        merged_into=keeper.number, member=None, visitor=False
    )
    keeper.presence = presence_of_both(keeper.presence, double.presence)
    keeper.save(update_fields=["presence"])
    came = double.attendances.values_list("meeting", flat=True)
    Attendance.objects.bulk_create(
        [Attendance(meeting_id=meeting, player=keeper) for meeting in came], ignore_conflicts=True
    )


def recount(campaign: Campaign, numbers: Collection[int]) -> None:
    """Credit these players' games to whoever they now are."""
    if not numbers:
        return
    theirs = {
        id: game
        for id, game in history.games(campaign, campaign.head).items()
        if any(life.player in numbers for life in game.sheet.lineup)
    }
    game_rows.update(campaign, [*theirs], theirs)


def call_afresh(id: str) -> None:
    """Line-ups and units follow the roster at each command, so give one that changes nothing."""
    snapshot = load(id)
    if snapshot.state.status != "finished":
        first = snapshot.participants.people[0]
        with suppress(Refusal):  # The next command will say what the roster now lacks.
            commands.submit(
                id, CommandRequest(ChangePlayer(first.id, team=first.team), "organiser")
            )


def merge(owner: int | None, id: str, into: str) -> None:
    """Two entries are one person, who keeps the name of `into`."""
    if id == into:
        raise Refusal("Choose two different members to merge.")
    with write_transaction():
        shortened = merge_rows(owner, id, into)
    for campaign in shortened:
        call_afresh(campaign)


def merge_rows(owner: int | None, id: str, into: str) -> list[str]:
    """Gives the campaigns that had both on their rosters."""
    both, shortened = members.lock_with_campaigns(owner, id, into), []
    for player in both[id].players.order_by("campaign"):
        snapshot = storage.lock(player.campaign_id)
        if keeper := snapshot.campaign.players.filter(member=into).first():
            join(player, keeper)
            recount(snapshot.campaign, [player.number])
            shortened.append(player.campaign_id)
        else:
            Player.objects.filter(pk=player.pk).update(member=into)
        storage.save_and_announce(snapshot)
    Member.objects.filter(Q(pk=id) | Q(merged_into=id)).update(name="", merged_into=into)
    return shortened


def pass_to_host(organiser: Organiser) -> None:
    """Somebody whom both knew through an export becomes one member."""
    hosts = {m.token: m.merged_into_id or m.pk for m in Member.objects.filter(owner=None)}
    theirs = list(organiser.members.all())
    organiser.members.update(owner=None)
    for member in (member for member in theirs if member.token in hosts):
        current = Member.objects.get(pk=member.pk).merged_into_id or member.pk
        pair = {current, hosts[member.token]}
        if known.of(None).filter(pk__in=pair).count() == 2:
            merge_rows(None, current, hosts[member.token])


def recognise(campaign: Campaign, tokens: Iterable[str]) -> dict[str, Member]:
    """The importer's own members, erased ones too, by the tokens of members or of their players."""
    tokens, own = [*tokens], Member.objects.filter(owner=campaign.owner_id)
    everybody = own.select_for_update().order_by("pk").in_bulk()
    played = Player.objects.filter(member__in=own, token__in=tokens).values_list("token", "member")
    known = own.filter(token__in=tokens).order_by("erased").values_list("token", "pk")
    found = {token: everybody[id] for token, id in (*played, *known) if id in everybody}
    return {token: everybody[one.merged_into_id or one.pk] for token, one in found.items()}
