"""A district as GeoJSON and KML both describe it."""

from dataclasses import dataclass

import numpy as np
import shapely

from campaign.formats import BadFile
from campaign.maps.paths import Points


@dataclass
class Feature:
    properties: dict[str, str]
    polygons: list[shapely.Polygon]  # None for a pin or a line.


def polygon_of(rings: list[Points], where: str, line: int | None = None) -> list[shapely.Polygon]:
    """The polygon with this outline and these holes, unless it has too few corners to be one."""
    if not all((np.abs(ring) < 1e9).all() for ring in rings):
        raise BadFile(f"{where} has a coordinate that is nowhere on Earth.", line)
    if not rings or len(rings[0]) < 3:
        return []
    return [shapely.Polygon(rings[0], [hole for hole in rings[1:] if len(hole) >= 3])]
