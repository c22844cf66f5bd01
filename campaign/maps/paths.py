"""Between SVG path data and shapes."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from campaign.maps.pathdata import commands

Points = NDArray[np.float64]  # One row of x and y for each.
Shapes = NDArray[Any]  # Geometries, for shapely's functions on whole arrays.
MOST_CORNERS = 3000


def path_of(shape: BaseGeometry) -> str:
    parts = (part for part in getattr(shape, "geoms", [shape]) if part.area)
    rings = (ring for part in parts for ring in (part.exterior, *part.interiors))
    return "".join(_ring_path(shapely.get_coordinates(ring)[:-1]) for ring in rings)


def _ring_path(ring: Points) -> str:
    # Rounded before they are subtracted, so that neighbours agree on every shared point.
    tenths = np.rint(ring * 10)
    moves = np.diff(tenths, axis=0)
    moves = moves[moves.any(axis=1)]
    return f"M{numbers(tenths[0] / 10)}l{numbers(moves / 10)}z" if len(moves) > 1 else ""


def numbers(points: Points) -> str:
    text = "%.1f " * points.size % tuple(points.ravel().tolist())
    return text.replace(".0 ", " ").replace(" -", "-").rstrip()


def shape_of(path: str) -> BaseGeometry:
    """The area inside a path, by the even-odd rule."""
    shape: BaseGeometry = shapely.Polygon()
    for ring in _rings(path):
        if len(ring) > 2:
            piece = made_valid(shapely.Polygon(thinned(_coordinates(ring))))
            shape = piece if shape.is_empty else shape.symmetric_difference(piece)
    return shape


def lines_of(path: str) -> list[shapely.LineString]:
    return [shapely.LineString(_coordinates(ring)) for ring in _rings(path) if len(ring) > 1]


def _coordinates(ring: list[complex]) -> Points:
    return np.array(ring).view(np.float64).reshape(-1, 2)


def thinned(ring: Points) -> Points:
    """A ring of at most MOST_CORNERS, with one point for each run that stays in one small square.

    GEOS simplifies by recursion, and a long enough zigzag would overflow its stack.
    """
    square = max(np.ptp(ring, axis=0).max(), 1e-9) / 20_000
    while len(ring) > MOST_CORNERS:
        moves = np.diff((ring - ring.min(axis=0)) // square, axis=0).any(axis=1)
        ring, square = ring[np.append(True, moves)], square * 1.5
    return np.resize(ring, (max(len(ring), 3), 2))


def made_valid(shape: BaseGeometry) -> BaseGeometry:
    """A valid area, with no stray lines, from one that may cross itself."""
    if shape.is_valid:
        return shape
    return shapely.make_valid(shape, method="structure", keep_collapsed=False)


def _rings(path: str) -> Iterator[list[complex]]:
    ring = [0j]
    for letter, values in commands(path):
        points = list(_points(letter, values, ring[-1]))
        if letter in "Mm":
            yield ring
            ring = points
        elif letter in "Zz":
            yield ring
            ring = ring[:1]
        elif letter in "CcQq":
            ring.extend(_along([ring[-1], *points], part / 4) for part in (1, 2, 3, 4))
        else:  # Arcs and smooth curves count as their chords.
            ring.append(points[-1])
    yield ring


def _points(letter: str, values: list[float], here: complex) -> Iterable[complex]:
    origin = here if letter.islower() else 0j
    if letter in "Hh":
        return [complex(origin.real + values[0], here.imag)]
    if letter in "Vv":
        return [complex(here.real, origin.imag + values[0])]
    pairs = values[len(values) % 2 :]
    return (origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=True))


def _along(curve: list[complex], part: float) -> complex:
    while len(curve) > 1:
        curve = [a + (b - a) * part for a, b in pairwise(curve)]
    return curve[0]
