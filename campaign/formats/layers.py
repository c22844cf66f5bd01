"""Chooses among the layers of a file of districts."""

import shapely

from campaign.formats import BadFile
from campaign.formats.features import Feature
from campaign.formats.imported import Layer
from campaign.formats.text import quoted

MOST_LAYERS = 50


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
    middles = shapely.point_on_surface(polygons[:: len(polygons) // 30 + 1])
    covered, _ = shapely.STRtree(others).query(middles, "intersects")
    return 3 * len({*covered}) > len(middles)
