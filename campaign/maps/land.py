"""Grows land round points, so that only neighbours touch.

Each territory puts seeds along those of its borders that can lie on land, and takes the seeds'
Voronoi cells. Water then fills every line on which two territories with no border would meet.
"""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from campaign.maps.layout import nearest_three
from campaign.maps.paths import Points, Shapes, made_valid
from campaign.maps.ripple import Ripple

Pairs = NDArray[np.intp]  # One row of two positions for each border.
CIRCLE = np.array([(np.cos(a), np.sin(a)) for a in np.linspace(0, 2 * np.pi, 12, endpoint=False)])
REACH = (0.2, 0.4)  # How far along a border a territory puts its seeds.


def grow(
    points: Points, borders: Pairs, continents: NDArray[np.str_], spacing: float, size: Points
) -> Shapes:
    """One shape round each point, on a map of the given width and height."""
    detail = spacing / (18 if len(points) <= 120 else 10)
    ripple = Ripple(2.2 * spacing, 3.5 * detail, waves=11, depth=0.034)
    sites = ripple.undo(points)  # The final ripple moves each back to its given point.
    room = _local_spacing(sites, spacing)
    borders = borders[~_overseas(sites, borders, continents, room)]
    overland = _overland(sites, borders, continents, room)
    seeds, owners = _seeds(sites, overland)
    cells = _cells(seeds, owners, size, spacing)
    frame = shapely.transform(_frame(points, size, spacing), ripple.undo)
    land = _land(sites, overland, room, spacing).intersection(made_valid(frame))
    land = land.difference(_straits(cells, borders, land, seeds, owners, spacing))
    if len(points) <= 400:  # On a larger map, blunting the spits costs more than it shows.
        blunt = 0.055 * spacing
        land = land.buffer(-blunt, quad_segs=2).buffer(blunt, quad_segs=3).simplify(detail / 12)
    plots = _land_by_cell(cells, land)
    shapes = np.array(
        [_territory_shape(*plot) for plot in zip(plots, cells, sites, room, strict=True)]
    )
    shapes = shapely.transform(shapely.segmentize(shapes, detail), ripple)
    return np.array([made_valid(shape) for shape in shapes])


def _local_spacing(points: Points, spacing: float) -> Points:
    """How far apart territories lie around each point: a map may be dense in places."""
    if len(points) < 4:
        return np.full(len(points), spacing)
    nearest = nearest_three(points).mean(axis=1)
    room: Points = np.clip((2 * nearest + spacing) / 3, 0.6 * spacing, 1.8 * spacing)
    return room


def _overseas(
    points: Points, borders: Pairs, continents: NDArray[np.str_], room: Points
) -> NDArray[np.bool_]:
    """A lone border between two continents is a sea crossing, if there is room for the sea."""
    sides = np.sort(np.unique(continents, return_inverse=True)[1][borders], axis=1)
    _, pair, counts = np.unique(sides @ [len(points), 1], return_inverse=True, return_counts=True)
    lone = (sides[:, 0] != sides[:, 1]) & (counts[pair] == 1)
    return np.asarray(lone & (_relative_lengths(points, borders, room) > 1.1))


def _relative_lengths(points: Points, borders: Pairs, room: Points) -> Points:
    """Each border's length, relative to the spacing of the territories around it."""
    a, b = borders.T
    return np.asarray(np.hypot(*(points[a] - points[b]).T) / room[borders].mean(axis=1))


def _overland(points: Points, borders: Pairs, continents: NDArray[np.str_], room: Points) -> Pairs:
    """The borders that can lie on land: short, clear of other territories, crossing no other."""
    a, b = borders.T
    stretch = _relative_lengths(points, borders, room) * np.where(
        continents[a] == continents[b], 1, 1.3
    )
    order = np.argsort(stretch, kind="stable")
    borders = borders[order[stretch[order] < 2.5][: 6 * len(points)]]
    lines = np.asarray(shapely.linestrings(points[borders]))
    clearance = 0.24 * room[borders].min(axis=1)
    passing, _ = _tree(points).query(lines, "dwithin", clearance)
    keep = np.bincount(passing, minlength=len(lines)) <= 2  # Its own two ends.
    for shorter, longer in sorted(shapely.STRtree(lines).query(lines, "crosses").T.tolist()):
        if shorter < longer and keep[shorter]:
            keep[longer] = False
    return borders[keep]


def _seeds(points: Points, overland: Pairs) -> tuple[Points, Pairs]:
    near, far = np.concatenate([overland, overland[:, ::-1]]).T
    along = [points[near] + (points[far] - points[near]) * part for part in REACH]
    seeds = np.concatenate([points, *along])
    owners = np.concatenate([np.arange(len(points)), *[near] * len(REACH)])
    seeds, first = np.unique(seeds.round(2), axis=0, return_index=True)
    return seeds, owners[first]


def _cells(seeds: Points, owners: Pairs, size: Points, spacing: float) -> Shapes:
    """The ground nearest to each territory's seeds."""
    far = size.max() + 4 * spacing
    fence = np.array([(-far, -far), (2 * far, -far), (2 * far, 2 * far), (-far, 2.1 * far)])
    diagram = shapely.voronoi_polygons(shapely.multipoints([*seeds, *fence]), ordered=True)
    pieces = shapely.get_parts(diagram)[: len(seeds)]
    return np.array([_joined(pieces[owners == i]) for i in range(owners.max() + 1)])


def _joined(pieces: Shapes) -> BaseGeometry:
    try:
        return made_valid(shapely.coverage_union_all(pieces))
    except shapely.errors.GEOSException:  # Seeds on one circle can make pieces overlap by a hair.
        return shapely.union_all(shapely.make_valid(pieces))


def _land(points: Points, overland: Pairs, room: Points, spacing: float) -> BaseGeometry:
    necks = _sweeps(points[overland], 0.42 * room[overland])
    land = shapely.union_all([*_discs(points, 0.58 * room), *necks])
    land = land.buffer(0.3 * spacing, quad_segs=2).buffer(-0.3 * spacing, quad_segs=2)
    shores = [_without_ponds(part, 1.2 * spacing**2) for part in shapely.get_parts(land)]
    return _with_capes(shapely.MultiPolygon(shores).simplify(spacing / 50), spacing)


def _frame(points: Points, size: Points, spacing: float) -> BaseGeometry:
    """The farthest that land may reach: a ragged line just inside the edge of the map."""
    edge = shapely.box(0, 0, *size)
    inner = edge.buffer(-0.8 * spacing).buffer(0.5 * spacing, quad_segs=3)
    near_edge = points[np.minimum(points, size - points).min(axis=1) < spacing]
    headlands = _discs(near_edge, np.full(len(near_edge), 0.4 * spacing))
    outer = shapely.union_all([inner, *headlands]).buffer(spacing, quad_segs=4)
    ragged = _with_capes(outer.buffer(-spacing, quad_segs=4).simplify(spacing / 50), spacing)
    return ragged.intersection(edge.buffer(-spacing / 20)).segmentize(spacing / 8)


def _with_capes(land: BaseGeometry, spacing: float) -> BaseGeometry:
    capes = Ripple(1.7 * spacing, 0.3 * spacing, waves=9, depth=0.062)
    return made_valid(shapely.transform(land.segmentize(spacing / 12), capes))


def _without_ponds(part: shapely.Polygon, least: float) -> shapely.Polygon:
    lakes = [ring for ring in part.interiors if shapely.Polygon(ring).area > least]
    return shapely.Polygon(part.exterior, lakes)


def _straits(
    cells: Shapes, borders: Pairs, land: BaseGeometry, seeds: Points, owners: Pairs, spacing: float
) -> BaseGeometry:
    """Water wherever cells with no border meet. It is wider the farther it is from their seeds."""
    a, b = shapely.STRtree(cells).query(cells, "dwithin", 0.1 * spacing)
    unbordered = (a < b) & ~np.isin(a * len(cells) + b, borders @ [len(cells), 1])
    sides = cells[a[unbordered]], cells[b[unbordered]]
    meetings = shapely.intersection(*sides)
    grazes = shapely.shortest_line(*sides)[shapely.length(meetings) == 0]  # At a corner, or nearly.
    ponds = shapely.buffer(grazes, 0.11 * spacing, quad_segs=3)
    # Cells run far out to sea, where no strait is needed.
    order = np.argsort(owners, kind="stable")
    extents = shapely.envelope(shapely.multipoints(seeds[order], indices=owners[order]))
    reach = np.asarray(shapely.buffer(extents, 2.5 * spacing, quad_segs=2))
    lines = shapely.get_parts(shapely.intersection(meetings, reach[a[unbordered]]))
    lines = shapely.get_parts(shapely.line_merge(shapely.geometrycollections(lines)))
    lines = shapely.segmentize(shapely.simplify(lines, spacing / 40), spacing * 0.6)
    corners, line = shapely.get_coordinates(lines, return_index=True)
    tree = _tree(seeds)
    _, clear = tree.query_nearest(shapely.points(corners), return_distance=True, all_matches=False)
    widths = np.clip(0.3 * clear, 0.11 * spacing, 0.4 * spacing)
    ends = np.flatnonzero(line[1:] == line[:-1])[:, None] + np.arange(2)
    sweeps = np.concatenate([_sweeps(corners[ends], widths[ends]), ponds])
    shapely.prepare(land)
    return shapely.union_all(sweeps[shapely.intersects(land, sweeps)])


def _land_by_cell(cells: Shapes, land: BaseGeometry) -> Shapes:
    """Each cell's part of the land. Halving the map first keeps every cut small."""
    if len(cells) <= 8:
        return np.asarray(shapely.intersection(cells, land))
    bounds = shapely.bounds(cells)
    order = np.argsort(bounds[:, 2 + np.ptp(bounds[:, 2:], axis=0).argmax()], kind="stable")
    shares = np.empty_like(cells)
    for half in np.array_split(order, 2):
        window = shapely.total_bounds(cells[half]) + np.array([-1, -1, 1, 1])
        shares[half] = _land_by_cell(cells[half], made_valid(shapely.clip_by_rect(land, *window)))
    return shares


def _territory_shape(
    share: BaseGeometry, cell: BaseGeometry, site: Points, room: float
) -> BaseGeometry:
    """The land that a point stands on, without its detached parts. A point at sea gets an islet."""
    point = shapely.Point(site)
    parts = [part for part in getattr(share, "geoms", [share]) if part.area]
    for part in parts:
        if part.contains(point) and not part.boundary.dwithin(point, room / 12):
            return shapely.Polygon(part)
    radius = min(room / 3, max(0.6 * cell.boundary.distance(point), 0.5))
    islet = point.buffer(radius, quad_segs=4)
    return shapely.union_all([islet, *filter(islet.intersects, parts)])


def _tree(points: Points) -> shapely.STRtree:
    return shapely.STRtree(np.asarray(shapely.points(points)))


def _rims(centres: Points, radii: Points) -> Points:
    return np.asarray(centres[..., None, :] + radii[..., None, None] * CIRCLE)


def _discs(centres: Points, radii: Points) -> Shapes:
    return np.asarray(shapely.polygons(_rims(centres, radii)))


def _sweeps(ends: Points, radii: Points) -> Shapes:
    """For each pair of discs, the ground that one covers on its way to the other."""
    rims = _rims(ends, radii).reshape(len(ends), 2 * len(CIRCLE), 2)
    return np.asarray(shapely.convex_hull(shapely.linestrings(rims)))
