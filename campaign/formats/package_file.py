"""A venue's file: its packages, the maps of its own that they use, and its mark."""

from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from campaign.formats import BadFile
from campaign.formats.imported import Imported
from campaign.formats.maps import read_map
from campaign.formats.text import MEGABYTE, check_size, text_of
from campaign.validation.shapes import InvalidInput, in_words, parse

FORMAT, VERSION = "laserwar-packages", 1
EXPECTED = "Choose the file that “Save to a file” made on the page for venues."
MOST_PACKAGES = 50  # For each organiser, and so in a file.
LARGEST_SETTINGS = 4 * MEGABYTE


class Heading(Struct):
    format: str = ""
    version: int = 0


class PackageFile(Struct, forbid_unknown_fields=True):
    """Each part stays as text until its own reader, which limits it, takes it."""

    format: str
    version: int
    packages: Raw
    mark: Raw = Raw(b"{}")
    logo: bytes | None = None  # Base64 in the file.
    maps: Raw = Raw(b"{}")  # Map exports, by the id that the packages use.


class Contents(NamedTuple):
    """The packages and the mark are JSON values, whose shapes are still to be checked."""

    packages: Any
    mark: Any
    logo: bytes | None
    maps: dict[str, Imported]


def write_packages(packages: object, mark: object, logo: bytes, maps: dict[str, bytes]) -> bytes:
    def raw(value: object) -> Raw:
        return Raw(msgspec.json.encode(value))

    exports = {id: Raw(export) for id, export in maps.items()}
    file = PackageFile(FORMAT, VERSION, raw(packages), raw(mark), logo or None, raw(exports))
    return msgspec.json.encode(file)


def read_packages(data: bytes) -> Contents:
    check_size(data)
    text = text_of(data, EXPECTED)
    if not text.lstrip().startswith("{"):
        raise BadFile(f"This is not a file of packages. {EXPECTED}")
    try:
        check_heading(msgspec.json.decode(text, type=Heading))
        file = msgspec.json.decode(text, type=PackageFile)
        return Contents(small(file.packages), small(file.mark), file.logo, read_maps(file.maps))
    except msgspec.ValidationError as error:
        raise BadFile(f"This file of packages is damaged. {in_words(str(error))}") from error
    except (msgspec.DecodeError, RecursionError, InvalidInput) as error:
        raise BadFile("This file of packages is damaged or cut off.") from error


def check_heading(heading: Heading) -> None:
    if heading.format != FORMAT:
        raise BadFile(f"This is not a file of packages. {EXPECTED}")
    if heading.version != VERSION:
        raise BadFile(f"These are not version {VERSION} packages. A newer Laser/WAR may read them.")


def small(part: Raw) -> Any:
    if len(part) > LARGEST_SETTINGS:
        raise BadFile(
            f"The packages may take {LARGEST_SETTINGS // MEGABYTE} MB without their maps."
        )
    return parse(bytes(part))


def read_maps(part: Raw) -> dict[str, Imported]:
    exports = msgspec.json.decode(part, type=dict[str, Raw])
    if len(exports) > MOST_PACKAGES:
        raise BadFile(f"A file of packages may hold at most {MOST_PACKAGES} maps.")
    return {id: read_map(bytes(export), "map.json") for id, export in exports.items()}
