"""Campaigns that take one click: a demo to watch, and a practice game against the computer."""

from typing import Literal

from campaign.day.plan import Plan, TeamPlan
from campaign.models import Campaign, Map, Organiser, Seat
from campaign.rules.commands import Start
from campaign.rules.terms import Rules
from campaign.services import campaigns, commands
from campaign.services.storage import CommandRequest
from campaign.services.transactions import write_transaction

Kind = Literal["demo", "practice"]
KEPT = 5  # For each organiser. The oldest make way.

# Small maps, so that the first fight comes within a minute.
PLANS: dict[Kind, Plan] = {
    "demo": Plan(
        name="Demo",
        map="europe",
        teams=(
            TeamPlan("red", "Foxes", computer="easy"),
            TeamPlan("blue", "Owls", computer="strong"),
            TeamPlan("yellow", "Hornets", computer="easy"),
        ),
        rules=Rules(units=5, rounds=8, minutes=None, game="dice"),
    ),
    "practice": Plan(
        name="Practice",
        map="mediterranean",
        teams=(TeamPlan("red", "Foxes"), TeamPlan("blue", "Owls", computer="easy")),
        rules=Rules(units=4, unit_size=4, rounds=6, minutes=None, game="dice"),
        order=("red", "blue"),
    ),
}
SEATS: dict[Kind, str] = {"demo": "spectator", "practice": "red"}


def open_demo(kind: Kind, owner: Organiser | None) -> Seat:
    """Start one, and give the seat from which to watch or play it."""
    plan = PLANS[kind]
    with write_transaction():
        older = Campaign.objects.filter(demo=True, owner=owner).order_by("-created")
        for id in older.values_list("pk", flat=True)[KEPT - 1 :]:
            campaigns.delete(id)
        campaign = campaigns.create(plan, Map.objects.get(pk=plan.map).edition_id, owner)
        Campaign.objects.filter(pk=campaign.pk).update(demo=True)
        return commands.submit(
            campaign.id, CommandRequest(Start(), "organiser")
        ).participants.seats[SEATS[kind]]
