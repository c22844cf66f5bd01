"""What a campaign does by itself when its time comes. Safe to call twice, or from anywhere."""

from random import Random

from campaign.day.harmless import harmless
from campaign.models import Campaign
from campaign.rules.commands import Throw
from campaign.rules.state import Event
from campaign.rules.waiting import asked
from campaign.services import ledger, uptime
from campaign.services.commands import carry_out
from campaign.services.ledger import Letter
from campaign.snapshot import Snapshot


def overdue() -> list[str]:
    return list(Campaign.objects.filter(due__lte=uptime.now()).values_list("pk", flat=True))


def settle(id: str) -> None:
    time = uptime.now()
    with ledger.locked(id) as now:
        if now.campaign.due is not None and now.campaign.due <= time:
            act(now, time)


def act(now: Snapshot, time: float) -> None:
    state, computers = now.state, now.company.computers
    if state.bout:
        carry_out(now, Letter(Throw(state.bout.id), "computer"), time)
    elif team := next((team for team in asked(state) if team in computers), None):
        from campaign.computer.leaders import decide

        carry_out(now, Letter(decide(computers[team], state, team, Random()), "computer"), time)
    else:
        team = asked(state)[0]
        carry_out(now, Letter(harmless(state, team), "clock"), time, Event("overdue", team))
