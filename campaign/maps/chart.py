"""A chart is a whole map as one document: what the rules need, and how it is drawn."""

from msgspec import Struct


class Label(Struct, frozen=True):
    """A name as it is written on the map, with room for letters 14 units high on lines 15 apart."""

    x: float  # The middle of the whole block of lines.
    y: float
    lines: tuple[str, ...]


class Territory(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    continent: str
    neighbors: tuple[str, ...]  # Where a step from here may go; a border may be one-way.
    x: float  # Where its units stand.
    y: float
    outline: str = ""  # SVG path data.
    label: Label | None = None  # Without one, the name goes next to the units.


class Continent(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    bonus: int
    color: str = ""  # #rrggbb
    x: float = 0  # Where its name and bonus are written.
    y: float = 0


class Route(Struct, frozen=True, omit_defaults=True):
    """A border that is drawn as a line, because its two territories do not touch."""

    ends: tuple[str, str]
    path: str  # SVG path data, from the first end to the second.


class Chart(Struct, frozen=True, omit_defaults=True):
    name: str
    width: float
    height: float
    territories: tuple[Territory, ...]
    continents: tuple[Continent, ...]
    routes: tuple[Route, ...] = ()
    credit: str = ""
    scenery: str = ""  # SVG path data of land that is out of play, drawn faintly under the rest.
    grown: bool = False  # The land was grown from the points, so an edit may grow it afresh.
