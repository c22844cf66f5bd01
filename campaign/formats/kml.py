"""The placemarks of a KML document."""

import html
import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import XMLParser, iterparse

from campaign.formats import BadFile
from campaign.formats.features import Feature, check_shape_count, polygon_of, ring_of
from campaign.formats.imported import TOO_DETAILED
from campaign.formats.text import LONGEST_NAME, quoted, tidy
from campaign.maps.paths import Points

DEEPEST, MOST_TAGS, MOST_COMMAS = 64, 450_000, 2_400_000
POSITION = re.compile(r"[^\s,]++(?:\s*+,\s*+[^\s,]*+){0,2}")
# ArcGIS writes a district's properties as a table inside its description.
TABLE_ROW = re.compile(r"<t[dh][^<>]*>([^<>]+)</t[dh]>\s*<td[^<>]*>([^<>]*)</td>", re.IGNORECASE)


def kml_features(documents: list[tuple[str, bytes]]) -> list[Feature]:
    """From named documents in UTF-8. A feature's layer is its folder, or else its document."""

    def count(mark: bytes) -> int:
        return sum(kml.count(mark) for _, kml in documents)

    if count(b"<") + count(b"=") > MOST_TAGS:
        raise BadFile(f"The file has over {MOST_TAGS:,} tags and attributes, too many for a map.")
    if count(b",") > MOST_COMMAS:
        raise BadFile(TOO_DETAILED)
    check_shape_count(max(count(b"Placemark>"), count(b"Polygon>")) // 2)
    layers: dict[Element, str] = {}
    features = []
    for name, kml in documents:
        for placemark, folder in _placemarks(kml):
            if folder not in layers:
                title = tidy(folder.findtext("name", "")[:LONGEST_NAME] or name) or "Unnamed"
                layers[folder] = (
                    f"{title} ({len(layers) + 1})" if title in layers.values() else title
                )
            features.append(_feature(placemark, layers[folder]))
    if not features and count(b"<NetworkLink"):
        raise BadFile("This KML only links to a map online. Export it again with its data.")
    return features


def _elements(kml: bytes) -> Iterator[tuple[str, Element]]:
    # Google Earth uses the xsi prefix without declaring it.
    source = io.BytesIO(re.sub(rb' xsi:schemaLocation="[^"<]*"', b"", kml.lstrip()))
    parser = XMLParser(target=TreeBuilder(), encoding="utf-8")
    try:
        yield from iterparse(source, ("start", "end"), parser)
    except DefusedXmlException as error:
        raise BadFile("The file defines XML entities, which a map must not do.") from error
    except ParseError as error:
        line = error.position[0] + kml.partition(b"<")[0].count(b"\n")
        cause = str(error).split(":")[0]
        raise BadFile(f"The XML is damaged or cut off ({cause}).", line) from error


def _placemarks(kml: bytes) -> Iterator[tuple[Element, Element]]:
    """Each placemark with the element that holds it."""
    parents: list[Element] = []
    for event, element in _elements(kml):
        element.tag = element.tag.rpartition("}")[2]
        if not parents and element.tag not in ("kml", "Document", "Folder", "Placemark"):
            raise BadFile(f"This is not KML: it starts with the tag {quoted(element.tag)}.")
        if event == "start":
            parents.append(element)
        elif parents.pop().tag == "Placemark":
            yield element, parents[-1] if parents else element
            element.clear()
        if len(parents) > DEEPEST:
            raise BadFile("The XML is nested too deeply to be a map.")


def _feature(placemark: Element, layer: str) -> Feature:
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
    return Feature(properties, polygons, layer)


def _ring(text: str, where: str) -> Points:
    positions = (found[0].split(",") for found in POSITION.finditer(text))
    try:
        return ring_of(positions)
    except ValueError as error:
        raise BadFile(f"{where} has coordinates that are missing or not numbers.") from error
