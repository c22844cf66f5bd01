"""Whether a chart from outside is safe to store and draw. For what spoils a game, see flaws."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from campaign.maps.chart import Chart, Continent, Territory
from campaign.maps.pathdata import FARTHEST, commands

MOST_TERRITORIES = 1000
MOST_BORDERS = 12_000  # Counted from each side.
MOST_PATH_DATA = 4_000_000
MOST_BONUS = 999
LONGEST_NAME = 80
LONGEST_CREDIT = 500
ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,79}")
COLOR = re.compile(r"(#[0-9a-fA-F]{6})?")
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def fault(chart: Chart) -> str | None:
    """The first thing that is wrong with a chart, as a sentence, or None."""
    return next(_faults(chart), None)


def too_many(count: int, things: str = "territories", most: int = MOST_TERRITORIES) -> str:
    return f"This map has {count:,} {things}, and the most allowed is {most:,}."


def _faults(chart: Chart) -> Iterator[str]:
    yield from _size_faults(chart)
    yield from _text_faults("The map’s name", chart.name)
    if chart.credit:
        yield from _text_faults("The map’s credit", chart.credit, LONGEST_CREDIT)
    yield from _place_faults("continent", chart.continents)
    yield from _place_faults("territory", chart.territories)
    for continent in chart.continents:
        if not 0 <= continent.bonus <= MOST_BONUS:
            yield f"The bonus of {continent.name} must be from 0 to {MOST_BONUS}."
        if not COLOR.fullmatch(continent.color):
            yield f"The colour of {continent.name} must be written like #6f9470."
    yield from _reference_faults(chart)
    yield from _drawing_faults(chart)


def _size_faults(chart: Chart) -> Iterator[str]:
    paths = [chart.scenery, *(t.outline for t in chart.territories)]
    paths += (route.path for route in chart.routes)
    for things, count, most in (
        ("territories", len(chart.territories), MOST_TERRITORIES),
        ("continents", len(chart.continents), MOST_TERRITORIES),
        ("borders", sum(len(t.neighbors) for t in chart.territories), MOST_BORDERS),
        ("routes", len(chart.routes), MOST_BORDERS),
        ("characters of outlines", sum(map(len, paths)), MOST_PATH_DATA),
    ):
        if count > most:
            yield too_many(count, things, most)
    if not (1 <= chart.width <= FARTHEST and 1 <= chart.height <= FARTHEST):
        yield f"The map’s width and height must be from 1 to {FARTHEST:,}."


def _text_faults(what: str, text: str, longest: int = LONGEST_NAME) -> Iterator[str]:
    if not text.strip() or len(text) > longest or CONTROL.search(text):
        yield f"{what} must be one line of 1 to {longest} characters."


def _place_faults(kind: str, places: Sequence[Territory | Continent]) -> Iterator[str]:
    for number, place in enumerate(places, 1):
        yield from _text_faults(f"The name of {kind} {number}", place.name)
        if not ID.fullmatch(place.id):
            yield f"The id of {place.name} must be 1 to 80 letters, digits or hyphens."
        if not _near(place.x, place.y):
            yield f"{place.name} lies far off the map."
    for id_, count in Counter(place.id for place in places).items():
        if count > 1:
            yield f"More than one {kind} has the id “{id_}”."


def _reference_faults(chart: Chart) -> Iterator[str]:
    continents = {continent.id for continent in chart.continents}
    neighbors = {territory.id: set(territory.neighbors) for territory in chart.territories}
    for t in chart.territories:
        if t.continent not in continents:
            yield f"{t.name} is in an unknown continent, {t.continent[:80]!r}."
        for unknown in sorted(neighbors[t.id] - neighbors.keys()):
            yield f"{t.name} has an unknown neighbour, {unknown[:80]!r}."
        if len(neighbors[t.id] - {t.id}) < len(t.neighbors):
            yield f"{t.name} lists a neighbour twice, or itself."
    for a, b in (route.ends for route in chart.routes):
        if b not in neighbors.get(a, ()) and a not in neighbors.get(b, ()):
            yield f"A route joins {a[:80]!r} and {b[:80]!r}, which are not neighbours."


def _drawing_faults(chart: Chart) -> Iterator[str]:
    paths = [("The scenery", chart.scenery)]
    paths += ((f"The route from {route.ends[0]}", route.path) for route in chart.routes)
    for t in chart.territories:
        paths.append((f"The outline of {t.name}", t.outline))
        if t.label:
            yield from _text_faults(f"The label of {t.name}", "".join(t.label.lines), 120)
            if len(t.label.lines) > 10 or not _near(t.label.x, t.label.y):
                yield f"The label of {t.name} does not fit on the map."
    for what, path in paths:
        try:
            for _ in commands(path):
                pass
        except ValueError as error:
            yield f"{what} cannot be drawn: {error}."


def _near(x: float, y: float) -> bool:
    return abs(x) <= FARTHEST and abs(y) <= FARTHEST  # False for NaN too.
