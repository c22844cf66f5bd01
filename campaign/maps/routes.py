"""Tells which shapes touch, and draws a route for each border whose two sides do not."""

import numpy as np
import shapely
from numpy.typing import NDArray

from campaign.maps.chart import Chart, Route
from campaign.maps.land import Pairs
from campaign.maps.paths import Points, Shapes, numbers

TOLERANCE = (
    0.012  # As a share of a territory's width: about 25 m for a district that is 2 km across.
)
BENDS = np.array([0.16, -0.16, 0.32, -0.32, 0.55, -0.55])  # The gentlest first.
ALONG = np.linspace(0, 1, 9)[:, None]


def tolerances(shapes: Shapes) -> Points:
    return np.asarray(TOLERANCE * np.sqrt(shapely.area(shapes)))


def near_pairs(shapes: Shapes) -> Pairs:
    """Each pair that comes within tolerance, with the lower position first."""
    pairs = shapely.STRtree(shapes).query(shapes, "dwithin", tolerances(shapes)).T
    return np.unique(np.sort(pairs[pairs[:, 0] != pairs[:, 1]], axis=1), axis=0)


def touching(shapes: Shapes, pairs: Pairs, corner: float = 6) -> NDArray[np.bool_]:
    """Whether each pair runs side by side for more than a corner, counted in tolerances."""
    tolerance = tolerances(shapes)
    a, b = pairs.T
    a, b = np.where(tolerance[a] <= tolerance[b], (a, b), (b, a))
    halos = np.empty(len(shapes), dtype=object)
    used = np.unique(a)
    plain = shapely.simplify(shapes, tolerance / 4, preserve_topology=False)
    halos[used] = shapely.buffer(plain[used], tolerance[used], quad_segs=1)
    shared = shapely.length(shapely.intersection(halos[a], shapely.boundary(plain)[b]))
    return np.asarray(shared > corner * tolerance[a])


def routes_for(
    chart: Chart, shapes: Shapes, pairs: list[tuple[int, int]], spacing: float
) -> list[Route]:
    anchors = np.array([(t.x, t.y) for t in chart.territories], dtype=float)
    shapely.prepare(shapes)
    tree = shapely.STRtree(shapes)
    routes = []
    for a, b in pairs:
        if chart.territories[b].id not in chart.territories[a].neighbors:
            a, b = b, a  # A one-way route runs the way that units do.
        across = abs(anchors[a, 0] - anchors[b, 0])
        if across > max(0.65 * chart.width, 6 * spacing):
            path = _wrapped_path(shapes[[a, b]], anchors[[a, b]], chart.width)
        else:
            ends = _landings(shapes[[a, b]], anchors[[a, b]], spacing)
            path = _curve(ends, tree, (a, b), np.array([chart.width, chart.height]))
        routes.append(Route((chart.territories[a].id, chart.territories[b].id), path))
    return routes


def _landings(shapes: Shapes, anchors: Points, spacing: float) -> Points:
    """Where a route starts and ends: a little inland of the shores that face each other."""
    direct = shapely.LineString(anchors)
    shores = shapely.get_coordinates(shapely.shortest_line(*shapes))
    if np.hypot(*(shores[0] - shores[1])) > 0.6 * direct.length or not shapes[0].disjoint(
        shapes[1]
    ):
        shores = shapely.get_coordinates(
            shapely.shortest_line(shapes, shapely.points(anchors[::-1]))
        )
        shores = shores[::2]
    inland = anchors - shores
    depth = np.maximum(np.hypot(*inland.T), 1e-9)[:, None]
    landings = shores + inland * np.minimum(0.4, 0.14 * spacing / depth)
    return np.where(shapely.contains_xy(shapes, *landings.T)[:, None], landings, shores)


def _curve(ends: Points, tree: shapely.STRtree, pair: tuple[int, int], size: Points) -> str:
    """Of a few arcs, the one that stays on the map and passes over least of others' land."""
    start, end = ends
    sideways = (end - start)[::-1] * [1, -1]
    controls = ((start + end) / 2 + BENDS[:, None] * sideways)[:, None]
    arcs = (1 - ALONG) ** 2 * start + 2 * ALONG * (1 - ALONG) * controls + ALONG**2 * end
    spots, owners = tree.query(shapely.points(arcs.reshape(-1, 2)), "intersects")
    over_others = spots[(owners != pair[0]) & (owners != pair[1])] // len(ALONG)
    off_map = ((arcs < 0) | (arcs > size)).any(axis=(1, 2))
    cost = np.bincount(over_others, minlength=len(BENDS)) + 5 * abs(BENDS) + 20 * off_map
    return f"M{numbers(start)}Q{numbers(np.array([controls[cost.argmin(), 0], end]))}"


def _wrapped_path(shapes: Shapes, anchors: Points, width: float) -> str:
    """Off one side of the map and on at the other, as from Alaska to Kamchatka."""
    sides = (0, width) if anchors[0, 0] < anchors[1, 0] else (width, 0)
    exits = np.array([(side, anchors[:, 1].mean()) for side in sides], dtype=float)
    shores = shapely.get_coordinates(shapely.shortest_line(shapes, shapely.points(exits)))[::2]
    start, end = shores + (anchors - shores) * 0.3
    out = np.array([((start[0] + exits[0, 0]) / 2, exits[0, 1]), exits[0]])
    back = np.array([((end[0] + exits[1, 0]) / 2, exits[1, 1]), end])
    return f"M{numbers(start)}Q{numbers(out)}M{numbers(exits[1])}Q{numbers(back)}"
