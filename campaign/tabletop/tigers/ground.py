"""Cover, lines of sight, and room to stand."""

from collections.abc import Iterable
from math import dist

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from campaign.tabletop.caching import cache_per_thread
from campaign.tabletop.geometry import Point, ahead, bearing, within
from campaign.tabletop.tigers import numbers as n
from campaign.tabletop.tigers.position import Cover, Field, Formation

Covers = tuple[Cover, ...]
EDGE = n.BASE / 2  # A piece's centre keeps this far from the table's edge.
SAFELY = 0.25  # How far inside a region to aim, so that rounding does not leave a piece outside.
BACK_OFF = 0.5
HORIZON = 2000


@cache_per_thread
def shapes(covers: Covers) -> NDArray[np.object_]:
    found = np.array([shapely.Polygon(cover.corners) for cover in covers], dtype=object)
    shapely.prepare(found)
    return found


def sheltering(covers: Covers, at: Point) -> NDArray[np.bool_]:
    return np.asarray(shapely.intersects_xy(shapes(covers), *at), dtype=bool)


def in_cover(field: Field, at: Point) -> bool:
    return bool(sheltering(field.cover, at).any())


def in_sight(field: Field, start: Point, end: Point) -> bool:
    """Cover blocks a shot that passes wholly through it, but not one into it or out of it."""
    crossed = shapely.intersects(shapes(field.cover), shapely.linestrings([start, end]))
    if not crossed.any():
        return True
    return not (crossed & ~sheltering(field.cover, start) & ~sheltering(field.cover, end)).any()


@cache_per_thread
def firing_zone(covers: Covers, target: Point, reach: float) -> BaseGeometry:
    """Everywhere that has the target in range and in sight."""
    screens = shapes(covers)[~sheltering(covers, target)]
    table = shapely.box(EDGE, EDGE, n.WIDTH - EDGE, n.DEPTH - EDGE)
    zone: BaseGeometry = shapely.Point(target).buffer(reach, quad_segs=8).intersection(table)
    for screen in screens[shapely.intersects(screens, zone)]:
        near = shapely.get_coordinates(screen)
        far = target + HORIZON * (near - target) / np.hypot(*(near - target).T)[:, None]
        shadow = shapely.convex_hull(shapely.linestrings([*near, *far]))
        zone = zone.difference(shadow.difference(screen))
    return zone.buffer(-SAFELY, join_style="mitre")


def nearest_in(regions: Iterable[BaseGeometry], at: Point) -> Point | None:
    here = shapely.Point(at)
    ways = [shapely.shortest_line(here, region) for region in regions if not region.is_empty]
    if not ways:
        return None
    x, y = min(ways, key=lambda way: way.length).coords[-1]
    return x, y


def spots_in_cover(field: Field, at: Point) -> list[Point]:
    """The nearest point well inside each cover but the one that it is in, nearest first."""
    others = shapes(field.cover)[~sheltering(field.cover, at)]
    spots = (nearest_in([shape.buffer(-EDGE, join_style="mitre")], at) for shape in others)
    return sorted(filter(None, spots), key=lambda spot: dist(at, spot))


def shifted(formation: Formation, to: Point) -> Formation:
    """The formation in the same order, with its centre there."""
    dx, dy = (new - old for new, old in zip(to, formation.at, strict=True))
    pieces = (replace(p, at=rounded((p.at[0] + dx, p.at[1] + dy))) for p in formation.pieces)
    return replace(formation, pieces=tuple(pieces))


def rounded(at: Point) -> Point:
    return round(at[0], 2), round(at[1], 2)


def on_table(formation: Formation, to: Point) -> Point:
    """The nearest place to that one which keeps all its pieces on the table."""

    def along(axis: int, side: float) -> float:
        offsets = [piece.at[axis] - centre[axis] for piece in formation.pieces]
        return min(max(to[axis], EDGE - min(offsets)), side - EDGE - max(offsets))

    centre = formation.at
    return along(0, n.WIDTH), along(1, n.DEPTH)


def has_room(field: Field, formation: Formation) -> bool:
    others = [p.at for f in field.formations if f.id != formation.id for p in f.pieces]
    return all(within(n.BASE, dist(p.at, other)) for p in formation.pieces for other in others)


def marched(field: Field, formation: Formation, to: Point, allowance: float) -> Formation:
    """As far towards that point as the allowance goes, stopping short of others and of the edge."""
    start, to = formation.at, on_table(formation, to)
    length = min(dist(start, to), allowance)
    while length > 0:
        if has_room(field, there := shifted(formation, ahead(start, bearing(start, to), length))):
            return there
        length -= BACK_OFF
    return formation


def squeezed_in(field: Field, formation: Formation, near: Point) -> Formation:
    """At that point, or as near it as there is room."""
    grid = ((near[0] + x, near[1] + y) for x in range(-48, 49, 2) for y in range(-36, 37, 2))
    for spot in sorted(grid, key=lambda spot: dist(spot, near)):
        if has_room(field, there := shifted(formation, on_table(formation, spot))):
            return there
    return shifted(formation, on_table(formation, near))
