"""From the globe to the page: a projection, then a gentle bend that makes room for the game."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry as Shape

from campaign.maps.paths import Points
from tools.atlas.plan import Sheet, Spot

Plane = NDArray[np.complex128]  # Points as x + iy, so that a product turns and scales them.

SLACK = 0.05  # In earth radii: how far a pin's pull is spread, so that it leaves no pucker.


def place(land: Shape, sheet: Sheet, centre: Spot | None) -> Shape:
    """Where the part of `land` that is in the sheet's window lies on the map."""
    pins = np.array(sheet.pins)
    sources, targets = _project(pins[:, :2], centre), pins[:, 2] + 1j * pins[:, 3]

    def move(degrees: Points) -> Points:
        moved = _bend(_project(degrees, centre), sources, targets)
        return np.column_stack([moved.real, moved.imag])

    seen = (land & shapely.box(*sheet.window)).buffer(0)
    return shapely.transform(seen.segmentize(0.5), move).buffer(0)


def _project(degrees: Points, centre: Spot | None) -> Plane:
    """Miller's projection, or the stereographic one about a centre. South is down."""
    lon, lat = np.radians(degrees).T
    if centre is None:
        return np.asarray(lon - 1.25j * np.arcsinh(np.tan(0.8 * lat)))
    lon, middle = lon - np.radians(centre[0]), np.radians(centre[1])
    north = np.cos(middle) * np.sin(lat) - np.sin(middle) * np.cos(lat) * np.cos(lon)
    height = np.sin(middle) * np.sin(lat) + np.cos(middle) * np.cos(lat) * np.cos(lon)
    return np.asarray(2 * (np.cos(lat) * np.sin(lon) - 1j * north) / (1 + height))


def _bend(points: Plane, sources: Plane, targets: Plane) -> Plane:
    """Moving least squares (Schaefer, McPhail and Warren, 2006).

    Each point is turned, scaled and shifted as best suits the pins near it, so coasts keep their
    shapes while their sizes change.
    """
    weights = (abs(points[:, None] - sources) ** 2 + SLACK**2) ** -2
    weights /= weights.sum(axis=1, keepdims=True)
    source, target = weights @ sources, weights @ targets
    before, after = sources - source[:, None], targets - target[:, None]
    turn = (weights * before.conj() * after).sum(axis=1) / (weights * abs(before) ** 2).sum(axis=1)
    return np.asarray(target + turn * (points - source))
