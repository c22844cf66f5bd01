"""Makes a map of GeoJSON or KML features, and finds which property names them."""

import re
from collections import Counter

import shapely
from msgspec.structs import replace

from campaign.formats import BadFile
from campaign.formats.features import Feature, check_shape_count
from campaign.formats.imported import BY_NEIGHBORS, Imported, Picks, PropertyChoice
from campaign.formats.layers import layers_of
from campaign.formats.text import LONGEST_NAME, folded, quoted, tidy
from campaign.maps.check import MOST_TERRITORIES, fault, too_many
from campaign.maps.districts import chart_of, flattened

Columns = dict[str, list[str]]  # Each property's value for every district.
MOST_PROPERTIES, MOST_CHOICES = 300, 40
MOST_OVERLAPS = 60  # For each polygon; real districts lie near a dozen others.
NAME = re.compile(r"name|naam|navn|namn|nazwa|nazev|nimi|nom(?!in)|title|label|nm$|^nev$|назв|名")
PLACE = re.compile(r"district|ward|neighbo|quart|barrio|bairro|bezirk|stadtteil|wijk|buurt|zone")
NOT_NAME = re.compile(r"id$|code|addr|url|date|time|_at$|color|fill|stroke|style|desc|shape|file")
PERSON = re.compile(r"councill?or|alderm|mayor|member|corporator|represent|owner|contact|officer")
GROUP = re.compile(r"continent|region|boro|bezirk|district|county|province|zone|group|stadsdeel")


def read_districts(features: list[Feature], kind: str, name: str, picks: Picks) -> Imported:
    districts = [feature for feature in features if feature.polygons]
    notes = []
    if skipped := len(features) - len(districts):
        notes.append(f"Pins, lines and other things with no area were left out: {skipped}.")
    try:
        layers = layers_of(districts, picks.layers)
        unused = [layer.name for layer in layers if not layer.used]
        if unused and not picks.layers:
            listed = ", ".join(map(quoted, unused))
            notes.append(f"Layers that cover the same ground as others were left out: {listed}.")
        found = _read([d for d in districts if d.layer not in unused], kind, name, picks)
    except shapely.errors.GEOSException as error:
        raise BadFile("The file’s polygons are too tangled to be mended.") from error
    return replace(found, notes=(*notes, *found.notes), layers=layers)


def _read(districts: list[Feature], kind: str, name: str, picks: Picks) -> Imported:
    _check_count(districts)
    columns = _columns(districts)
    ranked = sorted(columns, key=lambda key: -_likelihood(key, columns[key]))
    asked = picks.name_property
    chosen = _asked(asked, ranked) if asked else next(iter(ranked), None)
    names = _names(columns.get(chosen or "", [""] * len(districts)))
    shapes = flattened([shapely.MultiPolygon(district.polygons) for district in districts])
    kept = [i for i, shape in enumerate(shapes) if not shape.is_empty]
    if not kept:
        raise BadFile("None of the file’s polygons has any area.")
    columns_kept = {key: [values[i] for i in kept] for key, values in columns.items()}
    grouping = [key for key in columns if 2 <= len({*columns_kept[key]}) < len(kept)]
    grouping.sort(key=lambda key: not _is_grouping(key, columns_kept[key]))
    group = _continent_property(picks.continent_property, columns_kept)
    groups = [_continent_name(value) for value in columns_kept.get(group, [])]
    chart = chart_of(name, [names[i] for i in kept], shapes[kept], groups)
    if problem := fault(chart):
        raise BadFile(problem)
    return Imported(
        chart,
        kind,
        notes=tuple(
            f"{names[i]} was left out: it has no ground that other districts do not cover."
            for i in sorted(set(range(len(names))) - set(kept))
        ),
        name_property=chosen,
        name_choices=tuple(_choice(key, columns[key]) for key in ranked[:MOST_CHOICES]),
        name_unclear=not asked and _unclear([_likelihood(k, columns[k]) for k in ranked]),
        continent_property=group,
        continent_choices=tuple(_choice(key, columns[key]) for key in grouping[:MOST_CHOICES]),
    )


def _check_count(districts: list[Feature]) -> None:
    if not districts:
        raise BadFile("The file has no districts. Each must be a polygon, not a pin or a line.")
    if len(districts) > MOST_TERRITORIES:
        raise BadFile(too_many(len(districts)))
    polygons = [polygon for district in districts for polygon in district.polygons]
    check_shape_count(len(polygons))
    tree, allowed = shapely.STRtree(polygons), MOST_OVERLAPS * len(polygons)
    for polygon in polygons:
        allowed -= len(tree.query(polygon))
        if allowed < 0:
            raise BadFile("The file’s polygons lie on top of each other, not side by side.")


def _columns(districts: list[Feature]) -> Columns:
    keys = Counter(key for district in districts for key in district.properties)
    columns = {
        tidy(key)[:LONGEST_NAME]: [_value(d.properties.get(key, "")) for d in districts]
        for key, _ in keys.most_common(MOST_PROPERTIES)
    }
    return {key: values for key, values in columns.items() if key and any(values)}


def _value(text: str) -> str:
    """Mapping programs often store ward 1 as 1.0."""
    return re.sub(r"^(\d+)\.0+$", r"\1", tidy(text[:200]))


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


def _unclear(likelihoods: list[float]) -> bool:
    return len(likelihoods) > 1 and (likelihoods[0] < 3.5 or likelihoods[0] - likelihoods[1] < 0.45)


def _asked(wanted: str, keys: list[str]) -> str:
    for key in sorted(keys, key=lambda key: key != wanted):
        if folded(key) == folded(wanted):
            return key
    offered = ", ".join(map(quoted, keys[:MOST_CHOICES])) or "none"
    raise BadFile(f"The districts have no property {quoted(wanted)}. They have: {offered}.")


def _choice(key: str, values: list[str]) -> PropertyChoice:
    return PropertyChoice(key, tuple(dict.fromkeys(v[:LONGEST_NAME] for v in values if v))[:3])


def _names(values: list[str]) -> list[str]:
    """Missing and repeated names are numbered, so that players can tell districts apart."""
    names = [
        value[:LONGEST_NAME].strip()
        if value and not value.isdigit()
        else f"District {value[:9] or i}"
        for i, value in enumerate(values, 1)
    ]
    totals, seen = Counter(names), Counter[str]()
    for i, name in enumerate(names):
        if totals[name] > 1:
            seen[name] += 1
            names[i] = f"{name[: LONGEST_NAME - 5]} {seen[name]}"
    return names


def _continent_property(asked: str | None, columns: Columns) -> str:
    if asked:
        return asked if asked == BY_NEIGHBORS else _asked(asked, [*columns])
    return next((key for key in columns if _is_grouping(key, columns[key])), BY_NEIGHBORS)


def _is_grouping(key: str, values: list[str]) -> bool:
    """Whether a property plainly sorts the districts into boroughs or the like."""
    named = all(_is_words(value) and len(value) <= LONGEST_NAME for value in values)
    return bool(GROUP.search(key.lower())) and named and 2 <= len({*values}) <= len(values) / 2


def _continent_name(value: str) -> str:
    name = f"Region {value}" if value.isdigit() else value or "Elsewhere"
    return name[:LONGEST_NAME].strip()
