"""No upload takes the whole server past 400 MB, by the kernel's record of its peak."""

import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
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
    "PNG at the limit": (201, lambda: photo((8000, 8000), "PNG", "RGBA", compress_level=1)),
    "WebP at the limit": (201, lambda: photo((8000, 8000), "WEBP", method=0)),
    "progressive JPEG past its limit": (400, lambda: photo((7000, 7000), "JPEG", progressive=True)),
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
IN_A_ROW = ("JSON of short strings", "KML of one ring", "CSV of one line", "WebP at the limit")


@pytest.fixture(scope="module")
def warm_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("uploads")) as server:
        yield server


def peak_of(pid):
    with suppress(OSError):
        found = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
        return int(found[1]) * 1024 if found else 0
    return 0  # It has just ended.


def decoders_peak(pid, stop):
    """The most that the server's picture decoders held together. A late look can only see less."""
    most = 0
    while not stop.wait(0.05):
        with suppress(psutil.Error):
            children = psutil.Process(pid).children()
            decoders = [child for child in children if "reencode" in " ".join(child.cmdline())]
            most = max(most, sum(peak_of(decoder.pid) for decoder in decoders))
    return most


@contextmanager
def under_400_mb(server):
    pid, stop = server.process.pid, threading.Event()
    Path(f"/proc/{pid}/clear_refs").write_text("5")  # Starts the record of the peak afresh.
    with ThreadPoolExecutor(1) as watcher:
        decoders = watcher.submit(decoders_peak, pid, stop)
        try:
            yield
        finally:
            stop.set()
    peak = peak_of(pid) + decoders.result()
    print(f"{peak / 1e6:.0f} MB")
    assert 0 < peak < 400_000_000


def test_six_uploads_at_once_take_turns_and_each_is_kept_or_told_to_come_again(warm_server):
    path, files = photo((8000, 8000), "JPEG")
    before = len(warm_server.request("GET", path).json())
    with under_400_mb(warm_server), ThreadPoolExecutor(6) as senders:
        sent = [
            senders.submit(warm_server.request, "POST", path, files=files, timeout=300)
            for _ in range(6)
        ]
    refused = [answer.result() for answer in sent if answer.result().status_code != 201]
    assert len(refused) <= 2
    assert all(r.status_code == 503 and "again in a moment" in r.text for r in refused)
    assert len(warm_server.request("GET", path).json()) == before + 6 - len(refused)


def send(server, status, path, files):
    with under_400_mb(server):
        response = server.request("POST", path, files=files, timeout=300)
        assert response.status_code == status, response.text[:200]


@pytest.mark.parametrize("kind", [*UPLOADS])
def test_an_upload_stays_under_400_mb_whatever_came_before(warm_server, kind):
    status, make = UPLOADS[kind]
    send(warm_server, status, *make())


def test_uploads_in_a_row_do_not_add_up(warm_server):
    """The server has by now read every kind. A decoder's memory comes on top of what each left."""
    with ThreadPoolExecutor(16) as callers:  # So that the server has all its threads.
        list(callers.map(lambda _: warm_server.request("GET", "maps/"), range(48)))
    uploads = [(UPLOADS[kind][0], *UPLOADS[kind][1]()) for kind in IN_A_ROW]
    for upload in uploads * 2:
        send(warm_server, *upload)
