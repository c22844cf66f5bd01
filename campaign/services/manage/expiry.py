"""Erasing a party's names by itself, some days after it was last played."""

from campaign.models import Campaign, NameExpiry
from campaign.services import uptime
from campaign.services.manage import erasure
from campaign.services.store.transactions import write_transaction

DAY = 86_400
RETRY_SECONDS = 3600
TITLE = "A party"


def schedule(campaign: Campaign, days: int | None) -> None:
    if days:
        with write_transaction():
            due = uptime.time_of_day() + days * DAY
            NameExpiry.objects.create(campaign=campaign, days=days, due=due)


def days_of(campaign: str) -> int | None:
    return NameExpiry.objects.filter(campaign=campaign).values_list("days", flat=True).first()


def overdue(by: float = 0) -> list[str]:
    late = NameExpiry.objects.filter(due__lte=uptime.time_of_day() - by)
    return list(late.values_list("pk", flat=True))


def settle(id: str) -> bool:
    """Whoever moves the deadline on does the work. If that fails, it falls due again."""
    now = uptime.time_of_day()
    late = NameExpiry.objects.filter(campaign=id, due__lte=now)
    if not (expiry := late.first()):
        return False
    due = last_played(expiry.campaign, now) + expiry.days * DAY
    with write_transaction():
        claimed = late.update(due=due if due > now else now + RETRY_SECONDS)
    if due > now or not claimed:
        return False
    erasure.erase_names(id, TITLE)
    with write_transaction():
        expiry.delete()
    return True


def last_played(campaign: Campaign, now: float) -> float:
    """A party that is still in its lobby is yet to come, and needs its names."""
    return now if campaign.status == "setup" else campaign.log.latest("step").at.timestamp()
