"""The organisers whom the host has invited to share the server."""

from campaign.models import Campaign, League, Map, Organiser
from campaign.models.server import new_key
from campaign.services.writing import writing


def invite(name: str) -> Organiser:
    with writing():
        return Organiser.objects.create(name=name.strip())


def reissue(id: int) -> Organiser:
    with writing():
        Organiser.objects.filter(pk=id).update(key=new_key())
        return Organiser.objects.get(pk=id)


def dismiss(id: int) -> None:
    """End the key. What it owned passes to the host, so that nobody's afternoon is lost."""
    with writing():
        organiser = Organiser.objects.select_for_update().get(pk=id)
        for owned in (Campaign, League, Map):
            owned.objects.filter(owner=organiser).update(owner=None)
        organiser.delete()
