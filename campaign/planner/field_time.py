"""Roughly how long a battle will keep the field, judged only from what its attacker can see."""

from collections.abc import Mapping
from itertools import product

from msgspec import Struct

from campaign.planner.assumptions import Assumptions
from campaign.rules.terms import Game, Rules
from campaign.rules.view import UnitView

ASSUMED = Assumptions()


class FieldTime(Struct, frozen=True):
    """In minutes, if the defender stands."""

    least: int
    most: int
    untimed: bool = False  # Duels or table games may be played too, and are not counted.


def field_time(
    rules: Rules, attackers: list[UnitView], defenders: list[UnitView], games: Mapping[int, Game]
) -> FieldTime:
    """Each bout puts at least one unit out of the battle, which ends when a side has none.

    `games` says what each attacking unit would play. Only bouts on the field are timed.
    """
    ours, theirs = ([u for u in side if u.strength != 0] for side in (attackers, defenders))
    played = {
        "dice" if left_to_dice(rules, one) or left_to_dice(rules, other) else games[one.number]
        for one, other in product(ours, theirs)
    }
    untimed = bool(played - {"field", "dice"})
    if "field" not in played:
        return FieldTime(0, 0, untimed)
    minutes = [bout_minutes(rules, unit) for unit in theirs]
    fewest = min(len(ours), len(theirs)) if played == {"field"} else 0
    most = len(ours) + len(theirs) - 1
    return FieldTime(round(fewest * min(minutes)), round(most * max(minutes)), untimed)


def left_to_dice(rules: Rules, unit: UnitView) -> bool:
    return unit.strength is not None and unit.strength <= (rules.dice_up_to or 0)


def bout_minutes(rules: Rules, defender: UnitView) -> float:
    limit = rules.hold_minutes if defender.defending else rules.bout_minutes
    return ASSUMED.bout_minutes(None if rules.simple else limit)
