"""Measuring on a table. x runs right and y down; headings are degrees clockwise from up."""

import math
from typing import Annotated

from msgspec import Meta

Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
Point = tuple[Coordinate, Coordinate]
Heading = Annotated[float, Meta(ge=-720, le=720)]

HAIR = 1e-6  # So that "exactly at range" is in range, whatever the rounding.


def within(length: float, limit: float) -> bool:
    return length <= limit + HAIR


def ahead(start: Point, heading: float, length: float) -> Point:
    angle = math.radians(heading)
    return start[0] + length * math.sin(angle), start[1] - length * math.cos(angle)


def bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])) % 360


def turn(heading: float, to: float) -> float:
    """The shorter turn from one heading to another: -180 to 180, positive clockwise."""
    return (to - heading + 180) % 360 - 180
