"""All that is on the paper. Ships keep their places, and the sheet slides along under them."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from campaign.rules.refusal import Refusal
from campaign.rules.terms import Color
from campaign.tabletop.geometry import Point, ahead, within
from campaign.tabletop.naval import numbers as n
from campaign.tabletop.naval.actions import HouseRules

Task = Literal["place", "fire", "lay", "sail"]
Fall = Literal["splash", "near", "hit", "turret", "jam"]


class Ship(Struct, frozen=True):
    id: int
    name: str
    kind: n.ShipClass
    side: int  # 0 starts at the foot of the sheet, and in a bout is the attacker.
    captain: Color
    at: Point
    heading: float
    torpedoes: int
    silent: tuple[int | None, ...]  # For each turret, the last turn that it is jammed; None: lost.
    notch: n.Notch = "half"
    damage: str = ""  # The filled boxes: X for a shell, T for a torpedo, R for a ram.
    shells: int = 0  # This turn's broadside, counted before anyone fires.
    done: bool = False  # With the task in hand.
    fate: Literal["afloat", "sunk", "fled", "returning"] = "afloat"
    wake: tuple[Point, ...] = ()

    def __str__(self) -> str:
        return f"{self.name} of {{{self.captain}}}"

    @property
    def bow(self) -> Point:
        return ahead(self.at, self.heading, self.kind.length / 2)

    @property
    def points(self) -> int:
        return self.kind.points - len(self.damage)

    @property
    def crippled(self) -> bool:
        return self.points * 2 <= self.kind.points

    def guns(self, turn: int) -> int:
        return self.kind.guns * sum(until is not None and until < turn for until in self.silent)

    def hurt(self, mark: str, points: int) -> "Ship":
        return replace(self, damage=(self.damage + mark * points)[: self.kind.points])


class Dot(Struct, frozen=True):
    at: Point
    fall: Fall
    shells: int


class Salvo(Struct, frozen=True):
    ship: int
    turn: int
    gun: Point
    dots: tuple[Dot, ...]


class Torpedo(Struct, frozen=True):
    ship: int
    start: Point
    at: Point
    heading: float
    runs: int = 0
    end: Literal["hit", "spent"] | None = None  # Its track stays on the paper for one more turn.


class Stage(Struct, frozen=True):
    """A part of a turn: who does what, and with how much of the fleet."""

    task: Task
    sides: tuple[int, ...]
    share: Literal["all", "half", "cripples"] = "all"


class Position(Struct, frozen=True):
    rules: HouseRules
    sides: tuple[tuple[Color, ...], tuple[Color, ...]]
    ships: tuple[Ship, ...]
    stages: tuple[Stage, ...]  # What is left of this turn; none once the game is over.
    sheet: int = 0  # Drawn at random, so that a screen can tell this game from the last.
    bout: Literal["open", "hold"] | None = None
    turn: int = 0
    corner: Point = (0.0, 0.0)  # The sheet's top left.
    salvos: tuple[Salvo, ...] = ()
    torpedoes: tuple[Torpedo, ...] = ()
    news: tuple[str, ...] = ()  # Gathered during one action. All of it is public.
    latest: tuple[str, ...] = ()  # The news of the last few actions.
    stopped: bool = False  # It was ended early.
    gave_up: int | None = None  # The side that did.

    @property
    def afloat(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.fate == "afloat"]

    def ship(self, id: int) -> Ship:
        if id >= len(self.ships):
            raise Refusal(f"There is no ship {id}.")
        return self.ships[id]

    def put(self, ships: Iterable[Ship]) -> "Position":
        changed = {ship.id: ship for ship in ships}
        return replace(self, ships=tuple(changed.get(ship.id, ship) for ship in self.ships))

    def tell(self, *news: str) -> "Position":
        return replace(self, news=self.news + news)

    def sink(self) -> "Position":
        """Send down every ship whose boxes are full."""
        lost = [replace(ship, fate="sunk") for ship in self.afloat if not ship.points]
        return self.put(lost).tell(*(f"{ship} sinks." for ship in lost))


def on_sheet(corner: Point, at: Point) -> bool:
    return all(
        within(abs(at[i] - corner[i] - size / 2), size / 2) for i, size in enumerate(n.SHEET)
    )


def tidy(at: Point) -> Point:
    """Far finer than a pencil, and a third as long to store."""
    return round(float(at[0]), 4), round(float(at[1]), 4)


def counted(count: int, thing: str, plural: str = "s") -> str:
    return f"{count} {thing}{plural * (count != 1)}"
