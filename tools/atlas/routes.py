"""Writes sea routes as SVG path data."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from campaign.maps.paths import Points, numbers
from tools.atlas.plan import RoutePlan

ASHORE = 2  # How far inland a route starts, so that it plainly belongs to its territory.


def route_path(route: RoutePlan, outlines: dict[str, Shape], width: float) -> str:
    one, other = (outlines[end].buffer(-ASHORE) for end in route.ends)
    spots = np.array(route.via)
    spots[0], spots[-1] = _landing(one, spots[0]), _landing(other, spots[-1])
    if route.wraps:
        start, (_, y), end = spots
        left, right = np.array([[0, y], [width, y]])
        return _arc(start, left, route.bend) + _arc(right, end, route.bend)
    return _arc(spots[0], spots[1], route.bend) if len(spots) == 2 else _spline(spots)


def _landing(land: Shape, spot: Points) -> Points:
    return np.array(shapely.shortest_line(land.boundary, shapely.Point(spot)).coords[0])


def _arc(start: Points, end: Points, bend: float) -> str:
    dx, dy = end - start
    control = (start + end) / 2 + bend * np.array([dy, -dx])
    return f"M{numbers(start)}Q{numbers(np.array([control, end]))}"


def _spline(spots: Points) -> str:
    """A smooth curve through the spots, heading at each from the one before to the one after."""
    headings = np.gradient(spots, axis=0)
    headings /= np.linalg.norm(headings, axis=1, keepdims=True)
    reach = np.linalg.norm(np.diff(spots, axis=0), axis=1, keepdims=True) / 3
    curves = [spots[:-1] + headings[:-1] * reach, spots[1:] - headings[1:] * reach, spots[1:]]
    return f"M{numbers(spots[0])}C{numbers(np.hstack(curves))}"
