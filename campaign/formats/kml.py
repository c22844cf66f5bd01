"""The placemarks of a KML document."""

import html
import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError

import numpy as np
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from campaign.formats import BadFile
from campaign.formats.features import Feature, check_shape_count, polygon_of
from campaign.formats.text import quoted
from campaign.maps.paths import Points

DEEPEST, MOST_TAGS = 64, 600_000
# ArcGIS writes a district's properties as a table inside its description.
TABLE_ROW = re.compile(r"<t[dh][^<>]*>([^<>]+)</t[dh]>\s*<td[^<>]*>([^<>]*)</td>", re.IGNORECASE)


def kml_features(text: str) -> list[Feature]:
    if text.count("<") > MOST_TAGS:
        raise BadFile(f"The file has over {MOST_TAGS:,} tags, too many for a map.")
    check_shape_count(max(text.count("Placemark>"), text.count("Polygon>")) // 2)
    try:
        return [_feature(placemark) for placemark in _placemarks(text)]
    except DefusedXmlException as error:
        raise BadFile("The file defines XML entities, which a map must not do.") from error
    except ParseError as error:
        line = error.position[0] + text[: text.index("<")].count("\n")
        cause = str(error).split(":")[0]
        raise BadFile(f"The XML is damaged or cut off ({cause}).", line) from error


def _placemarks(text: str) -> Iterator[Element]:
    # Google Earth uses the xsi prefix without declaring it.
    text = re.sub(r' xsi:schemaLocation="[^"<]*"', "", text.lstrip())
    depth, linked, found = 0, False, False
    for event, element in iterparse(io.StringIO(text), events=("start", "end")):
        element.tag = element.tag.rpartition("}")[2]
        if not depth and element.tag not in ("kml", "Document", "Folder", "Placemark"):
            raise BadFile(f"This is not KML: it starts with the tag {quoted(element.tag)}.")
        depth += 1 if event == "start" else -1
        if depth > DEEPEST:
            raise BadFile("The XML is nested too deeply to be a map.")
        linked |= element.tag == "NetworkLink"
        if event == "end" and element.tag == "Placemark":
            found = True
            yield element
            element.clear()
    if linked and not found:
        raise BadFile("This KML only links to a map online. Export it again with its data.")


def _feature(placemark: Element) -> Feature:
    rows = TABLE_ROW.findall(placemark.findtext("description", ""))
    properties = {html.unescape(key): html.unescape(value) for key, value in rows}
    properties["name"] = placemark.findtext("name") or properties.get("name", "")
    for data in (*placemark.iter("SimpleData"), *placemark.iter("Data")):
        if (value := data.findtext("value", data.text or "")).strip():
            properties[data.get("name", "")] = value
    where = f"The placemark {quoted(properties['name'])}" if properties["name"] else "A placemark"
    polygons = []
    for polygon in placemark.iter("Polygon"):
        rings = [
            _ring(ring.text or "", where)
            for side in ("outerBoundaryIs", "innerBoundaryIs")
            for ring in polygon.iterfind(f"{side}/LinearRing/coordinates")
        ]
        polygons += polygon_of(rings, where)
    return Feature(properties, polygons)


def _ring(text: str, where: str) -> Points:
    positions = (word.split(",") for word in re.sub(" ?, ?", ",", " ".join(text.split())).split())
    try:
        return np.array([(float(x), float(y)) for x, y, *_ in positions]).reshape(-1, 2)
    except ValueError as error:
        raise BadFile(f"{where} has coordinates that are missing or not numbers.") from error
