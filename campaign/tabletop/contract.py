"""All that a table game is to the rest of the product. A side's seat is its team's colour."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, TypeVar

from msgspec import Raw, Struct

from campaign.rules.state import Outcome
from campaign.rules.terms import Color, Strict

P = TypeVar("P")  # A position: all that the game remembers, secrets included.
V = TypeVar("V")  # A position as one onlooker may know it.

Onlooker = Color | Literal["public", "replay"]  # A replay comes after the end, and lifts the fog.

GAVE_UP = "The loser gave up."
STOPPED = "The game was ended early."
CALLED_OFF = "This game was called off, and counts for nothing."


class Force(Struct, frozen=True):
    team: Color
    strength: int  # One player of strength is one piece.
    computer: bool
    carried_over: Raw | None = None  # What this team's last outcome in this game left for the next.


class Forces(Struct, frozen=True):
    """What goes into a campaign's bout."""

    attacker: Force
    defender: Force
    hold: bool  # The defender is Defending, and wins by lasting to the turn limit.


class TakeBack(Strict, frozen=True, tag="take_back"):
    """Undo the last move. The frame carries it out, for any game that lists it as an action."""


class Note(Struct, frozen=True):
    """A line for the log, in which "{red}" stands for that team's name."""

    text: str
    team: Color | None = None
    secret: bool = False


@dataclass(frozen=True)
class Game(Generic[P, V]):
    """Pure functions over frozen msgspec types. What cannot be done raises a Refusal."""

    title: str
    blurb: str
    credit: str
    # The types that are stored, checked and described in the schema.
    position: type[P]
    view: type[V]
    options: Any  # A Struct whose fields all have defaults.
    action: Any  # A union of Structs, tagged by "type".
    catalogue: Any  # A value that set-up screens offer from: scenarios, presets, numbers.

    on_its_own: Callable[[Any, Random], P]  # From its options.
    as_a_bout: Callable[[Forces, Random], P]
    seats: Callable[[P], tuple[Color, ...]]
    asked: Callable[[P], tuple[Color, ...]]  # Never empty until there is an outcome.
    act: Callable[[P, Color, Any, Random], tuple[P, list[Note]]]  # Only an asked seat acts.
    see: Callable[[P, Onlooker], V]
    outcome: Callable[[P], Outcome | None]
    explain: Callable[[P], str]  # Why it ended as it did, in words that suit every seat.
    # Ends a game on its own early: that seat gives up, or with None it is judged as it stands.
    stop: Callable[[P, Color | None], P]
    # The computer knows only what its seat sees.
    play_well: Callable[[V, Color, Random], Any]
    play_at_random: Callable[[V, Color, Random], Any]
    # What only the referee may decide, in a game that has any such thing: its type, and its effect.
    ruling: Any = None
    rule: Callable[[P, Any], tuple[P, list[Note]]] | None = None
    # In a solo game, the name of the last seat. The rules play it, so it is never asked.
    opponent: str = ""
    # Whether there is anything to judge yet. A result that must stand needs that.
    begun: Callable[[P], bool] = lambda position: True
    # The actions that TakeBack undoes, for as long as `revocable` holds. They must use no chance.
    moves: tuple[type, ...] = ()
    revocable: Callable[[P], bool] = lambda position: False
