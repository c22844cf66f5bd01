"""Settling deadlines. Safe to call twice, or from anywhere."""

from django.db.models import Q

from campaign.models import Campaign
from campaign.services import automatic, uptime
from campaign.services.commands import execute
from campaign.services.store import storage


def overdue(by: float = 0) -> list[str]:
    late = Q(due__lte=uptime.now() - by) | Q(orders_due__lte=uptime.time_of_day() - by)
    return list(Campaign.objects.filter(late).values_list("pk", flat=True))


def settle(id: str, early: bool = False) -> bool:
    """Do what is due, if anything is; with `early`, without waiting for its time."""
    time = uptime.now()
    with storage.locked(id) as snapshot:
        due, orders_due = snapshot.campaign.due, snapshot.campaign.orders_due
        orders_closed = orders_due is not None and orders_due <= uptime.time_of_day()
        if not (orders_closed or (due is not None and (due <= time or early))):
            return False
        request, preface = automatic.due_request(snapshot)
        execute(snapshot, request, time, *preface)
        return True
