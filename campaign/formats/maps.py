"""Reads any map file, telling the formats apart by content."""

import json
import re
from pathlib import PureWindowsPath

from msgspec.structs import replace

from campaign.formats import BadFile, archive
from campaign.formats.export import FORMAT, read_export, write_map
from campaign.formats.imported import Imported
from campaign.formats.picture import clean_picture, framed_by
from campaign.formats.text import LARGEST, LONGEST_NAME, check_size, text_of, tidy

__all__ = ["Imported", "read_map", "with_picture", "write_map"]

EXPECTED = "A map is a Domination or Conquest .map, GeoJSON, KML, KMZ or a Laser/WAR export."
MOST_POINTS = 1_200_000
SECTION = re.compile(r"\[ ?(map|files|continents|countries|territories|borders) ?\]", re.IGNORECASE)


def read_map(data: bytes, filename: str, name_property: str | None = None) -> Imported:
    """The file's name only names the map. `name_property` is for districts."""
    check_size(data)
    name = tidy(PureWindowsPath(filename).stem.replace("_", " "))[:LONGEST_NAME].strip() or "Map"
    name = name.title()[:LONGEST_NAME].strip() if name.islower() else name
    text = text_of(_from_kmz(data) if archive.is_zip(data) else data, EXPECTED)
    # The readers are imported here because they load the geometry libraries.
    if re.match(r"\s*<", text):
        from campaign.formats.districts import read_districts
        from campaign.formats.kml import kml_features

        return read_districts(kml_features(text), "kml", name, name_property)
    if re.match(r"\s*(\{|\[\s*[\[{\]])", text):
        document = _json(text)
        if isinstance(document, dict) and document.get("format") == FORMAT:
            return read_export(document)
        from campaign.formats.districts import read_districts
        from campaign.formats.geojson import geojson_features

        return read_districts(geojson_features(document), "geojson", name, name_property)
    if SECTION.search(text):
        from campaign.formats.point_maps import read_point_map

        return read_point_map(text, name)
    raise BadFile(f"This is not a map. {EXPECTED}")


def with_picture(imported: Imported, data: bytes) -> Imported:
    picture = clean_picture(data)
    return replace(imported, chart=framed_by(imported.chart, picture), picture=picture.data)


def _from_kmz(data: bytes) -> bytes:
    with archive.opened(data, 3 * LARGEST) as kmz:
        members = [member for member in kmz.infolist() if member.filename.lower().endswith(".kml")]
        if not members:
            raise BadFile(f"This zip file holds no KML. Unpack it first. {EXPECTED}")
        kml = archive.unpacked(kmz, max(members, key=lambda member: member.file_size))
    check_size(kml)
    return kml


def _json(text: str) -> object:
    if text.count("[") + 10 * text.count("{") > MOST_POINTS:
        raise BadFile("The file is too detailed for a map. Simplify it, or keep fewer districts.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadFile(f"The JSON is damaged or cut off ({error.msg}).", error.lineno) from error
    except RecursionError as error:
        raise BadFile("The JSON is nested too deeply to be a map.") from error
    except ValueError as error:
        raise BadFile("The JSON holds a number that is far too long.") from error
