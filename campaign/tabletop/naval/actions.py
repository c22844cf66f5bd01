"""What people send: the options that open a game, a captain's actions and the referee's ruling."""

from typing import Annotated, Literal

from msgspec import Meta

from campaign.rules.terms import Color, Strict
from campaign.tabletop.geometry import Heading, Point
from campaign.tabletop.naval import numbers as n

ShipId = Annotated[int, Meta(ge=0, lt=2 * n.MAX_SHIPS)]
Handicap = Annotated[int, Meta(ge=0, le=3)]


class HouseRules(Strict, frozen=True):
    fire: Literal["blind", "range"] = "blind"
    jamming: bool = False
    ramming: bool = False
    half_fleets: bool = False
    cripples_first: bool = False
    turns: Annotated[int, Meta(ge=1, le=n.MAX_TURNS)] = n.TURNS
    handicaps: dict[Color, Handicap] = {}


class NavalOptions(HouseRules, frozen=True):
    players: Annotated[int, Meta(ge=1, le=4)] = 2
    scenario: n.ScenarioName = "small"
    fleets: Annotated[
        tuple[n.Fleet, n.Fleet] | None,
        Meta(description="In place of the scenario's: how many of each class, for each side."),
    ] = None
    classes: Annotated[tuple[n.ShipClass, ...], Meta(min_length=1, max_length=8)] = n.CLASSES


class Berth(Strict, frozen=True):
    ship: ShipId
    at: Point
    heading: Heading


class Launch(Strict, frozen=True):
    ship: ShipId
    heading: Heading


class Course(Strict, frozen=True):
    ship: ShipId
    turn: Annotated[Heading, Meta(description="Degrees to starboard, before the run.")]
    run: Annotated[float, Meta(ge=-100, le=100, description="Inches ahead; astern is negative.")]


class PlaceFleet(Strict, frozen=True, tag="place"):
    berths: Annotated[tuple[Berth, ...], Meta(max_length=n.MAX_SHIPS)]


class Broadside(Strict, frozen=True, kw_only=True):
    ship: ShipId
    double: Annotated[bool, Meta(description="Each dot stands for two shells.")] = False


class FireBlind(Broadside, frozen=True, tag="fire"):
    dots: Annotated[tuple[Point, ...], Meta(max_length=n.MAX_TURRETS * n.MAX_GUNS)]


class FireByRange(Broadside, frozen=True, tag="range"):
    target: ShipId
    quarters: Annotated[int, Meta(ge=1, le=n.MAX_QUARTERS)]
    ladder: Annotated[float, Meta(ge=0, le=1, description="Inches between shells.")] = n.LADDERS[1]


class LayTorpedoes(Strict, frozen=True, tag="lay"):
    torpedoes: Annotated[tuple[Launch, ...], Meta(max_length=n.MAX_SHIPS * n.MAX_TORPEDOES)] = ()


class Sail(Strict, frozen=True, tag="sail"):
    courses: Annotated[tuple[Course, ...], Meta(min_length=1, max_length=n.MAX_SHIPS)]


NavalAction = PlaceFleet | FireBlind | FireByRange | LayTorpedoes | Sail


class AllowReturn(Strict, frozen=True):
    """The referee lets a ship that fled come back, at the start of the next turn."""

    ship: ShipId
