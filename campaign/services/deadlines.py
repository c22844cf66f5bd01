"""Settling deadlines. Safe to call twice, or from anywhere."""

from campaign.models import Campaign
from campaign.services import automatic, storage, uptime
from campaign.services.commands import carry_out


def overdue(by: float = 0) -> list[str]:
    return list(Campaign.objects.filter(due__lte=uptime.now() - by).values_list("pk", flat=True))


def settle(id: str, early: bool = False) -> bool:
    """Do what is due, if anything is; with `early`, without waiting for its time."""
    time = uptime.now()
    with storage.locked(id) as snapshot:
        if snapshot.campaign.due is None or (snapshot.campaign.due > time and not early):
            return False
        request, preface = automatic.due_request(snapshot)
        carry_out(snapshot, request, time, *preface)
        return True
