"""What reading a map file takes and gives."""

from msgspec import Struct

from campaign.maps.chart import Chart

BY_NEIGHBORS = "-"  # As a `continent_property`: use none, and cluster the districts.
TOO_DETAILED = "The file is too detailed for a map. Simplify it, or keep fewer districts."


class Picks(Struct, frozen=True):
    """How to read a file of districts. Whatever is left out is guessed."""

    name_property: str | None = None
    continent_property: str | None = None
    layers: tuple[str, ...] = ()


class PropertyChoice(Struct, frozen=True):
    """A property of the districts that could hold their names, or their continents."""

    property: str
    samples: tuple[str, ...]


class Layer(Struct, frozen=True):
    name: str
    districts: int
    used: bool


class Imported(Struct, frozen=True):
    chart: Chart
    format: str  # domination, conquest, geojson, kml or laserwar
    picture: bytes | None = None  # A clean WebP that covers the whole chart.
    notes: tuple[str, ...] = ()  # What was left out or changed, for the organiser to read.
    name_property: str | None = None
    name_choices: tuple[PropertyChoice, ...] = ()  # The likeliest first.
    name_unclear: bool = False  # Worth asking about.
    continent_property: str | None = None
    continent_choices: tuple[PropertyChoice, ...] = ()
    layers: tuple[Layer, ...] = ()  # Empty unless there are several.
