"""Keeping the Unit and Holding rows in step with the board."""

from collections.abc import Mapping

from campaign.models import Holding, Unit
from campaign.rules import state as rules
from campaign.rules.state import State
from campaign.speedups import prepared


def update(campaign: str, before: State | None, after: State) -> None:
    units, owners = (before.units, before.owners) if before else ({}, {})
    if units != after.units:
        update_units(campaign, units, after.units)
    if owners != after.owners:
        update_holdings(campaign, owners, after.owners)


def update_units(
    campaign: str, before: Mapping[str, rules.Unit], after: Mapping[str, rules.Unit]
) -> None:
    def columns(unit: rules.Unit) -> dict[str, object]:
        return {"territory": unit.territory, "strength": unit.strength, "defending": unit.defending}

    for gone in (unit for id, unit in before.items() if id not in after):
        Unit.objects.filter(campaign=campaign, team=gone.team, number=gone.number).delete()
    prepared.add(
        [
            Unit(campaign_id=campaign, team=u.team, number=u.number, **columns(u))
            for id, u in after.items()
            if id not in before or (u != before[id] and columns(u) != columns(before[id]))
        ],
        replacing=("campaign", "team", "number"),
    )


def update_holdings(campaign: str, before: Mapping[str, str], after: Mapping[str, str]) -> None:
    if lost := before.keys() - after.keys():
        Holding.objects.filter(campaign=campaign, territory__in=lost).delete()
    prepared.add(
        [
            Holding(campaign_id=campaign, territory=territory, team=team)
            for territory, team in after.items() - before.items()
        ],
        replacing=("campaign", "territory"),
    )
