"""A plan is what we decide about a map: the game's facts, and how the globe is bent to fit them."""

from pathlib import Path

import msgspec
from msgspec import Struct

PLANS = Path(__file__).parent / "plans"

Spot = tuple[float, float]


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a plan, in which a misspelt key is an error."""


class Claim(Part, frozen=True):
    """The piece of some regions that lies within a ring. It outranks whoever has the regions."""

    regions: str
    within: str  # "longitude latitude, longitude latitude, …"


class TerritoryPlan(Part, frozen=True):
    name: str  # With | where the label breaks.
    continent: str
    regions: str = ""  # Natural Earth's codes of countries and states.
    claims: tuple[Claim, ...] = ()
    borders: str = ""  # Neighbours by land; each border is listed from one side.
    swell: float = 0  # How far to push out a coast that is too thin to see.
    units: Spot | None = None  # Where the roomiest spot is not the best one.
    label: Spot | None = None


class ContinentPlan(Part, frozen=True):
    name: str
    bonus: int
    color: str
    label: Spot


class Sheet(Part, frozen=True):
    """Land that is bent as one. An island on a sheet of its own can grow and move out to sea."""

    territories: str
    window: tuple[float, float, float, float]  # West, south, east, north: the rest is left out.
    pins: tuple[tuple[float, float, float, float], ...]  # Longitude and latitude, to x and y.
    scenery: bool = False  # Whether to draw the land in the window that is in no territory.


class RoutePlan(Part, frozen=True):
    ends: tuple[str, str]
    via: tuple[Spot, ...]  # From the first end to the second. The outer two move to the shore.
    bend: float = 0.15  # Of a route with two spots, as a share of its length, to the left.
    wraps: bool = False  # Leaves by the left edge and comes back by the right.


class Plan(Part, frozen=True):
    name: str
    width: float
    height: float
    continents: dict[str, ContinentPlan]
    territories: dict[str, TerritoryPlan]
    sheets: tuple[Sheet, ...]
    routes: tuple[RoutePlan, ...]
    left_out: tuple[Claim, ...] = ()  # Land of the territories' regions that is not in play.
    centre: Spot | None = None  # Of a stereographic projection; Miller's is used without it.
    smallest_island: float = 45  # In square units of the map.

    @property
    def land_borders(self) -> set[frozenset[str]]:
        return {
            frozenset((one, other))
            for one, territory in self.territories.items()
            for other in territory.borders.split()
        }

    def neighbors(self, territory: str) -> tuple[str, ...]:
        borders = self.land_borders | {frozenset(route.ends) for route in self.routes}
        return tuple(sorted(t for t in self.territories if {territory, t} in borders))


def read_plan(path: Path) -> Plan:
    return msgspec.toml.decode(path.read_bytes(), type=Plan)
