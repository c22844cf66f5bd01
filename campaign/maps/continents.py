"""Colours for continents, and spots for their names."""

from collections import Counter

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray

from campaign.maps.chart import Chart, Continent
from campaign.maps.land import Pairs
from campaign.maps.layout import distances
from campaign.maps.paths import Points, Shapes, lines_of

# Muted, so that the teams' colours stand out on them.
PALETTE = (
    *("#b09a62", "#6683a8", "#b0705f", "#6f9470", "#9377a5", "#5f9a9a"),
    *("#a5805c", "#b07890", "#8f9a5c", "#7c7fb5"),
)
LETTER, LINE = 12.0, 40.0  # The room that a name takes on a map of 1600 by 900.
SIDES = np.array([(0, 1.3), (0, -1.3), (1.1, 0), (-1.1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)])


def colored_and_labelled(
    chart: Chart, shapes: Shapes, borders: Pairs, spacing: float
) -> tuple[Continent, ...]:
    """Continents keep a colour that they have, and a spot that is still by their own land."""
    colors = _colors(chart, borders)
    spots = _label_spots(chart, shapes, spacing)
    return tuple(
        replace(continent, color=colors[continent.id], x=x, y=y)
        for continent, (x, y) in zip(chart.continents, spots, strict=True)
    )


def _colors(chart: Chart, borders: Pairs) -> dict[str, str]:
    beside: dict[str, set[str]] = {continent.id: set() for continent in chart.continents}
    for a, b in borders.tolist():
        beside[chart.territories[a].continent].add(chart.territories[b].continent)
        beside[chart.territories[b].continent].add(chart.territories[a].continent)
    colors = {continent.id: continent.color for continent in chart.continents}
    uses = Counter(colors.values())
    for id_ in colors:
        if not colors[id_]:
            near = {colors[other] for other in beside[id_]}
            colors[id_] = min((c in near, uses[c], i, c) for i, c in enumerate(PALETTE))[-1]
            uses[colors[id_]] += 1
    return colors


def _label_spots(chart: Chart, shapes: Shapes, spacing: float) -> list[tuple[float, float]]:
    """Open water beside each continent, or failing that the emptiest place within it."""
    anchors = np.array([(t.x, t.y) for t in chart.territories], dtype=float)
    homes = np.array([t.continent for t in chart.territories])
    shapely.prepare(shapes)
    land = shapely.STRtree(shapes)
    size = np.array([chart.width, chart.height])
    scale = np.clip((size / [1600, 900]).max(), 0.5, 2)
    routes = shapely.STRtree([line for route in chart.routes for line in lines_of(route.path)])
    written = np.empty((0, 4))  # The middle and half the size of each name so far.
    spots = []
    for continent in chart.continents:
        own = homes == continent.id
        half = np.array([LETTER * (min(len(continent.name), 24) + 4), LINE]) * scale / 2
        spot = np.array([continent.x, continent.y], dtype=float)
        if own.any() and not (spot.any() and _fits(spot, own, land, spacing)):
            options = _candidate_spots(shapes[own], half, size)
            across, down = (
                abs(options[:, None, i] - written[:, i]) < half[i] + written[:, 2 + i]
                for i in (0, 1)
            )
            cost = _overlap_cost(options, half, own, land, routes, anchors) + 20 * (
                across & down
            ).any(axis=1)
            cost += 0.2 * np.hypot(*(options - anchors[own].mean(axis=0)).T) / spacing
            spot = options[cost.argmin()].round()
        written = np.vstack([written, [*spot, *half]])
        spots.append((float(spot[0]), float(spot[1])))
    return spots


def _fits(spot: Points, own: NDArray[np.bool_], land: shapely.STRtree, spacing: float) -> bool:
    point = shapely.Point(spot)
    near = shapely.dwithin(land.geometries[own], point, 2 * spacing).any()
    return bool(near and own[land.query(point, "within")].all())


def _candidate_spots(own: Shapes, half: Points, size: Points) -> Points:
    """Where a name could go: off the continent's headlands, or on its borders."""
    corners = shapely.get_coordinates(own)
    headlands = shapely.get_coordinates(shapely.convex_hull(shapely.linestrings(corners)))
    headlands = headlands[:: len(headlands) // min(4 + 4 * len(own), 20) + 1, None]
    inland = corners[:: len(corners) // min(6 * len(own), 30) + 1]
    options = np.vstack([(headlands + SIDES * half).reshape(-1, 2), inland])
    return np.asarray(np.clip(options, half, np.maximum(size - half, half)))


def _overlap_cost(
    options: Points,
    half: Points,
    own: NDArray[np.bool_],
    land: shapely.STRtree,
    routes: shapely.STRtree,
    anchors: Points,
) -> Points:
    """How much a name would hide at each spot, or mislead by lying on or near other land."""
    boxes = np.asarray(shapely.box(*(options - half).T, *(options + half).T))
    box, shape = land.query(boxes)
    covers = shapely.intersects(land.geometries[shape], boxes[box])
    hides_units = (abs(options[box] - anchors[shape]) < half + 24).all(axis=1)
    cost = 3.0 * ~own[distances(options, anchors).argmin(axis=1)]
    cost[box[covers]] += 3
    cost[box[covers & ~own[shape]]] += 3
    cost[box[hides_units]] += 4
    cost[routes.query(boxes, "intersects")[0]] += 1.5
    return np.asarray(cost)
