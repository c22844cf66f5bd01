"""What an arena's file says about a game. It holds nothing about any one player."""

from msgspec import Struct

from campaign.rules.terms import Color

# The arenas' names for the colours of their vests, with the nearest of ours.
COLORS: dict[str, Color] = {
    **{"red": "red", "fire": "red", "blue": "blue", "ice": "blue"},
    **{"green": "green", "earth": "green", "yellow": "yellow", "orange": "orange"},
    **{"aqua": "sky", "ocean": "sky"},
}


class ArenaTeam(Struct, frozen=True):
    name: str
    entered: int  # The number of its players.
    left: int | None  # None where the file cannot say.
    score: int | None = None  # None where the file records none.
    color: Color | None = None  # None where its vests are like none of our colours.


class Scores(Struct, frozen=True):
    format: str  # laserforce or lasermaxx
    teams: tuple[ArenaTeam, ...]
    questions: tuple[str, ...] = ()  # For the referee, wherever `left` is None.
    notes: tuple[str, ...] = ()
