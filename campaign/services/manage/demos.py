"""Campaigns that take one click: a demo to watch, and a practice game against the computer."""

from typing import Literal

from msgspec.structs import replace

from campaign.day.missions.shipped import fitting
from campaign.day.plan import Plan, TeamPlan
from campaign.models import Campaign, Map, Organiser, Seat
from campaign.planner.formats import in_format
from campaign.rules.commands import Start
from campaign.rules.terms import Rules
from campaign.services import commands
from campaign.services.manage import campaigns
from campaign.services.store.requests import CommandRequest
from campaign.services.store.transactions import write_transaction

Kind = Literal["demo", "practice"]
Format = Literal["classic", "everybody_plays"]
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
        rules=Rules(units=5, rounds=8, minutes=None, game="dice", show_chances=True),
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


def plan_for(kind: Kind, format: Format) -> Plan:
    """No team has players, so dice throw the scores of Everybody plays."""
    plan = PLANS[kind]
    if format == "classic":
        return plan
    rules = replace(in_format(plan.rules, "everybody"), rounds=5)
    return replace(plan, rules=rules, opening="fronts", missions=fitting("open", props=()))


def open_demo(kind: Kind, owner: Organiser | None, format: Format = "everybody_plays") -> Seat:
    """Start one, and give the seat from which to watch or play it."""
    plan = plan_for(kind, format)
    with write_transaction():
        older = Campaign.objects.filter(demo=True, owner=owner).order_by("-created")
        for id in older.values_list("pk", flat=True)[KEPT - 1 :]:
            campaigns.delete(id)
        campaign = campaigns.create(plan, Map.objects.get(pk=plan.map).edition_id, owner)
        Campaign.objects.filter(pk=campaign.pk).update(demo=True)
        started = commands.submit(campaign.id, CommandRequest(Start(), "organiser"))
        return started.participants.seats[SEATS[kind]]
