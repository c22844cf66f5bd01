"""Reads any map file, telling the formats apart by content."""

import json
import re
import sys
from pathlib import PureWindowsPath
from typing import Any

from msgspec.structs import replace

from campaign.formats import BadFile, archive
from campaign.formats.export import FORMAT, read_export, write_map
from campaign.formats.imported import TOO_DETAILED, Imported, Picks
from campaign.formats.picture import clean_picture, framed_by
from campaign.formats.text import LARGEST, LONGEST_NAME, MEGABYTE, check_size, text_of, tidy

__all__ = ["Imported", "Picks", "read_map", "with_picture", "write_map"]

EXPECTED = "A map is a Domination or Conquest .map, GeoJSON, KML, KMZ or a Laser/WAR export."
# About how many bytes Python needs for the list, object, string or value that each mark stands for.
JSON_BYTES, JSON_MEMORY = {"[": 96, "{": 400, '"': 110, ",": 36}, 240_000_000
NEXT_VALUE = re.compile(r"\S")
SECTION = re.compile(r"\[ ?(map|files|continents|countries|territories|borders) ?\]", re.IGNORECASE)


def read_map(data: bytes, filename: str, picks: Picks | None = None) -> Imported:
    """The file's name only names the map. `picks` are for districts."""
    check_size(data)
    name = tidy(PureWindowsPath(filename).stem.replace("_", " "))[:LONGEST_NAME].strip() or "Map"
    name = name.title()[:LONGEST_NAME].strip() if name.islower() else name
    # Each form of a large file is let go before the next is worked on, to stay within memory.
    kind, content = _parsed(data)
    # The readers are imported here because they load the geometry libraries.
    if kind == "laserwar":
        return read_export(content)
    if kind == "points":
        from campaign.formats.point_maps import read_point_map

        return read_point_map(content, name)
    from campaign.formats.districts import read_districts
    from campaign.formats.geojson import geojson_features
    from campaign.formats.kml import kml_features

    content = kml_features(content) if kind == "kml" else geojson_features(content)
    return read_districts(content, kind, name, picks or Picks())


def _parsed(data: bytes) -> tuple[str, Any]:
    """The file's kind, and what that kind's reader takes."""
    if archive.is_zip(data):
        return "kml", _from_kmz(data)
    text = text_of(data, EXPECTED)
    if re.match(r"\s*<", text):
        return "kml", [("", text.encode())]
    if re.match(r"\s*(\{|\[\s*[\[{\]])", text):
        document = _json(text)
        ours = isinstance(document, dict) and document.get("format") == FORMAT
        return "laserwar" if ours else "geojson", document
    if SECTION.search(text):
        return "points", text
    raise BadFile(f"This is not a map. {EXPECTED}")


def with_picture(imported: Imported, data: bytes) -> Imported:
    picture = clean_picture(data)
    return replace(imported, chart=framed_by(imported.chart, picture), picture=picture.data)


def _from_kmz(data: bytes) -> list[tuple[str, bytes]]:
    """Each KML document in the archive, with its name."""
    with archive.opened(data, 3 * LARGEST) as kmz:
        members = [
            member
            for member in kmz.infolist()
            if member.filename.lower().endswith(".kml") and "__MACOSX" not in member.filename
        ]
        if not members:
            raise BadFile(f"This zip file holds no KML. Unpack it first. {EXPECTED}")
        if sum(member.file_size for member in members) > LARGEST:
            raise BadFile(f"The file is too large: the most allowed is {LARGEST // MEGABYTE} MB.")
        return [
            (PureWindowsPath(m.filename).stem, text_of(archive.unpacked(kmz, m), EXPECTED).encode())
            for m in members
        ]


def _json(text: str) -> object:
    """The document, or a list of them where each line holds one."""
    from campaign.formats.geojson import packed

    needed = sum(text.count(mark) * size for mark, size in JSON_BYTES.items())
    if needed + sys.getsizeof(text) > JSON_MEMORY:
        raise BadFile(TOO_DETAILED)
    documents, end, decoder = list[object](), 0, json.JSONDecoder(object_hook=packed)
    try:
        while start := NEXT_VALUE.search(text, end):
            if documents and start[0] != "{":
                raise json.JSONDecodeError("Extra data", text, start.start())
            document, end = decoder.raw_decode(text, start.start())
            documents.append(document)
        return documents if len(documents) > 1 else documents[0]
    except json.JSONDecodeError as error:
        raise BadFile(f"The JSON is damaged or cut off ({error.msg}).", error.lineno) from error
    except RecursionError as error:
        raise BadFile("The JSON is nested too deeply to be a map.") from error
    except ValueError as error:
        raise BadFile("The JSON holds a number that is far too long.") from error
