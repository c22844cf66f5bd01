"""Finds room in a territory for its name and, under it, a row of units."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from campaign.maps.chart import Label
from tools.atlas.plan import Spot, TerritoryPlan

LETTER, LINE = 8.4, 15  # The mean width of a bold letter 14 units high, and the height of a line.
ROW, TOKEN = 90, 30  # Three tokens side by side.
GAP = 4


def letter(territory: TerritoryPlan, outline: Shape, others: Shape) -> tuple[Spot, Label]:
    """Where the units stand, and the label."""
    lines = tuple(territory.name.split("|"))
    width, height = LETTER * max(map(len, lines)), LINE * len(lines)
    rise = TOKEN / 2 + GAP + height / 2
    x, y = territory.units or _roomiest(outline, others, width, height, rise)
    across, down = territory.label or (x, round(y - rise))
    return (x, y), Label(across, down, lines)


def _roomiest(outline: Shape, others: Shape, width: float, height: float, rise: float) -> Spot:
    """The spot that keeps name and units deepest inland, and off other territories above all."""
    inland = outline.buffer(-7)
    west, north, east, south = np.round(inland.bounds)
    spots = np.mgrid[west:east:3, north:south:3].reshape(2, -1).T
    spots = spots[shapely.contains_xy(inland, *spots.T)]
    grid = np.mgrid[-0.5:0.5:7j, -0.5:0.5:3j].reshape(2, -1).T
    block = np.vstack([grid * (ROW, TOKEN), grid * (width, height) - (0, rise)])
    covered = shapely.points(spots[:, None] + block)
    shapely.prepare([outline, others])
    depth = shapely.distance(outline.simplify(2).boundary, covered)
    worth = np.where(shapely.contains(outline, covered), np.sqrt(depth), -depth / 4)
    worth -= 8 * shapely.contains(others, covered)
    x, y = spots[worth.sum(axis=1).argmax()]
    return float(x), float(y)
