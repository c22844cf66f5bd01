"""The organisers whom the host has invited to share the server."""

from campaign.models import Campaign, League, Map, Organiser
from campaign.models.server import new_key
from campaign.services.transactions import write_transaction


def invite(name: str) -> Organiser:
    with write_transaction():
        return Organiser.objects.create(name=name.strip())


def reissue(id: int) -> Organiser:
    with write_transaction():
        Organiser.objects.filter(pk=id).update(key=new_key())
        return Organiser.objects.get(pk=id)


def dismiss(id: int) -> None:
    """End the key. What it owned passes to the host, so that nobody's afternoon is lost."""
    with write_transaction():
        organiser = Organiser.objects.select_for_update().get(pk=id)
        for owned in (Campaign, League, Map):
            owned.objects.filter(owner=organiser).update(owner=None)
        organiser.delete()
