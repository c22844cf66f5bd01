"""The organisers whom the host has invited to share the server."""

from campaign.hosting import live_keys
from campaign.models import Campaign, League, Map, Organiser
from campaign.models.server import new_key
from campaign.services.manage import matching, packages, seats
from campaign.services.store.transactions import write_transaction


def invite(name: str) -> Organiser:
    with write_transaction():
        return Organiser.objects.create(name=name.strip())


def reissue(id: int) -> Organiser:
    """Replace the key, and every key that it could read."""
    with write_transaction():
        organiser = Organiser.objects.select_for_update().get(pk=id)
        organiser.key = new_key()
        organiser.save(update_fields=["key"])
        seats.replace_all_keys(organiser.campaigns.filter(made_from=None))  # Rematches follow.
        live_keys.record()
        return organiser


def remove(id: int) -> None:
    """End all their keys. What they owned passes to the host, so that no game is lost."""
    with write_transaction():
        organiser = reissue(id)
        for owned in (Campaign, League, Map):
            owned.objects.filter(owner=organiser).update(owner=None)
        matching.pass_to_host(organiser)
        packages.pass_to_host(organiser)
        organiser.delete()
