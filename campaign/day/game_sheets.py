"""What the referee notes about one game on the field: who plays, and for how long."""

from collections.abc import Collection, Iterator, Mapping
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from campaign.day.clocks import Clock
from campaign.day.lineups import Lineup
from campaign.rules.terms import Color, Id


class GameSheet(Struct, frozen=True, omit_defaults=True):
    round: Id
    lineup: Lineup = ()
    clock: Clock = Clock()  # It runs on field time: see `Day.downtime`.
    tags: Mapping[Color, Id] = {}  # Counted by the referee in a scored game.
    meeting: Id | None = None  # In a season.

    @property
    def under_way(self) -> bool:
        marked = any(life.mark != "in" for life in self.lineup)
        return self.clock != Clock() or marked or any(self.tags.values())

    def closed(self, now: float, limit: int | None) -> "GameSheet":
        """A result is entered some time after the horn, and nobody played through that."""
        seconds = min(max(self.clock.read(now), 0), limit or float("inf"))
        return replace(self, clock=Clock(round(seconds, 3)))


# By the id of the bout or the scored game.
GameSheets = Annotated[dict[Id, GameSheet], Meta(max_length=100)]


class Part(Struct, frozen=True):
    """One player's part in one game."""

    player: int
    team: Color  # The side that they played for, which for a guest is not their own team.
    won: bool
    survived: bool | None  # None where neither the counts nor the marks tell.
    seconds: float


def parts(
    sheet: GameSheet, winners: Collection[Color], left: Mapping[Color, int]
) -> Iterator[Part]:
    """Everybody who played. `left` counts each team's survivors, in a game that has any."""
    for team in dict.fromkeys(life.team for life in sheet.lineup):
        side = tuple(life for life in sheet.lineup if life.team == team)
        alive = survivors(side, left[team]) if team in left else None
        for player in dict.fromkeys(life.player for life in side if life.player):
            survived = None if alive is None else player in alive
            yield Part(player, team, team in winners, survived, sheet.clock.used)


def survivors(side: Lineup, left: int) -> set[int | None] | None:
    """Who was left, if the count or the referee's marks say. One life of two is enough."""
    if not left:
        return set()
    standing = [life for life in side if life.mark != "tagged" or left >= len(side)]
    return {life.player for life in standing} if len(standing) == min(left, len(side)) else None
