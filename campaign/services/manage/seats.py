"""A campaign's seats: issuing their keys, and replacing them."""

from collections.abc import Iterable
from contextlib import suppress

from django.db.models import QuerySet

from campaign.hosting import live_keys
from campaign.models import Campaign, Seat
from campaign.models.server import new_key
from campaign.reading.access import holder_of
from campaign.rules.refusal import Refusal
from campaign.services.store import storage


def issue(campaign: Campaign, teams: Iterable[str]) -> None:
    """Issue those that the campaign does not have yet."""
    issued = {*campaign.seats.values_list("name", flat=True)}
    roles = Seat.Role
    seats = [(role.value, role, "") for role in (roles.ORGANISER, roles.REFEREE, roles.SPECTATOR)]
    for team in teams:
        seats += [(team, roles.LEADER, team), (f"{team}-players", roles.PLAYER, team)]
    Seat.objects.bulk_create(
        Seat(campaign=campaign, name=name, role=role, team=team)
        for name, role, team in seats
        if name not in issued
    )


def revoke_others(campaign: Campaign, teams: Iterable[str]) -> None:
    """Revoke the keys of the teams that are not among these."""
    revoked, _ = campaign.seats.exclude(team__in=["", *teams]).delete()
    if revoked:
        live_keys.record()


def join(seat: Seat) -> None:
    if not seat.joined:
        with storage.locked(seat.campaign_id) as snapshot:
            Seat.objects.filter(pk=seat.pk, key=seat.key).update(joined=True)
            storage.save_and_announce(snapshot)


def reissue(seat: Seat, asked_by: str) -> Seat:
    """Replace the seat's key, and every key that its holder could have read. Their streams end."""
    with storage.locked(seat.campaign_id):
        if not holder_of(asked_by):  # Or a revoked key could get itself a new one.
            raise Refusal("Your own link was reissued a moment ago. Ask for the new one.")
        replace_keys(seat)
        live_keys.record()
        return Seat.objects.get(pk=seat.pk)


def replace_keys(seat: Seat) -> None:
    """Call `live_keys.record` afterwards, in the same transaction."""
    with storage.locked(seat.campaign_id) as snapshot:
        for pk in seat.readable().values_list("pk", flat=True):
            Seat.objects.filter(pk=pk).update(key=new_key(), joined=False)
        storage.save_and_announce(snapshot)
    if seat.role == Seat.Role.ORGANISER:
        replace_all_keys(snapshot.campaign.rematches.all())


def replace_all_keys(campaigns: QuerySet[Campaign]) -> None:
    organisers = Seat.objects.filter(campaign__in=campaigns, role=Seat.Role.ORGANISER)
    for organiser in organisers.order_by("pk"):
        with suppress(Campaign.DoesNotExist):  # It was deleted a moment ago.
            replace_keys(organiser)
