"""No upload takes the whole server past 400 MB, by the kernel's record of its peak."""

import re
import sys
from pathlib import Path

import pytest

from tests.formats import large, samples
from tests.server import Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It reads the peak from /proc.")
STYLES = '<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><cellXfs>'
PLACEMARK = "<kml><Placemark><Polygon><outerBoundaryIs><LinearRing><coordinates>"


def photo(*arguments, **options):
    return "maps/", {"file": samples.GEOJSON, "picture": samples.picture(*arguments, **options)}


def upload(path, data):
    return path, {"file": data}


# Each with the answer that it gets, so that a refusal cannot pass for thrift.
UPLOADS = {
    "PNG at the limit": (201, lambda: photo((8064, 6048), "PNG", "RGBA", compress_level=1)),
    "WebP at the limit": (201, lambda: photo((4032, 3024), "WEBP", "RGBA", method=0)),
    "JPEG at the limit": (201, lambda: photo((8000, 8000), "JPEG")),
    "WebP past the limit": (400, lambda: photo((6000, 6000), "WEBP", method=0)),
    "progressive JPEG": (400, lambda: photo((7000, 7000), "JPEG", progressive=True)),
    "GeoJSON of a million points": (201, lambda: upload("maps/", large.geojson(350, 2860))),
    "JSON of short strings": (
        400,
        lambda: upload("maps/", large.filled('{"🦊":[', '"ab",', "1]}", 20)),
    ),
    "KML of one ring": (400, lambda: upload("maps/", large.filled(PLACEMARK, "1,2 ", "", 20))),
    "CSV of one line": (400, lambda: upload("rosters/", large.filled("🦊\n", "ab,", "x", 5))),
    "workbook of styles": (
        400,
        lambda: upload(
            "rosters/",
            large.workbook_with(
                "xl/styles.xml", large.filled(STYLES, "<xf/>", "</cellXfs></styleSheet>", 9)
            ),
        ),
    ),
}


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("uploads")) as server:
        yield server


@pytest.mark.parametrize("kind", UPLOADS)
def test_an_upload_stays_under_400_mb(own_server, kind):
    status, make = UPLOADS[kind]
    path, files = make()
    process = Path(f"/proc/{own_server.process.pid}")
    (process / "clear_refs").write_text("5")  # Starts the record of the peak afresh.
    response = own_server.request("POST", path, files=files, timeout=300)
    assert response.status_code == status, response.text[:200]
    peak = int(re.search(r"VmHWM:\s*(\d+) kB", (process / "status").read_text())[1]) * 1024
    assert peak < 400_000_000
