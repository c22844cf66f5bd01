"""Writes outlines and sea routes as short SVG path data."""

from collections.abc import Iterable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from tools.atlas.plan import RoutePlan
from tools.atlas.warp import Points

ASHORE = 2  # How far inland a route starts, so that it plainly belongs to its territory.


def outline_path(land: Shape) -> str:
    """Each ring as steps from its first point, which are rounded so that no error adds up."""
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(land)))
    return "".join(_ring(shapely.get_coordinates(ring)[:-1].round(1)) for ring in rings)


def route_path(route: RoutePlan, outlines: dict[str, Shape], width: float) -> str:
    one, other = (outlines[end].buffer(-ASHORE) for end in route.ends)
    spots = np.array(route.via or shapely.shortest_line(one, other).coords)
    spots[0], spots[-1] = _landing(one, spots[0]), _landing(other, spots[-1])
    if route.wraps:
        start, (_, y), end = spots
        return _arc(start, np.array([0, y]), route.bend) + _arc(
            np.array([width, y]), end, route.bend
        )
    return _arc(spots[0], spots[1], route.bend) if len(spots) == 2 else _spline(spots)


def _landing(land: Shape, spot: Points) -> Points:
    return shapely.get_coordinates(shapely.shortest_line(land.boundary, shapely.Point(spot)))[0]


def _arc(start: Points, end: Points, bend: float) -> str:
    dx, dy = end - start
    control = (start + end) / 2 + bend * np.array([dy, -dx])
    return f"M{_numbers(start)}Q{_numbers([*control, *end])}"


def _spline(spots: Points) -> str:
    """A smooth curve through the spots, heading at each from the one before to the one after."""
    headings = np.gradient(spots, axis=0)
    headings /= np.linalg.norm(headings, axis=1, keepdims=True)
    reach = np.linalg.norm(np.diff(spots, axis=0), axis=1, keepdims=True) / 3
    curves = [spots[:-1] + headings[:-1] * reach, spots[1:] - headings[1:] * reach, spots[1:]]
    return f"M{_numbers(spots[0])}C{_numbers(np.hstack(curves).flat)}"


def _ring(points: Points) -> str:
    return f"M{_numbers(points[0])}l{_numbers(np.diff(points, axis=0).flat)}z"


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join(f"{round(number, 1) + 0:g}" for number in numbers).replace(" -", "-")
