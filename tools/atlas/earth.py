"""Natural Earth's countries and states, gathered into territories, in degrees."""

import json
from collections import defaultdict
from pathlib import Path

import numpy as np
import shapely
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry as Shape

from campaign.maps.paths import Points
from tools.atlas.plan import Claim, Plan

Earth = dict[str, Shape]


def read_earth(path: Path) -> Earth:
    """Every state by its ISO code, and every country by its three letters."""
    pieces = defaultdict(list)
    for feature in json.loads(path.read_bytes())["features"]:
        codes, land = feature["properties"], shape(feature["geometry"])
        if codes["adm0"] == "RUS":
            land = shapely.transform(land, _across_the_date_line)
        for code in filter(None, (codes["adm0"], codes.get("iso"))):
            pieces[code].append(land.buffer(0))
    return {code: shapely.union_all(lands) for code, lands in pieces.items()}


def gather(earth: Earth, plan: Plan) -> dict[str, Shape]:
    """The land of each territory."""
    claimed = {
        id: shapely.union_all([_claimed(earth, claim) for claim in territory.claims])
        for id, territory in plan.territories.items()
    }
    taken = shapely.union_all([*claimed.values(), *(_claimed(earth, c) for c in plan.left_out)])
    return {
        id: (_regions(earth, territory.regions) - taken) | claimed[id]
        for id, territory in plan.territories.items()
    }


def _regions(earth: Earth, codes: str) -> Shape:
    return shapely.union_all([earth[code] for code in codes.split()])


def _claimed(earth: Earth, claim: Claim) -> Shape:
    corners = [[float(degrees) for degrees in pair.split()] for pair in claim.within.split(",")]
    ring = shapely.transform(shapely.Polygon(corners).segmentize(0.1), _meander)
    return _regions(earth, claim.regions) & ring.buffer(0)


def _meander(points: Points) -> Points:
    """Make a ruled line wander as a real border does, the same way each time."""
    across = points[:, ::-1] + 0.4 * points
    return points + sum(size * np.sin(across * 0.42 / size) for size in (0.3, 0.11, 0.045))


def _across_the_date_line(points: Points) -> Points:
    """Keep Chukotka in one piece."""
    return np.where((points < 0) & [True, False], points + 360, points)
