"""Settings for the usual lengths, found with no search. `python -m bench.bookings` checks them."""

from msgspec import Struct
from msgspec.structs import replace

from campaign.day.plan import Plan, with_homes
from campaign.planner import drafts
from campaign.planner.booking import Booking, campaign_of


class Preset(Struct, frozen=True):
    """A classic campaign for two teams."""

    name: str
    map: str
    homes: tuple[str, str]
    rules: dict[str, int]


def preset(name: str, map: str, homes: tuple[str, str], **rules: int) -> Preset:
    return Preset(name, map, homes, rules)


PRESETS = (
    preset(
        "1 hour",
        "caribbean",
        ("hispaniola", "mosquito-coast"),
        units=6,
        rounds=4,
        minutes=60,
        bout_minutes=4,
        hold_minutes=3,
    ),
    preset(
        "2 hours",
        "mediterranean",
        ("aegyptus", "gallia"),
        units=8,
        rounds=7,
        minutes=120,
        bout_minutes=6,
        hold_minutes=4,
    ),
    preset(
        "3 hours",
        "europe",
        ("albion", "dnieper"),
        units=12,
        rounds=10,
        minutes=180,
        bout_minutes=8,
        hold_minutes=5,
    ),
)


def preset_for(booking: Booking, charts: drafts.Charts) -> Plan:
    """The booking's plan at the booking's length. Its format stays, and so does a chosen map."""
    plan = campaign_of(booking)
    if plan.rules.format.id == "everybody":
        drafted = next(drafts.everybody(booking, charts)).plan
        homes = {team.color: team.home for team in drafted.teams if team.home}
        return replace(with_homes(plan, homes), map=drafted.map, rules=drafted.rules)
    nearest = min(PRESETS, key=lambda each: abs(each.rules["minutes"] - booking.length))
    rules = replace(plan.rules, **nearest.rules)
    if booking.map:
        return replace(booking.plan or plan, map=booking.map, rules=rules)
    if len(plan.teams) == len(nearest.homes):  # Homes that are fair for two are not for three.
        plan = with_homes(
            plan, {t.color: h for t, h in zip(plan.teams, nearest.homes, strict=True)}
        )
    return replace(plan, map=nearest.map, opening="homes", rules=rules)
