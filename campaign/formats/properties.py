"""Finds which of the districts' properties name them, and which sorts them into continents."""

import re
from collections import Counter
from itertools import combinations

from campaign.formats.cells import is_full_name
from campaign.formats.features import Feature
from campaign.formats.imported import BY_NEIGHBORS
from campaign.formats.text import LONGEST_NAME, tidy

Columns = dict[str, list[str]]  # Each property's value for every district.
MOST_PROPERTIES, MOST_PARTS = 300, 10
NAME = re.compile(r"name|naam|navn|namn|nazwa|nazev|nimi|nom(?!in)|title|label|nm$|^nev$|назв|名")
PLACE = re.compile(r"district|ward|neighbo|quart|barrio|bairro|bezirk|stadtteil|wijk|buurt|zone")
NOT_NAME = re.compile(r"id$|code|addr|url|date|time|_at$|color|fill|stroke|style|desc|shape|file")
PERSON = re.compile(r"councill?or|alderm|mayor|member|corporator|represent|owner|contact|officer")
GROUP = re.compile(r"continent|region|boro|bezirk|district|county|province|zone|group|stadsdeel")
# “Upper Town” has the shape of a person's name.
IN_PLACE_NAMES = re.compile(
    r"^(north|south|east|west|central|upper|lower|inner|outer|old|new|saint|st|san|santa)\b"
    r"|\b(side|end|town|city|island|valley|heights|bank|coast|county|district|borough|quarter)$",
    re.IGNORECASE,
)


def columns_of(districts: list[Feature]) -> Columns:
    keys = Counter(key for district in districts for key in district.properties)
    columns = {
        tidy(key)[:LONGEST_NAME]: [_value(d.properties.get(key, "")) for d in districts]
        for key, _ in keys.most_common(MOST_PROPERTIES)
    }
    return {key: values for key, values in columns.items() if key and any(values)}


def _value(text: str) -> str:
    """Mapping programs often store ward 1 as 1.0."""
    return re.sub(r"^(\d+)\.0+$", r"\1", tidy(text[:200]))


def for_names(columns: Columns) -> Columns:
    """The likeliest first. Where that one's values mostly repeat, two together may be better."""
    ranked = dict(sorted(columns.items(), key=lambda column: -_likelihood(*column)))
    best = next(iter(ranked.values()), [])
    pair = _two_part_names(columns, [*ranked])
    return pair | ranked if 3 * len({*best}) <= 2 * len(best) else ranked | pair


def _two_part_names(columns: Columns, ranked: list[str]) -> Columns:
    """Such as a sector's number and a letter within it: each repeats, but no pair does."""
    parts = [key for key in ranked if all(columns[key]) and not _all_differ(columns[key])]
    for pair in combinations([k for k in parts if not PERSON.search(k.lower())][:MOST_PARTS], 2):
        first, second = sorted(pair, key=[*columns].index)
        names = [f"{a} {b}" for a, b in zip(columns[first], columns[second], strict=True)]
        if _all_differ(names):
            return {f"{first} + {second}"[:LONGEST_NAME].strip(): names}
    return {}


def _all_differ(values: list[str]) -> bool:
    return len({*values}) == len(values)


def _likelihood(key: str, values: list[str]) -> float:
    """High for different, short words in every district, under a key that says "name"."""
    key = key.lower()
    if PERSON.search(key):
        return 0
    distinct = set(filter(None, values))
    wordy = sum(len(value) < 60 and _is_words(value) for value in distinct) / len(values)
    hint = 1.5 if key == "name" else 1 if NAME.search(key) else 0.5 if PLACE.search(key) else 0
    hint -= bool(NOT_NAME.search(key))
    return 3 * wordy + (1 + hint) * len(distinct) / len(values)


def _is_words(value: str) -> bool:
    letters = sum(map(str.isalpha, value))
    generated = re.search(r"[/_]\d|://|^kml|^untitled", value, re.IGNORECASE)
    return letters > sum(map(str.isdigit, value)) and not generated


def is_unclear(ranked: Columns) -> bool:
    odds = [_likelihood(*column) for column in ranked.items()]
    return len(odds) > 1 and (odds[0] < 3.5 or odds[0] - odds[1] < 0.45)


def for_continents(columns: Columns) -> list[str]:
    """The properties that put the districts in groups, the plainest first."""
    keys = [key for key, values in columns.items() if 2 <= len({*values}) < len(values)]
    return sorted(keys, key=lambda key: not _is_grouping(key, columns[key]))


def continent_property(columns: Columns) -> str:
    """A borough is not named after its councillor, if the file has anything else to call it."""
    key = next((key for key in columns if _is_grouping(key, columns[key])), None)
    if key is None or not _names_people(key, columns[key]):
        return key or BY_NEIGHBORS
    alike = [
        other
        for other, values in columns.items()
        if _group_alike(columns[key], values) and not _names_people(other, values)
        if all(value.isalnum() or _is_words(value) for value in values)
    ]
    return max(alike, key=lambda other: _likelihood(other, columns[other]), default=key)


def _is_grouping(key: str, values: list[str]) -> bool:
    """Whether a property plainly sorts the districts into boroughs or the like."""
    named = all(_is_words(value) and len(value) <= LONGEST_NAME for value in values)
    return bool(GROUP.search(key.lower())) and named and 2 <= len({*values}) <= len(values) / 2


def _names_people(key: str, values: list[str]) -> bool:
    people = all(is_full_name(value) and not IN_PLACE_NAMES.search(value) for value in {*values})
    return people or bool(PERSON.search(key.lower()))


def _group_alike(one: list[str], other: list[str]) -> bool:
    return len({*one}) == len({*other}) == len({*zip(one, other, strict=True)})
