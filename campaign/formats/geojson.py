"""The features of a GeoJSON document."""

from contextlib import suppress
from typing import Any

import shapely

from campaign.formats import BadFile
from campaign.formats.features import Feature, check_shape_count, polygon_of, ring_of

DEEPEST = 8
MALFORMED = (TypeError, ValueError, LookupError, AttributeError, OverflowError)


def packed(member: dict[str, Any]) -> dict[str, Any]:
    """A hook for the JSON parser. As an array, a ring needs a tenth of the memory of its lists."""
    if member.get("type") in ("Polygon", "MultiPolygon"):
        with suppress(*MALFORMED):  # It is reported later, with the feature's number.
            for rings in _parts(member):
                rings[:] = [ring_of(ring) for ring in rings]
    return member


def _parts(geometry: dict[str, Any]) -> Any:
    return [geometry["coordinates"]] if geometry["type"] == "Polygon" else geometry["coordinates"]


def geojson_features(document: Any) -> list[Feature]:
    kind = document.get("type") if isinstance(document, dict) else None
    if kind == "Topology":
        raise BadFile("This is TopoJSON. Export it as GeoJSON or KML.")
    if isinstance(document, list):
        members = document
    elif kind == "GeometryCollection":
        members = document.get("geometries")
    else:
        members = document.get("features", [document] if kind else None)
    if not isinstance(members, list) or not all(isinstance(member, dict) for member in members):
        raise BadFile("This JSON is not a map: it is neither GeoJSON nor a Laser/WAR export.")
    check_shape_count(len(members))
    return [_feature(member, f"Feature {number}") for number, member in enumerate(members, 1)]


def _feature(member: dict[str, Any], where: str) -> Feature:
    given = member.get("properties")
    values = dict(given) if isinstance(given, dict) else {}
    if isinstance(tags := values.get("tags"), dict):  # As OpenStreetMap tools nest them.
        values |= tags
    values.setdefault("id", member.get("id"))
    properties = {key: str(v) for key, v in values.items() if type(v) in (str, int, float)}
    try:
        return Feature(properties, _polygons(member.get("geometry", member), where, DEEPEST))
    except MALFORMED as error:
        raise BadFile(f"{where} has coordinates that are missing or not numbers.") from error


def _polygons(geometry: Any, where: str, depth: int) -> list[shapely.Polygon]:
    kind = geometry and geometry.get("type")
    if kind == "GeometryCollection":
        if not depth:
            raise BadFile(f"{where} is nested too deeply.")
        return [p for part in geometry["geometries"] for p in _polygons(part, where, depth - 1)]
    if kind not in ("Polygon", "MultiPolygon"):
        return []
    parts = _parts(geometry)
    check_shape_count(len(parts))
    return [p for rings in parts for p in polygon_of([ring_of(ring) for ring in rings], where)]
