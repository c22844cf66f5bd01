"""A leader's rule of thumb for a battle. It need not be exact, as it serves for any game.

Bouts are one unit a side, and numbers tell within a bout, so a unit counts as the square of its
strength: four players together beat two pairs, and a second unit only takes over from the first.
"""

from functools import lru_cache
from math import cbrt, sqrt

from msgspec import Struct

DEFENDING_EDGE = 1.3
STEEPNESS = 1.4

Force = tuple[float, ...]  # The strength of each unit.


class Odds(Struct, frozen=True):
    win: float  # The attacker's chance.
    attacker_loses: float
    defender_loses: float


@lru_cache(maxsize=4096)
def odds(attack: Force, defence: Force, defending: bool) -> Odds:
    attackers, defenders = sum(attack), sum(defence)
    if not (attackers and defenders):
        return Odds(float(attackers > 0), 0, 0)
    blow, parry = (sum(strength**2 for strength in force) for force in (attack, defence))
    attacking_unit, defending_unit = blow / attackers, parry / defenders
    bouts = (attackers + defenders) / (attacking_unit + defending_unit)
    resistance = parry * (DEFENDING_EDGE if defending else 1) / blow
    return Odds(
        1 / (1 + resistance ** (STEEPNESS * sqrt(bouts))),
        at_most(attackers, parry / attacking_unit),
        at_most(defenders, blow / defending_unit),
    )


def at_most(players: float, toll: float) -> float:
    """The smaller of the two, and less again where they are close and luck can spare some."""
    return players * toll / cbrt(players**3 + toll**3)
