"""Chooses among the layers of a file of districts."""

from dataclasses import replace

import shapely

from campaign.formats import BadFile
from campaign.formats.features import Feature
from campaign.formats.imported import Layer
from campaign.formats.properties import columns_of
from campaign.formats.text import quoted

MOST_LAYERS, MOST_LEVELS, MOST_TRIED = 50, 8, 10


def by_level(districts: list[Feature]) -> list[Feature]:
    """One layer may stack several levels, such as the areas of infant and of junior schools.

    If a property tells them apart, its values become the layers.
    """
    if len({district.layer for district in districts}) != 1 or not _stacked(districts):
        return districts
    columns = [values for values in columns_of(districts).values() if all(values)]
    few = [values for values in columns if 2 <= len({*values}) <= MOST_LEVELS]
    for values in sorted(few, key=lambda values: len({*values}))[:MOST_TRIED]:
        split = [replace(d, layer=value) for d, value in zip(districts, values, strict=True)]
        levels = [[d for d in split if d.layer == value] for value in {*values}]
        # A town's outline over its districts is no level: it is left out later, by itself.
        if sum(len(level) > 1 for level in levels) > 1 and not any(map(_stacked, levels)):
            return split
    return districts


def _stacked(districts: list[Feature]) -> bool:
    """Whether the middles of a sample of the polygons are often on a second one too."""
    polygons = [polygon for district in districts for polygon in district.polygons]
    middles = _middles(polygons)
    return 3 * len(shapely.STRtree(polygons).query(middles, "intersects")[0]) > 4 * len(middles)


def layers_of(districts: list[Feature], asked: tuple[str, ...]) -> tuple[Layer, ...]:
    """Unless told otherwise, layers that lie side by side are all used.

    Of those that cover the same ground, the one with most districts is used, or else the last.
    """
    layers: dict[str, list[Feature]] = {}
    for district in districts:
        layers.setdefault(district.layer, []).append(district)
    if unknown := [name for name in asked if name not in layers]:
        offered = ", ".join(map(quoted, [*filter(None, layers)][:MOST_LAYERS])) or "none"
        raise BadFile(f"The file has no layer {quoted(unknown[0])}. It has: {offered}.")
    # Some programs put each district in a folder of its own.
    if not asked and (len(layers) in (1, len(districts)) or len(layers) > MOST_LAYERS):
        return ()
    used = asked or _side_by_side(layers)
    return tuple(Layer(name, len(members), name in used) for name, members in layers.items())


def _side_by_side(layers: dict[str, list[Feature]]) -> list[str]:
    used, ground = list[str](), list[shapely.Polygon]()
    for name in sorted(layers, key=lambda name: len(layers[name]))[::-1]:
        polygons = [polygon for district in layers[name] for polygon in district.polygons]
        if not used or not (_lie_on(polygons, ground) or _lie_on(ground, polygons)):
            used.append(name)
            ground += polygons
    return used


def _lie_on(polygons: list[shapely.Polygon], others: list[shapely.Polygon]) -> bool:
    """Whether over a third of a sample of the polygons have their middles on the others."""
    middles = _middles(polygons)
    covered, _ = shapely.STRtree(others).query(middles, "intersects")
    return 3 * len({*covered}) > len(middles)


def _middles(polygons: list[shapely.Polygon]) -> list[shapely.Point]:
    return [polygon.point_on_surface() for polygon in polygons[:: len(polygons) // 30 + 1]]
