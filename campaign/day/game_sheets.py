"""What the referee notes about one game on the field: who plays, and for how long."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from campaign.day.clocks import Clock
from campaign.day.holds import Holds
from campaign.day.lineups import Lineup
from campaign.rules.events import BoutEnded, BoutWon, GameEnded
from campaign.rules.scored import results
from campaign.rules.state import Bout, Event, ScoredGame, State
from campaign.rules.terms import Color, Id, Name


class RoleHolder(Struct, frozen=True, array_like=True):
    role: Name
    team: Color
    player: Id


class GameSheet(Struct, frozen=True, omit_defaults=True):
    round: Id
    lineup: Lineup = ()
    clock: Clock = Clock()  # It runs on field time: see `Day.downtime`.
    tags: Mapping[Color, Id] = {}  # Counted by the referee in a scored game.
    meeting: Id | None = None  # In a season.
    kept: bool = False  # The referee has begun to enter its result, with no clock started.
    holds: Holds = ()  # The taps on a scored game's hold clocks.
    roles: tuple[RoleHolder, ...] = ()  # Of its mission.

    @property
    def under_way(self) -> bool:
        marked = any(life.mark != "in" for life in self.lineup)
        counted = any(self.tags.values()) or bool(self.holds)
        return self.kept or self.clock != Clock() or marked or counted

    def closed(self, now: float, limit: int | None) -> "GameSheet":
        """A result is entered some time after the horn, and nobody played through that."""
        seconds = min(max(self.clock.read(now), 0), limit or float("inf"))
        return replace(self, clock=Clock(round(seconds, 3)))


# By the id of the bout or the scored game.
GameSheets = Annotated[dict[Id, GameSheet], Meta(max_length=100)]


Result = BoutEnded | ScoredGame


class SideRecord(Struct, frozen=True):
    team: Color
    players: int
    won: bool
    unit: int | None = None
    left: int | None = None  # Only a bout has units and survivors, and only a scored game scores.
    score: int | None = None


class Record(Struct, frozen=True):
    """How a game ended, in one shape for bouts and scored games."""

    kind: str
    sides: list[SideRecord]
    name: str = ""
    territory: str = ""
    ending: str = ""


class Part(Struct, frozen=True):
    """One player's part in one game."""

    player: int
    team: Color  # The side that they played for, which for a guest is not their own team.
    own_team: Color | None
    won: bool
    survived: bool | None  # None where neither the counts nor the marks tell.
    seconds: float


def length(state: State, game: Bout | ScoredGame) -> int | None:
    return game.seconds if isinstance(game, Bout) else state.rules.game_seconds


def ended_by(events: Iterable[Event]) -> Iterator[tuple[int, Result]]:
    """The games that these events end, by id."""
    for event in events:
        if isinstance(event, BoutEnded):
            yield event.bout.id, event
        elif isinstance(event, GameEnded):
            yield event.game.id, event.game


def record_of(result: Result) -> Record | None:
    """A void game has none."""
    if isinstance(result, ScoredGame):
        winners, scores = results.winners(result), result.scores or {}
        sides = [SideRecord(t, result.players[t], t in winners, score=scores[t]) for t in scores]
        return Record("dice" if result.dice else "scored", sides) if sides else None
    bout, winner = result.bout, result.team if isinstance(result, BoutWon) else None
    sides = [
        SideRecord(side.team, side.strength, side.team == winner, side.unit, left)
        for side, left in ((bout.attacker, bout.attacker_left), (bout.defender, bout.defender_left))
    ]
    return Record(bout.game, sides, bout.game_name, bout.territory, bout.ending or "")


def parts(sheet: GameSheet, sides: Iterable[SideRecord]) -> Iterator[Part]:
    """Everybody who played."""
    for side in sides:
        lives = tuple(life for life in sheet.lineup if life.team == side.team)
        alive = None if side.left is None else survivors(lives, side.left)
        for player, own in {life.player: life.own_team for life in lives if life.player}.items():
            survived = None if alive is None else player in alive
            yield Part(player, side.team, own, side.won, survived, sheet.clock.used)


def survivors(side: Lineup, left: int) -> set[int | None] | None:
    """Who was left, if the count or the referee's marks say. One life of two is enough."""
    if not left:
        return set()
    standing = [life for life in side if life.mark != "tagged" or left >= len(side)]
    return {life.player for life in standing} if len(standing) == min(left, len(side)) else None
