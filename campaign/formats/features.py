"""A district as GeoJSON and KML both describe it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from campaign.formats import BadFile
from campaign.maps.paths import Points, thinned

MOST_SHAPES = 20_000  # Features in a file, and polygons among them.
MOST_HOLES = 100


@dataclass
class Feature:
    properties: dict[str, str]
    polygons: list[shapely.Polygon]  # Empty for a pin or a line.
    layer: str = ""


def ring_of(positions: Iterable[Sequence[Any]]) -> Points:
    if isinstance(positions, np.ndarray):
        return positions
    corners = ((float(x), float(y)) for x, y, *_ in positions)
    return np.fromiter(corners, np.dtype((np.float64, 2)))


def polygon_of(rings: list[Points], where: str) -> list[shapely.Polygon]:
    """The polygon with this outline and these holes, unless it has too few corners to be one."""
    if not all((np.abs(ring) < 1e9).all() for ring in rings):
        raise BadFile(f"{where} has a coordinate that is nowhere on Earth.")
    if not rings or len(rings[0]) < 3:
        return []
    holes = sorted((hole for hole in rings[1:] if len(hole) >= 3), key=len, reverse=True)
    polygon = shapely.Polygon(thinned(rings[0]), [thinned(hole) for hole in holes[:MOST_HOLES]])
    if not polygon.is_valid and _crosses_itself_often(polygon):
        raise BadFile(f"{where} crosses itself too often to be mended.")
    return [polygon]


def check_shape_count(count: int) -> None:
    if count > MOST_SHAPES:
        raise BadFile(f"The file has over {MOST_SHAPES:,} shapes, too many for a map.")


def _crosses_itself_often(polygon: shapely.Polygon) -> bool:
    """Mending takes time for every crossing, so a sample of the sides is checked first."""
    corners = shapely.get_coordinates(polygon)
    sides = np.asarray(shapely.linestrings(np.stack([corners[:-1], corners[1:]], axis=1)))
    step = len(sides) // 100 + 1
    return bool(shapely.STRtree(sides).query(sides[::step], "crosses").shape[1] * step > 5000)
