"""Makes a map of GeoJSON or KML features."""

from collections import Counter

import shapely
from msgspec.structs import replace

from campaign.formats import BadFile, properties
from campaign.formats.features import Feature, check_shape_count
from campaign.formats.imported import BY_NEIGHBORS, Imported, Picks, PropertyChoice
from campaign.formats.layers import by_level, layers_of
from campaign.formats.text import LONGEST_NAME, folded, quoted
from campaign.maps.check import MOST_TERRITORIES, fault, too_many
from campaign.maps.districts import chart_of, flattened

MOST_CHOICES = 40
MOST_OVERLAPS = 60  # For each polygon; real districts lie near a dozen others.


def read_districts(features: list[Feature], kind: str, name: str, picks: Picks) -> Imported:
    districts = [feature for feature in features if feature.polygons]
    notes = []
    if skipped := len(features) - len(districts):
        notes.append(f"Pins, lines and other things with no area were left out: {skipped}.")
    try:
        districts = by_level(districts)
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
    columns = properties.columns_of(districts)
    ranked = properties.for_names(columns)
    asked = picks.name_property
    chosen = _asked(asked, [*ranked]) if asked else next(iter(ranked), None)
    names = _names(ranked.get(chosen or "", [""] * len(districts)))
    shapes = flattened([shapely.MultiPolygon(district.polygons) for district in districts])
    kept = [i for i, shape in enumerate(shapes) if not shape.is_empty]
    if not kept:
        raise BadFile("None of the file’s polygons has any area.")
    columns_kept = {key: [values[i] for i in kept] for key, values in columns.items()}
    grouping = properties.for_continents(columns_kept)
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
        name_choices=tuple(_choice(key, ranked[key]) for key in [*ranked][:MOST_CHOICES]),
        name_unclear=not asked and properties.is_unclear(ranked),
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


def _continent_property(asked: str | None, columns: properties.Columns) -> str:
    if asked:
        return asked if asked == BY_NEIGHBORS else _asked(asked, [*columns])
    return properties.continent_property(columns)


def _continent_name(value: str) -> str:
    name = f"Region {value}" if value.isdigit() else value or "Elsewhere"
    return name[:LONGEST_NAME].strip()
