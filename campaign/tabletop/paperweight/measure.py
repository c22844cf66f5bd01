"""The ruler: gaps, arcs, and what is in the way."""

from collections.abc import Iterable, Sequence
from math import dist

import numpy as np
import shapely

from campaign.tabletop.caching import cache_per_thread
from campaign.tabletop.geometry import HAIR, Point, ahead, bearing, turn, within
from campaign.tabletop.paperweight.numbers import HEIGHT, LENGTHS, RADII, SLIT, WIDTH
from campaign.tabletop.paperweight.pieces import Figure, Obstacle, Terrain

Line = tuple[Point, Point]


def gap(one: Figure, other: Figure) -> float:
    """From base to base."""
    return dist(one.at, other.at) - one.radius - other.radius


def in_front(figure: Figure, point: Point) -> bool:
    return within(abs(turn(figure.facing, bearing(figure.at, point))), 90)


def on_table(at: Point, radius: float, left: float = 0, right: float = WIDTH) -> bool:
    x, y = at
    return all(within(radius, room) for room in (x - left, right - x, y, HEIGHT - y))


def outline(piece: Terrain) -> Obstacle:
    half = LENGTHS[piece.kind] / 2
    ends = ahead(piece.at, piece.heading, -half), ahead(piece.at, piece.heading, half)
    return Obstacle("wall" if piece.kind == "slit" else piece.kind, *ends, RADII[piece.kind])


def against_shots(piece: Terrain) -> list[Obstacle]:
    whole = outline(piece)
    if piece.kind != "slit":
        return [whole]
    jamb = SLIT / 2 + whole.radius
    return [
        Obstacle(whole.name, end, ahead(piece.at, piece.heading, way * jamb), whole.radius)
        for end, way in ((whole.start, -1), (whole.end, 1))
    ]


def wrecks(figures: Iterable[Figure]) -> list[Obstacle]:
    return [Obstacle("wreck", f.at, f.at, f.radius) for f in figures if f.fate == "wreck"]


def stops_steps(terrain: Iterable[Terrain], figures: Iterable[Figure]) -> tuple[Obstacle, ...]:
    return (*(outline(piece) for piece in terrain if piece.kind != "road"), *wrecks(figures))


def stops_shots(terrain: Iterable[Terrain], figures: Iterable[Figure]) -> tuple[Obstacle, ...]:
    solid = (piece for piece in terrain if piece.kind != "road")
    return (*(part for piece in solid for part in against_shots(piece)), *wrecks(figures))


def shapes(lines: Sequence[Line]) -> np.ndarray:
    """A line of no length is a point, as GEOS finds nothing near it otherwise."""
    ends = np.array(lines, dtype=float)
    made = np.asarray(shapely.linestrings(ends))
    still = (ends[:, 0] == ends[:, 1]).all(axis=1)
    made[still] = shapely.points(ends[still, 0])
    return made


@cache_per_thread
def indexed(obstacles: tuple[Obstacle, ...]) -> tuple[shapely.STRtree, np.ndarray]:
    tree = shapely.STRtree(shapes([(obstacle.start, obstacle.end) for obstacle in obstacles]))
    return tree, np.array([obstacle.radius for obstacle in obstacles])


def in_the_way(
    obstacles: tuple[Obstacle, ...], lines: Sequence[Line], radius: float = 0
) -> list[Obstacle | None]:
    """For each line, something that a base of this radius would run into. It may graze."""
    found: list[Obstacle | None] = [None] * len(lines)
    if not (obstacles and lines):
        return found
    (tree, radii), ways = indexed(obstacles), shapes(lines)
    way, near = tree.query(ways, predicate="dwithin", distance=radius + radii.max())
    hit = shapely.distance(ways[way], tree.geometries[near]) < radius + radii[near] - HAIR
    for line, obstacle in zip(way[hit].tolist(), near[hit].tolist(), strict=True):
        found[line] = obstacles[obstacle]
    return found


def underfoot(figures: Iterable[Figure], figure: Figure, at: Point) -> Figure | None:
    """Another figure whose base this one's would overlap there."""
    for other in figures:
        near = dist(other.at, at) < other.radius + figure.radius - HAIR
        if near and other.standing and other.id != figure.id:
            return other
    return None
