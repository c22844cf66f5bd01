"""What the forecast takes a day at the field to be like. It is not calibrated on real events."""

from functools import cache
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from campaign.rules.commands import Result
from campaign.rules.state import Bout
from campaign.rules.terms import Ending, Rules, Strict

Span = Annotated[float, Meta(ge=0, le=120)]
DICE_MINUTES = 0.25
COMPUTER_TURN_MINUTES = 0.15
TIME_SHAPE = 9  # The gamma shape of a turn or a changeover: each varies by about a third.
SCORE_SHAPE = 50  # Between equal teams, the share of a game's score varies by about 5 points.
PLANNING_SHARE = 0.8  # Leaders can plan in this much of a changeover. The scores take the rest.


class Assumptions(Strict, frozen=True):
    fight_minutes: Annotated[float, Meta(ge=0.1, le=120)] = 7  # Full units, and no clock.
    changeover_minutes: Span = 3  # From the end of one bout or game to the start of the next.
    turn_minutes: Span = 1.5
    casualties: Annotated[float, Meta(gt=0, le=1)] = 1  # The share lost before a side withdraws.
    remedies: bool = False  # The referee follows the advice of campaign/planner/pace.py.

    def game_minutes(self, rules: Rules) -> float:
        """A game with respawns runs until its clock stops it."""
        return rules.bout_minutes or self.fight_minutes

    def bout_minutes(self, limit: float | None) -> float:
        """Roughly what a bout under this clock takes out of the day, on average."""
        fight = self.fight_minutes
        return self.changeover_minutes + (
            fight * limit / (fight**3 + limit**3) ** (1 / 3) if limit else fight
        )


def about(minutes: float, chance: Random) -> float:
    return minutes * chance.gammavariate(TIME_SHAPE, 1 / TIME_SHAPE)


@cache
def tags_to_the_end(one: int, other: int) -> float:
    """How many players are tagged, on average, before a side has nobody left."""
    if not (one and other):
        return 0
    onward = other * tags_to_the_end(one - 1, other) + one * tags_to_the_end(one, other - 1)
    return 1 + onward / (one + other)


class Fought(Struct, frozen=True):
    result: Result
    minutes: float
    spells: tuple[list[float], list[float]]  # How long each attacker and each defender stayed in.


def fight(bout: Bout, full: int, assumed: Assumptions, simple: bool, chance: Random) -> Fought:
    """Tags come at random times, and every player left is as likely to make the next."""
    attackers, defenders = bout.attacker.strength, bout.defender.strength
    limit = bout.seconds / 60 if bout.seconds else float("inf")
    rate, minutes = tags_to_the_end(full, full) / assumed.fight_minutes, 0.0
    kept = 0 if simple else 1 - assumed.casualties
    ending: Ending | None = None
    spells: tuple[list[float], list[float]] = [], []
    while attackers and defenders and not ending:
        minutes += chance.expovariate(rate)
        if minutes >= limit:
            ending, minutes = "time", limit
        elif chance.random() * (attackers + defenders) < defenders:
            attackers -= 1
            spells[0].append(minutes)
            ending = "attacker_withdrew" if attackers <= kept * bout.attacker.strength else None
        else:
            defenders -= 1
            spells[1].append(minutes)
            ending = "defender_withdrew" if defenders <= kept * bout.defender.strength else None
    for side, left in zip(spells, (attackers, defenders), strict=True):
        side.extend([minutes] * left)
        chance.shuffle(side)
    return Fought(Result(bout.id, attackers, defenders, ending), minutes, spells)


def score(players: float, chance: Random) -> int:
    return round(1000 * players * chance.gammavariate(SCORE_SHAPE, 1 / SCORE_SHAPE))
