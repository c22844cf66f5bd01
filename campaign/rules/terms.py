"""The small types that commands and settings are made of, each with its limits."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from campaign.rules.formats import SCORED, TOGETHER, TURNS, Format

MAX_UNITS = 20  # 3.4
MAX_FIELDS = 4
MAX_PLAYERS = 100  # On one team, and so in one unit.

Color = Literal["red", "blue", "green", "yellow", "orange", "sky"]
Ending = Literal["attacker_withdrew", "defender_withdrew", "time", "draw"]
TableGame = Literal["paperweight", "naval", "tigers"]  # Each is a folder of campaign/tabletop.
# In a duel each game lost costs one player; in a knockout the winner takes all.
Game = Literal["field", "duel", "knockout", "dice", TableGame]
Counts = Literal["per_player", "total"]  # How a mission's scores are compared (15.1).

ONE_LINE = r"^(?!\s*$)[^\x00-\x1f\x7f]*$(?!\n)"
Name = Annotated[str, Meta(min_length=1, max_length=80, pattern=ONE_LINE)]
Reason = Annotated[str, Meta(min_length=1, max_length=200, pattern=ONE_LINE)]
TerritoryId = Name
Id = Annotated[int, Meta(ge=0, le=2**31 - 1)]
UnitNumber = Annotated[int, Meta(ge=1, le=999)]
Strength = Annotated[int, Meta(ge=0, le=999)]
Rounds = Annotated[int, Meta(ge=1, le=10_000)]
Fields = Annotated[int, Meta(ge=1, le=MAX_FIELDS)]
Taggers = Annotated[int, Meta(ge=2, le=10_000)]
Seconds = Annotated[int, Meta(ge=1, le=86_400)]
Minutes = Annotated[int, Meta(gt=0, le=100_000)] | Annotated[float, Meta(gt=0, le=100_000)]


def snake_case(name: str) -> str:
    return re.sub(r"\B([A-Z])", r"_\1", name).lower()


class Strict(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that people send: a field that we do not know is a slip, never ignored."""


class Rules(Strict, frozen=True):
    """The organiser's settings. `null` turns a limit off."""

    units: Annotated[int, Meta(ge=1, le=MAX_UNITS)] = 5
    ghosts: Annotated[int, Meta(ge=0, lt=MAX_UNITS)] = 0
    unit_size: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)] | None = None
    fog: bool = True
    simple: bool = False
    rounds: Rounds | None = 10
    minutes: Minutes | None = 180
    hold_minutes: Minutes | None = 5
    bout_minutes: Minutes | None = 10
    decision_seconds: Seconds | None = None
    game: Literal[Game, "scored"] = "field"
    game_name: Name | None = None
    sea_game: Game | None = None  # For bouts whose attacker came along a route.
    dice_up_to: Strength | None = None  # Dice settle a bout whose weaker side has at most this.
    together: bool = False  # All teams plan at once (11).
    win_points: Annotated[int, Meta(ge=0, le=100)] = 0  # What a win is worth, in territories (13).
    fields: Fields = 1
    sides: Annotated[int, Meta(ge=2, le=6)] = 2  # How many teams one scored game can hold.
    taggers: Taggers | None = None  # On all fields together.
    phones: bool = True  # Without them, the teams take turns at the referee's tablet.
    count_tags: bool = False  # The gear keeps no score, so the referee's tablet counts tags.
    final: bool = False  # The last round is a Final (14).
    show_chances: bool = False  # The projector and the phones show each team's chance of winning.

    def __post_init__(self) -> None:
        scored = self.format is SCORED
        if scored and not self.together:
            raise ValueError("scored games need orders together")
        if scored and self.simple:
            raise ValueError("the simple version has no scored games")
        if self.final and not scored:
            raise ValueError("a Final needs scored games")

    @property
    def format(self) -> Format:
        return SCORED if self.game == "scored" else TOGETHER if self.together else TURNS

    @property
    def game_seconds(self) -> int | None:
        """How long a scored game lasts."""
        return round(self.bout_minutes * 60) if self.bout_minutes else None
