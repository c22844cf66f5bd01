"""Our own map file: a chart as JSON, with its background picture inside."""

from typing import Any

import msgspec

from campaign.formats import BadFile
from campaign.formats.imported import Imported
from campaign.formats.picture import kept_picture
from campaign.maps.chart import Chart
from campaign.maps.check import fault
from campaign.validation.text import json_without_controls

FORMAT, VERSION = "laserwar-map", 1


class Export(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    format: str
    version: int
    chart: Chart
    picture: bytes | None = None  # Base64 in the file.


def write_map(chart: Chart, picture: bytes | None = None) -> bytes:
    return msgspec.json.encode(Export(FORMAT, VERSION, chart, picture))


def read_export(document: dict[str, Any]) -> Imported:
    if document.get("version") != VERSION:
        raise BadFile(f"This is not a version {VERSION} map. A newer Laser/WAR may read it.")
    try:
        export = msgspec.convert(document, Export)
        text = msgspec.json.encode(export.chart)
        cleaned = json_without_controls(text)
        chart = export.chart if cleaned == text else msgspec.json.decode(cleaned, type=Chart)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadFile(f"This Laser/WAR map is damaged: {ascii(str(error))[1:-1][:200]}.") from error
    if problem := fault(chart):
        raise BadFile(problem)
    if not all(territory.outline for territory in chart.territories):
        from campaign.maps.draw import draw

        chart = draw(chart)
    return Imported(chart, "laserwar", export.picture and kept_picture(export.picture))
