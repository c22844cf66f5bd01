"""What reading a map file gives."""

from msgspec import Struct

from campaign.maps.chart import Chart


class NameChoice(Struct, frozen=True):
    """A property of the districts that could hold their names."""

    property: str
    samples: tuple[str, ...]


class Imported(Struct, frozen=True):
    chart: Chart
    format: str  # domination, conquest, geojson, kml or laserwar
    picture: bytes | None = None  # A clean WebP that covers the whole chart.
    notes: tuple[str, ...] = ()  # What was left out or changed, for the organiser to read.
    name_property: str | None = None
    name_choices: tuple[NameChoice, ...] = ()  # The likeliest first.
    name_unclear: bool = False  # Worth asking about.
