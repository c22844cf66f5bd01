"""Turns real districts into a chart."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import networkx as nx
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from campaign.maps.chart import Chart, Continent, Territory
from campaign.maps.draw import with_routes_and_labels
from campaign.maps.ids import slugs
from campaign.maps.land import Pairs
from campaign.maps.layout import distances
from campaign.maps.paths import Points, Shapes, made_valid, path_of
from campaign.maps.routes import TOLERANCE, near_pairs, tolerances, touching

SIZE = np.array([1600.0, 1000.0])  # For up to 40 districts; more get a larger map.
MARGIN = 0.07
MOST_POINTS = 60_000
SPECK = 6.0  # The least area that can be seen.
COMPASS = ("East", "North-East", "North", "North-West", "West", "South-West", "South", "South-East")


def flattened(districts: Sequence[BaseGeometry]) -> Shapes:
    """Valid shapes on the chart's plane that neither overlap nor leave slivers between them.

    One that is all but covered by others, like a town's own outline, comes back empty.
    """
    shapes = _within_budget(_projected(np.array(districts)))
    whole = shapely.area(shapes)
    if not whole.any():
        return shapes
    gap = TOLERANCE * float(np.sqrt(np.median(whole[whole > 0])))
    shapes[whole > 0] = shapely.coverage_clean(
        shapes[whole > 0],
        gap_width=2 * gap,
        snapping_distance=min(gap / 4, 0.3),
        merge_strategy="min_area",
    )
    shapes[~(shapely.area(shapes) > 0.05 * whole)] = shapely.Polygon()
    return shapes


def _within_budget(shapes: Shapes) -> Shapes:
    """Cleaning takes over a kilobyte for each point, so a very detailed map loses more detail."""
    detail = 0.15
    simplified = partial(shapely.simplify, shapes, preserve_topology=False)
    while shapely.count_coordinates(simplified(detail)) > MOST_POINTS:
        detail *= 1.6
    return np.array([_visible(shape, detail) for shape in shapes])


def _visible(shape: BaseGeometry, detail: float) -> BaseGeometry:
    """Without detail too fine to see; a district that is itself too small becomes a dot."""
    plain = made_valid(shape.simplify(detail, preserve_topology=False))
    if plain.area < SPECK and made_valid(shape).area > 1e-6:
        return shape.centroid.buffer(SPECK**0.5, quad_segs=2)
    return plain


def _projected(shapes: Shapes) -> Shapes:
    points = shapely.get_coordinates(shapes)
    if (abs(points) <= [360, 90.01]).all():  # Degrees; anything else is already flat.
        if np.ptp(points[:, 0] % 360) < np.ptp(points[:, 0]) - 30:  # Astride the date line.
            points[:, 0] %= 360
        points[:, 0] *= max(np.cos(np.radians(points[:, 1].min() + points[:, 1].max()) / 2), 0.2)
    points[:, 1] *= -1
    size = SIZE * max(1, np.sqrt(len(shapes) / 40))
    scale = (size / np.maximum(np.ptp(points, axis=0), 1e-9)).min()
    points = (points - points.min(axis=0)) * scale + MARGIN * size[0]
    return np.asarray(shapely.set_coordinates(shapes.copy(), points))


def chart_of(name: str, names: Sequence[str], shapes: Shapes, groups: Sequence[str] = ()) -> Chart:
    """A chart of flattened districts. Their groups, if given, become the continents."""
    shapes = _simplified(shapes)
    near = near_pairs(shapes)
    graph: nx.Graph[int] = nx.empty_graph(len(shapes))
    graph.add_edges_from(near[touching(shapes, near)].tolist())
    anchors = np.array([_anchor(shape) for shape in shapes])
    ferries = _ferries(graph, shapes, anchors)
    graph.add_edges_from(ferries.tolist())
    groups = groups or _regions(graph, anchors, names)
    continents = _continents(graph, groups)
    ids = slugs(names)
    territories = tuple(
        Territory(
            id=ids[i],
            name=names[i],
            continent=continents[groups[i]].id,
            neighbors=tuple(ids[j] for j in sorted(graph[i])),
            x=x,
            y=y,
            outline=path_of(shapes[i]),
        )
        for i, (x, y) in enumerate(anchors.round(1).tolist())
    )
    bounds = shapely.total_bounds(shapes)
    width, height = np.ceil(bounds[2:] + bounds[:2]).tolist()
    chart = Chart(name, width, height, territories, tuple(continents.values()))
    return with_routes_and_labels(chart, shapes, ferries, np.ones(len(shapes), dtype=bool))


def _simplified(shapes: Shapes) -> Shapes:
    """Fewer points and no specks, with each shared border simplified once for both sides."""
    most = 4000 + 80 * len(shapes)
    shapes = np.array([_without_specks(shape) for shape in shapes])
    for tolerance in (0.7, 1.5, 3, 6, 12):
        shapes = shapely.coverage_simplify(shapes, tolerance)
        if shapely.get_num_coordinates(shapes).sum() <= most:
            break
    return shapes


def _without_specks(shape: BaseGeometry) -> BaseGeometry:
    largest, *others = sorted(shapely.get_parts(shape), key=lambda part: -part.area)[:60]
    return shapely.MultiPolygon([largest, *(part for part in others if part.area > SPECK)])


def _anchor(shape: BaseGeometry) -> Points:
    """The centre if that is well inside, and otherwise the point farthest from the edge."""
    main = shapely.get_parts(shape)[0]
    radius = shapely.maximum_inscribed_circle(main, tolerance=main.length / 300)
    centre = main.centroid
    central = main.contains(centre) and main.boundary.distance(centre) > 0.85 * radius.length
    return np.array((centre if central else radius).coords[0])


def _ferries(graph: "nx.Graph[int]", shapes: Shapes, anchors: Points) -> Pairs:
    """The shortest crossings that join all the land, and those over water as narrow as a river."""
    parts = list(nx.connected_components(graph))
    part = np.zeros(len(shapes), dtype=int)
    for number, members in enumerate(parts):
        part[list(members)] = number
    apart = np.where(part[:, None] == part, np.inf, distances(anchors, anchors))
    tree, joined = shapely.STRtree(shapes), nx.utils.UnionFind(range(len(parts)))
    tolerance, ferries = tolerances(shapes), []
    while np.isfinite(apart).any():
        nearest = np.argsort(apart, axis=1, kind="stable")[:, :4].tolist()
        options = {(min(a, b), max(a, b)) for a, row in enumerate(nearest) for b in row}
        pairs = np.array([pair for pair in sorted(options) if np.isfinite(apart[pair])])
        crossings = shapely.shortest_line(shapes[pairs[:, 0]], shapes[pairs[:, 1]])
        for i in np.argsort(shapely.length(crossings), kind="stable"):
            (a, b), crossing = pairs[i], crossings[i]
            river = 1 < crossing.length / tolerance[[a, b]].min() < 20
            if joined[part[a]] != joined[part[b]] or (
                river and _face_each_other(tree, a, b, crossing.length)
            ):
                joined.union(part[a], part[b])
                ferries.append((a, b))
        roots = np.array([joined[number] for number in part])
        apart[roots[:, None] == roots] = np.inf
    return np.array(ferries, dtype=np.intp).reshape(-1, 2)


def _face_each_other(tree: shapely.STRtree, a: int, b: int, gap: float) -> bool:
    """Whether two shapes face each other along a bank, and not just corner to corner."""
    bank = (
        tree.geometries[a].buffer(1.5 * gap, quad_segs=2).intersection(tree.geometries[b].boundary)
    )
    return bool(bank.length > 3 * gap)


def _regions(graph: "nx.Graph[int]", anchors: Points, names: Sequence[str]) -> list[str]:
    """For each district, the name of a region of close neighbours."""
    parts = sorted(map(sorted, nx.community.louvain_communities(graph, resolution=1.2, seed=1)))
    parts = [
        sorted(piece) for part in parts for piece in nx.connected_components(graph.subgraph(part))
    ]
    middle, reach = anchors.mean(axis=0), np.maximum(np.ptp(anchors, axis=0), 1) / 2
    centres = [anchors[part].mean(axis=0) for part in parts]
    bearings = [_bearing((centre - middle) / reach) for centre in centres]
    repeats = Counter(bearings)
    regions = [""] * len(names)
    for part, centre, bearing in zip(parts, centres, bearings, strict=True):
        central = part[distances(anchors[part], centre[None]).argmin()]
        title = bearing if repeats[bearing] == 1 else f"Around {names[central]}"[:74].strip()
        if title in regions:
            title = f"{title} {central + 1}"
        for i in part:
            regions[i] = title
    return regions


def _bearing(offset: Points) -> str:
    if np.hypot(*offset) < 0.25:
        return "Centre"
    return COMPASS[round(np.arctan2(-offset[1], offset[0]) / (np.pi / 4)) % 8]


def _continents(graph: "nx.Graph[int]", groups: Sequence[str]) -> dict[str, Continent]:
    """A continent is worth more the larger it is, and the more of it is open to attack."""
    sizes = Counter(groups)
    fronts = Counter(groups[i] for i in graph if any(groups[j] != groups[i] for j in graph[i]))
    return {
        name: Continent(id_, name, max(1, round((sizes[name] + fronts[name]) / 3)))
        for name, id_ in zip(sizes, slugs(sizes), strict=True)
    }
