"""Roughly how long a battle will keep the field, judged only from what its attacker can see."""

from msgspec import Struct

from campaign.computer.assumptions import Assumptions
from campaign.rules.terms import Rules
from campaign.rules.view import UnitView

ASSUMED = Assumptions()


class FieldTime(Struct, frozen=True):
    """In minutes, if the defender stands."""

    least: int
    most: int


def field_time(rules: Rules, attackers: list[UnitView], defenders: list[UnitView]) -> FieldTime:
    """Each bout puts at least one unit out of the battle, which ends when a side has none."""
    ours, theirs = ([u for u in side if u.strength != 0] for side in (attackers, defenders))
    if rules.game == "dice" or any(left_to_dice(rules, side) for side in (ours, theirs)):
        return FieldTime(0, 0)
    minutes = [bout_minutes(rules, unit) for unit in theirs]
    fewest, most = min(len(ours), len(theirs)), len(ours) + len(theirs) - 1
    return FieldTime(round(fewest * min(minutes)), round(most * max(minutes)))


def left_to_dice(rules: Rules, side: list[UnitView]) -> bool:
    return all(u.strength and u.strength <= (rules.dice_up_to or 0) for u in side)


def bout_minutes(rules: Rules, defender: UnitView) -> float:
    limit = rules.hold_minutes if defender.defending else rules.bout_minutes
    return ASSUMED.bout_minutes(None if rules.simple else limit)
