"""Completes a chart: outlines where it has none, routes, and the look of its continents."""

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from campaign.maps.chart import Chart, Territory
from campaign.maps.continents import colored_and_labelled
from campaign.maps.flaws import steps
from campaign.maps.land import Pairs, grow
from campaign.maps.layout import LEAST_SPACING, framed, spacing_of, spread
from campaign.maps.paths import Points, Shapes, path_of, shape_of
from campaign.maps.routes import near_pairs, routes_for, tolerances, touching


def draw(chart: Chart) -> Chart:
    """The same game, ready to show. The chart must pass `check.fault`.

    A territory with an outline keeps it, and one without is given a shape in the free space.
    A kept outline is cut only round a new point on its land, and where a border has been removed.
    A point moves only to get off another point or off the edge of the map.
    """
    if not chart.territories:
        return replace(chart, routes=())
    points, borders = _points(chart), borders_of(chart)
    size = np.array([chart.width, chart.height], dtype=float)
    spacing = _spacing(points, size)
    shapes = np.array([shape_of(territory.outline) for territory in chart.territories])
    loose = shapely.is_empty(shapes)
    changed = loose
    if loose.any():
        points = spread(points, loose, spacing, size)
        continents = np.array([territory.continent for territory in chart.territories])
        grown = grow(points, borders, continents, spacing, size)
        if loose.all():
            shapes, chart = grown, replace(chart, grown=True)
        else:
            changed = _fit_in(shapes, grown, points, borders, spacing)
    if not loose.all():
        changed = changed | _separate_non_neighbors(shapes, points, borders)
    territories = tuple(
        _redrawn(territory, points[i], shapes[i]) if changed[i] else territory
        for i, territory in enumerate(chart.territories)
    )
    apart = borders[~touching(shapes, borders)]
    return with_routes_and_labels(replace(chart, territories=territories), shapes, apart, changed)


def redraw(chart: Chart) -> Chart:
    """Draws every territory afresh from its point."""
    bare = tuple(replace(territory, outline="", label=None) for territory in chart.territories)
    continents = tuple(replace(continent, x=0, y=0) for continent in chart.continents)
    return draw(replace(chart, territories=bare, continents=continents, routes=(), scenery=""))


def laid_out(chart: Chart) -> Chart:
    """Draws a chart that has no size yet, and whose points may be missing (NaN)."""
    points, width, height = framed(_points(chart), steps(chart).to_undirected())
    territories = tuple(
        replace(territory, x=x, y=y)
        for territory, (x, y) in zip(chart.territories, points.tolist(), strict=True)
    )
    return draw(replace(chart, territories=territories, width=width, height=height))


def with_routes_and_labels(
    chart: Chart, shapes: Shapes, apart: Pairs, changed: NDArray[np.bool_]
) -> Chart:
    """Adds routes between the pairs that lie apart, keeping those whose ends have not changed."""
    spacing = _spacing(_points(chart), np.array([chart.width, chart.height]))
    ids = [territory.id for territory in chart.territories]
    pairs = {frozenset((ids[a], ids[b])): (a, b) for a, b in apart.tolist()}
    unchanged = {ends for ends, (a, b) in pairs.items() if not changed[a] and not changed[b]}
    kept = [route for route in chart.routes if frozenset(route.ends) in unchanged]
    drawn = {frozenset(route.ends) for route in kept}
    missing = [pair for ends, pair in pairs.items() if ends not in drawn]
    chart = replace(chart, routes=(*kept, *routes_for(chart, shapes, missing, spacing)))
    return replace(
        chart, continents=colored_and_labelled(chart, shapes, borders_of(chart), spacing)
    )


def borders_of(chart: Chart) -> Pairs:
    """Each border once, whichever way it runs, with the lower position first."""
    pairs = sorted({(min(step), max(step)) for step in steps(chart).edges})
    return np.array(pairs, dtype=np.intp).reshape(-1, 2)


def _points(chart: Chart) -> Points:
    return np.array([(territory.x, territory.y) for territory in chart.territories], dtype=float)


def _spacing(points: Points, size: Points) -> float:
    roomiest = min(np.sqrt(size.prod() / len(points)), size.min() / 2.5)
    return float(min(max(spacing_of(points), LEAST_SPACING, size.max() / 500), roomiest))


def _redrawn(territory: Territory, point: Points, shape: BaseGeometry) -> Territory:
    x, y = point.tolist()
    return replace(territory, x=x, y=y, outline=path_of(shape), label=None)


def _fit_in(
    shapes: Shapes, grown: Shapes, points: Points, borders: Pairs, spacing: float
) -> NDArray[np.bool_]:
    """Puts new shapes in the gaps among those that are kept, and tells which have changed."""
    loose = shapely.is_empty(shapes)
    changed = loose.copy()
    for i in np.flatnonzero(loose):
        point = shapely.Point(points[i])
        neighbors = np.isin(np.arange(len(shapes)), borders[(borders == i).any(axis=1)])
        plot = shapely.union_all(
            [grown[i].buffer(0.25 * spacing, quad_segs=3), point.buffer(0.3 * spacing, quad_segs=4)]
        )
        waiting = loose & shapely.is_empty(shapes)
        waiting[i] = False
        others = np.where(waiting, grown, shapes)
        near = shapely.dwithin(others, plot, 0.1 * spacing)
        # Land is cut away round a point that lies on it, or too near it with no border.
        foothold = grown[i].intersection(point.buffer(0.35 * spacing, quad_segs=4))
        for j in np.flatnonzero(near & ~waiting):
            gap = 0 if neighbors[j] else 0.1 * spacing
            if shapes[j].dwithin(point, gap + 1):
                rest = shapes[j].difference(foothold.buffer(gap, quad_segs=2))
                if rest.contains(shapely.Point(points[j])):
                    others[j] = shapes[j] = rest
                    changed[j] = True
        taken = shapely.buffer(
            others[near], np.where(neighbors[near], 0, 0.1 * spacing), quad_segs=2
        )
        free = shapely.get_parts(plot.difference(shapely.union_all(taken)))
        shapes[i] = next((part for part in free if part.contains(point)), foothold)
    return changed


def _separate_non_neighbors(shapes: Shapes, points: Points, borders: Pairs) -> NDArray[np.bool_]:
    """Opens a strait between shapes that plainly touch but share no border."""
    known = set(map(tuple, borders.tolist()))
    unbordered = [pair for pair in near_pairs(shapes).tolist() if tuple(pair) not in known]
    pairs = np.array(unbordered, dtype=np.intp).reshape(-1, 2)
    changed = np.zeros(len(shapes), dtype=bool)
    for pair in pairs[touching(shapes, pairs, corner=12)]:
        cuts = shapely.buffer(shapes[pair[::-1]], 4 * tolerances(shapes[pair]).min(), quad_segs=3)
        rests = shapely.difference(shapes[pair], cuts)
        sound = shapely.contains_xy(rests, *points[pair].T)
        shapes[pair[sound]], changed[pair[sound]] = rests[sound], True
    return changed
