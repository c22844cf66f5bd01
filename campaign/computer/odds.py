"""A leader's rule of thumb for a battle. It need not be exact, as it serves for any game."""

from math import exp, sqrt

from msgspec import Struct

DEFENDING_EDGE = 1.3
ATTRITION = 0.8  # The share of the weaker side that each side can expect to lose.


class Odds(Struct, frozen=True):
    win: float  # The attacker's chance.
    attacker_loses: float
    defender_loses: float


def odds(attack: float, defence: float, defending: bool) -> Odds:
    if not (attack and defence):
        return Odds(float(attack > 0), 0, 0)
    held = defence * (DEFENDING_EDGE if defending else 1)
    lead = (attack - held) / sqrt(attack + held)
    win = 1 / (1 + exp(max(-20, min(20, -2 * lead))))
    toll = ATTRITION * min(attack, defence)
    return Odds(win, min(attack, toll * (1.5 - win)), min(defence, toll * (0.5 + win)))
