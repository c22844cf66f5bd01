"""Domination and Conquest `.map` files: a point and a list of neighbours for each territory."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from campaign.formats import BadFile
from campaign.formats.imported import Imported
from campaign.formats.picture import UNITS_PER_PIXEL
from campaign.formats.text import folded, name_in, quoted, tidy, whole_number
from campaign.maps.chart import Chart, Continent, Territory
from campaign.maps.check import MOST_BONUS, MOST_TERRITORIES, fault, too_many
from campaign.maps.draw import laid_out
from campaign.maps.ids import slugs

Lines = list[tuple[int, str]]  # Each with its number.
HEADING = re.compile(r"\[\s*(\w+)\s*\][\s,]*(?:;.*)?")
NUMBER = re.compile(r"[-+]?[0-9]{1,6}(\.[0-9]*)?")
MOST_LINES, MOST_LETTERS = 50_000, 2_000_000


@dataclass
class Entry:
    """A line of the file that defines a continent or a territory."""

    line: int
    key: str  # What other lines call it.
    name: str
    bonus: int = 0
    continent: str = ""
    point: tuple[float, float] = (math.nan, math.nan)
    neighbors: list[tuple[int, str]] = field(default_factory=list)  # Each with its line.


def read_point_map(text: str, name: str) -> Imported:
    sections = _sections(text)
    if "countries" in sections:
        kind, (continents, territories) = "domination", _domination(sections)
    elif "territories" in sections:
        kind, (continents, territories) = "conquest", _conquest(sections)
    else:
        raise BadFile("The file has no [Territories] or [countries] section. Is it cut off?")
    title = _setting(sections.get("", []), r"name\s+(.+)") or name
    author = _setting(sections.get("map", []), r"author\s*=(.+)")
    chart = _chart(title, author and f"Map by {author}", continents, territories)
    return Imported(chart, kind, notes=tuple(_notes(continents, territories)))


def _sections(text: str) -> dict[str, Lines]:
    if text.count("\n") > MOST_LINES or len(text) > MOST_LETTERS:
        raise BadFile(f"The file is too long for a map of up to {MOST_TERRITORIES:,} territories.")
    sections: dict[str, Lines] = {"": []}
    lines = sections[""]
    for number, line in enumerate(map(tidy, text.split("\n")), 1):
        if heading := HEADING.fullmatch(line):
            lines = sections.setdefault(heading[1].lower(), [])
        elif line.strip(", ") and not line.startswith(";"):
            lines.append((number, line))
    return sections


def _section(sections: dict[str, Lines], name: str) -> Lines:
    lines = sections.get(name, [])
    if not lines:
        raise BadFile(f"The file’s [{name}] section is missing or empty. Is it cut off?")
    if name != "borders" and len(lines) > MOST_TERRITORIES:
        raise BadFile(too_many(len(lines), "continents" if name == "continents" else "territories"))
    return lines


def _setting(lines: Lines, pattern: str) -> str:
    found = (re.fullmatch(pattern, line, re.IGNORECASE) for _, line in lines)
    return next((match[1].split(";")[0][:80].strip() for match in found if match), "")


def _domination(sections: dict[str, Lines]) -> tuple[list[Entry], list[Entry]]:
    continents = [
        _domination_continent(line, str(position), _words(text))
        for position, (line, text) in enumerate(_section(sections, "continents"), 1)
    ]
    countries = [_country(line, _words(text)) for line, text in _section(sections, "countries")]
    by_id = _indexed(countries, "The country number")
    listed = set()
    for line, text in _section(sections, "borders"):
        first, *others = (str(whole_number(word, "country", line)) for word in _words(text))
        if first not in by_id:
            raise BadFile(f"These are the borders of an unknown country, {quoted(first)}.", line)
        countries[by_id[first]].neighbors += [(line, other) for other in others]
        listed.add(first)
    # One country may have no way out and so no line, but two at the very end mean a lost tail.
    if len(countries) > 3 and not listed & {country.key for country in countries[-2:]}:
        lost = next(country for country in countries if country.key not in listed)
        raise BadFile(f"The file ends before the borders of {lost.name}. Is it cut off?", line)
    return continents, countries


def _words(text: str) -> list[str]:
    return text.split(";")[0].split()


def _domination_continent(line: int, key: str, words: list[str]) -> Entry:
    # The name may have spaces where it should have underscores, and the colour may be missing.
    found = re.fullmatch(
        r"(.+?) ([-+]?[0-9]{1,9})(?: [^\d ]\S*| [0-9a-fA-F]{6}| 0x\w+)?", " ".join(words)
    )
    if not found:
        raise BadFile("A continent should read “Name bonus colour”.", line)
    return Entry(line, key, name_in(found[1].replace("_", " "), "continent", line), int(found[2]))


def _country(line: int, words: list[str]) -> Entry:
    placed = len(words) >= 5 and all(NUMBER.fullmatch(word) for word in words[-3:])
    point = _point(words[-2], words[-1], line) if placed else (math.nan, math.nan)
    named = words[:-2] if placed else words
    if len(named) < 3 or (
        not placed and len(named) > 3 and any(map(NUMBER.fullmatch, named[2:-1]))
    ):
        raise BadFile("A country should read “number Name continent x y”.", line)
    return Entry(
        line,
        key=str(whole_number(named[0], "country’s number", line)),
        name=name_in(" ".join(named[1:-1]).replace("_", " "), "country", line),
        continent=str(whole_number(named[-1], "country’s continent", line)),
        point=point,
    )


def _conquest(sections: dict[str, Lines]) -> tuple[list[Entry], list[Entry]]:
    continents = []
    for line, text in _section(sections, "continents"):
        name, equals, bonus = text.rstrip(", ").rpartition("=")
        if not equals:
            raise BadFile(f"A continent should read “Name=bonus”, not {quoted(text)}.", line)
        name = name_in(name, "continent", line)
        continents.append(Entry(line, name, name, whole_number(bonus, f"bonus of {name}", line)))
    return continents, [_territory(*line) for line in _section(sections, "territories")]


def _territory(line: int, text: str) -> Entry:
    cells = [cell.strip() for cell in text.split(",")]
    if len(cells) < 4:
        raise BadFile(
            f"A territory should read “Name,x,y,Continent,neighbours”, not {quoted(text)}.", line
        )
    name = name_in(cells[0], "territory", line)
    neighbors = [(line, cell) for cell in cells[4:] if cell]
    point = _point(cells[1], cells[2], line)
    return Entry(line, name, name, continent=cells[3], point=point, neighbors=neighbors)


def _point(x: str, y: str, line: int) -> tuple[float, float]:
    for value in filter(None, (x, y)):
        if not NUMBER.fullmatch(value):
            raise BadFile(f"The position {quoted(value)} should be a number of pixels.", line)
    if not x or not y or float(x) == float(y) == 0:  # Editors write 0,0 for "not placed".
        return math.nan, math.nan
    return float(x) * UNITS_PER_PIXEL, float(y) * UNITS_PER_PIXEL


def _indexed(entries: list[Entry], what: str) -> dict[str, int]:
    positions: dict[str, int] = {}
    for i, entry in enumerate(entries):
        if (first := positions.setdefault(folded(entry.key), i)) != i:
            raise BadFile(
                f"{what} {quoted(entry.key)} is a duplicate of line {entries[first].line}.",
                entry.line,
            )
    return positions


def _chart(name: str, credit: str, continents: list[Entry], territories: list[Entry]) -> Chart:
    continent_at = _indexed(continents, "The continent")
    territory_at = _indexed(territories, "The territory")
    continent_ids, ids = slugs(c.name for c in continents), slugs(t.name for t in territories)
    places = []
    for id_, entry in zip(ids, territories, strict=True):
        home = _find(
            continent_at, entry.continent, f"{entry.name} is in an unknown continent", entry.line
        )
        cause = f"{entry.name} has an unknown neighbour"
        if len(entry.neighbors) > 2 * MOST_TERRITORIES:
            raise BadFile(f"{entry.name} has more neighbours than a map can hold.", entry.line)
        beside = (ids[_find(territory_at, key, cause, line)] for line, key in entry.neighbors)
        neighbors = tuple(other for other in dict.fromkeys(beside) if other != id_)
        places.append(Territory(id_, entry.name, continent_ids[home], neighbors, *entry.point))
    groups = tuple(
        Continent(id_, entry.name, min(max(entry.bonus, 0), MOST_BONUS))
        for id_, entry in zip(continent_ids, continents, strict=True)
    )
    unplaced = tuple(replace(place, x=0, y=0) for place in places)
    if problem := fault(Chart(name, 1, 1, unplaced, groups)):
        raise BadFile(problem)
    return laid_out(Chart(name, 1, 1, tuple(places), groups, credit=credit))


def _find(positions: dict[str, int], key: str, cause: str, line: int) -> int:
    if (position := positions.get(folded(key))) is None:
        raise BadFile(f"{cause}, {quoted(key)}.", line)
    return position


def _notes(continents: list[Entry], territories: list[Entry]) -> Iterable[str]:
    for entry in continents:
        if not 0 <= entry.bonus <= MOST_BONUS:
            yield f"The bonus of {entry.name}, {entry.bonus}, was brought within 0 to {MOST_BONUS}."
    if unplaced := sum(math.isnan(entry.point[0]) for entry in territories):
        yield f"Territories with no position were placed by their borders: {unplaced}."
    if shared := [name for name, n in Counter(t.name for t in territories).items() if n > 1]:
        yield f"Some territories share a name, such as {quoted(shared[0])}."
