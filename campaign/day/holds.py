"""Hold clocks: how long each team has held the point of a scored game."""

from collections.abc import Iterable
from math import floor
from typing import Annotated

from msgspec import Meta, Struct

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color

MAX_HOLDS = 500
Second = Annotated[float, Meta(ge=0, le=86_400, description="As the game's clock counts up.")]


class Hold(Struct, frozen=True):
    """From this second of the game, this team holds the point, or nobody does."""

    second: Second
    team: Color | None


Holds = Annotated[tuple[Hold, ...], Meta(max_length=MAX_HOLDS)]


def with_hold(holds: Holds, hold: Hold) -> Holds:
    """Two tablets' taps may arrive in any order, so each is put where it belongs."""
    if len(holds) >= MAX_HOLDS:
        raise Refusal(f"A game's point can change hands at most {MAX_HOLDS} times.")
    return tuple(sorted((*holds, hold), key=lambda one: one.second))


def seconds_held(holds: Holds, teams: Iterable[Color], played: float) -> dict[Color, int]:
    held = dict.fromkeys(teams, 0.0)
    ends = (*(hold.second for hold in holds[1:]), played)
    for hold, end in zip(holds, ends, strict=False):
        if hold.team in held:
            held[hold.team] += max(min(end, played) - hold.second, 0)
    return {team: floor(seconds + 0.5) for team, seconds in held.items()}
