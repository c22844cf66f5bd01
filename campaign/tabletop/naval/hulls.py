"""How a ship is drawn. The screens draw the same outline that the server judges."""

import math
from collections.abc import Iterable
from functools import lru_cache

import shapely
from msgspec import Struct
from shapely import Polygon

from campaign.tabletop.caching import cache_per_thread
from campaign.tabletop.geometry import Point, within
from campaign.tabletop.naval.position import Ship

# The starboard side from bow to stern, as shares of the beam and the length. It is convex.
SIDE = (0.22, -0.38), (0.41, -0.22), (0.5, -0.04), (0.5, 0.22), (0.4, 0.39), (0.22, 0.48)
TURRETS = (), (-0.2,), (-0.2, 0.3), (-0.26, -0.1, 0.32), (-0.26, -0.1, 0.22, 0.37)
FUNNEL = 0.09


class Drawing(Struct, frozen=True):
    """A ship about its own middle, with the bow up."""

    outline: tuple[Point, ...]
    turrets: tuple[Point, ...]
    radius: float
    funnel: Point


@lru_cache(maxsize=64)
def drawn(length: float, turrets: int) -> Drawing:
    beam = 0.1 + 0.28 * length  # Thick-bodied, to make hits easier.
    side = [(round(x * beam, 4), round(y * length, 4)) for x, y in SIDE]
    outline = (0, -length / 2), *side, (0, length / 2), *((-x, y) for x, y in reversed(side))
    mounts = tuple((0.0, y * length) for y in TURRETS[turrets])
    return Drawing(outline, mounts, 0.07 * length, (0, FUNNEL * length))


def drawing(ship: Ship) -> Drawing:
    return drawn(ship.kind.length, ship.kind.turrets)


def on_paper(ship: Ship, points: Iterable[Point]) -> list[Point]:
    return placed(ship.at, ship.heading, points)


def placed(at: Point, heading: float, points: Iterable[Point]) -> list[Point]:
    (east, south), angle = at, math.radians(heading)
    cos, sin = math.cos(angle), math.sin(angle)
    return [(east + x * cos - y * sin, south + x * sin + y * cos) for x, y in points]


def funnel(ship: Ship) -> Point:
    return on_paper(ship, [drawing(ship).funnel])[0]


def hull(ship: Ship) -> Polygon:
    return hull_at(ship.at, ship.heading, ship.kind.length)


@cache_per_thread
def hull_at(at: Point, heading: float, length: float) -> Polygon:
    return shapely.polygons(placed(at, heading, drawn(length, 0).outline))


def amidships(ship: Ship, at: Point) -> bool:
    """In the middle half of the ship's length."""
    angle = math.radians(ship.heading)
    along = (at[0] - ship.at[0]) * math.sin(angle) - (at[1] - ship.at[1]) * math.cos(angle)
    return within(abs(along), ship.kind.length / 4)


def near(at: Point, reach: float, ships: Iterable[Ship]) -> list[Ship]:
    """The ships that might come within this reach of a point: a cheap test before an exact one."""
    return [ship for ship in ships if math.dist(at, ship.at) <= reach + ship.kind.length * 0.51]


def fouled(ship: Ship, ships: Iterable[Ship]) -> Ship | None:
    """Another ship that this one's hull touches."""
    others = [
        other for other in near(ship.at, ship.kind.length * 0.51, ships) if other.id != ship.id
    ]
    own = hull(ship) if others else None
    return next((other for other in others if hull(other).intersects(own)), None)
