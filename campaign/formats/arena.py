"""What an arena's file says about a game. It holds no member's id."""

from msgspec import UNSET, Struct, UnsetType

from campaign.formats.text import LONGEST_NAME, tidy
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


class ArenaPlayer(Struct, frozen=True):
    name: str  # As the arena has it, so it may be empty or repeat.
    score: int | None
    vest: str | None = None
    player: int | UnsetType = UNSET  # Who this is in the campaign, where that is known.


class TeamWithPlayers(ArenaTeam, frozen=True):
    players: tuple[ArenaPlayer, ...] = ()


class Scores(Struct, frozen=True):
    format: str  # laserforce or lasermaxx
    teams: tuple[TeamWithPlayers, ...]
    questions: tuple[str, ...] = ()  # For the referee, wherever `left` is None.
    notes: tuple[str, ...] = ()
    came_and_went: bool = False  # Players changed or left, so `entered` is less than certain.
    repeats: int | None = None  # The campaign's game that has these very scores already.


def arena_name(text: str) -> str:
    return tidy(text[: 4 * LONGEST_NAME])[:LONGEST_NAME]
