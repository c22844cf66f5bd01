"""What an arena's file says about a game. It holds nothing about any one player."""

from msgspec import Struct


class ArenaTeam(Struct, frozen=True):
    name: str
    entered: int
    left: int | None  # None where the file cannot say.


class Scores(Struct, frozen=True):
    format: str  # laserforce or lasermaxx
    teams: tuple[ArenaTeam, ...]
    questions: tuple[str, ...] = ()  # For the referee, wherever `left` is None.
    notes: tuple[str, ...] = ()
