"""Settling deadlines. Safe to call twice, or from anywhere."""

from django.db.models import Q

from campaign.models import Campaign
from campaign.reading.snapshot import Snapshot
from campaign.rules.state import Event
from campaign.services import automatic, commands, uptime
from campaign.services.manage import expiry
from campaign.services.store.requests import CommandRequest


def overdue(by: float = 0) -> list[str]:
    late = Q(due__lte=uptime.now() - by) | Q(orders_due__lte=uptime.time_of_day() - by)
    return [*Campaign.objects.filter(late).values_list("pk", flat=True), *expiry.overdue(by)]


def settle(id: str, early: bool = False) -> bool:
    """Do what is due, if anything is; with `early`, without waiting for its time."""
    if expiry.settle(id):
        return True
    time = uptime.now()

    def whatever_is_due(snapshot: Snapshot) -> tuple[CommandRequest, tuple[Event, ...]] | None:
        due, orders_due = snapshot.campaign.due, snapshot.campaign.orders_due
        orders_closed = orders_due is not None and orders_due <= uptime.time_of_day()
        if orders_closed or (due is not None and (due <= time or early)):
            return automatic.due_request(snapshot)
        return None

    return commands.carry_out(id, whatever_is_due, time)[1]
