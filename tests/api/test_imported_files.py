"""What a campaign's or a map's file may not bring in: invisible controls, or a flood."""

import io
import json
import re
import sys
import zipfile
from pathlib import Path

import pytest

from campaign.formats import json_stream
from campaign.models import Entry
from tests.api.test_archive import edited, eventful, exported, unzipped, upload, zipped
from tests.campaigns import Campaign
from tests.hosting.store import STORED
from tests.server import Server


@pytest.fixture(scope="module")
def file(server):
    game = eventful(server)
    game.do("referee", "adjust_owner", territory="siam", owner="red", reason="Gift")
    return exported(game)


@pytest.mark.parametrize("control", ["\x9b", "\u202e", "\\u202e"])
def test_names_lose_their_controls_on_the_way_in(server, file, control):
    def soiled(text):
        return re.sub("(Foxes|Latecomer|Saturday|Gift|Alaska)", lambda m: m[0] + control, text)

    saved, map = unzipped(file)
    dirty = edited(file, lambda into: into.update(json.loads(soiled(json.dumps(saved)))))
    with zipfile.ZipFile(io.BytesIO(dirty)) as package:
        members = {name: package.read(name) for name in package.namelist()}
    game = Campaign.of(server, upload(server, zipped(members | {"map.json": soiled(map.decode())})))
    assert unzipped(exported(game)) == (saved, map)
    read = server.request("POST", "maps/", files={"file": ("a.json", soiled(map.decode()))}).json()
    assert "Alaska" in {territory["name"] for territory in read["territories"]}
    server.request("DELETE", f"maps/{read['id']}/")


def test_a_log_of_another_format_is_refused_and_not_misread(api):
    game = Campaign(api)
    Entry.objects.filter(step=1).update(format=3)
    for path in ("log/", "export/"):
        response = game.request("organiser", "GET", path)
        assert (response.status_code, "another version" in response.json()["detail"]) == (409, True)


@pytest.mark.parametrize("indent", [None, 40])
def test_json_is_read_in_pieces_wherever_they_break(indent):
    items = [{"n": n, "é": "]," * (n % 4)} for n in range(50)]
    text = json.dumps({"a": 1234567, "list": items, "b": []}, indent=indent, ensure_ascii=False)
    read = json_stream.pairs(io.BytesIO(text.encode()), ["list"], 30 + 9 * (indent or 0))
    assert [(key, json.loads(value)) for key, value in read] == [
        ("a", 1234567),
        *(("list", item) for item in items),
        ("b", []),
    ]


def first_release(entries):
    """0.1.0's export, with the JSON of its entries as `entries` makes it from the real ones."""
    with zipfile.ZipFile(STORED / "0.1.0.laserwar") as package:
        saved, map = json.loads(package.read("campaign.json")), package.read("map.json")
    log = entries(saved.pop("entries"))
    text = f'{json.dumps(saved)[:-1]}, "entries": [{log}]}}'
    return zipped({"campaign.json": text, "map.json": map})


def going_on(times, state=None, **changes):
    def entries(real):
        last = {**real[-1], **changes, "state": {**real[-1]["state"], **(state or {})}}
        steps = range(len(real), len(real) + times)
        more = [{**last, "step": step, "parent": step - 1} for step in steps]
        return ",".join(json.dumps(entry, ensure_ascii=False) for entry in [*real, *more])

    return entries


ARRIVAL = {"kind": "arrived", "team": "red", "player": 1}
FLOODS = {
    "tiny entries": (400, lambda _: ",".join(['{"step":0,"parent":0,"events":[]}'] * 5_000_000)),
    "one huge entry": (400, lambda _: f"[{'[],' * 50_000_000}1]"),
    "too many events": (400, going_on(300, events=[ARRIVAL] * 10_000)),
    "events at the limit": (201, going_on(19, events=[ARRIVAL] * 10_000)),
    "large states": (201, going_on(120, state={"padding": "🦊" + "x" * 1_000_000})),
}


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("imports")) as server:
        yield server


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the peak from /proc.")
@pytest.mark.parametrize("kind", FLOODS)
def test_an_import_stays_under_400_mb(own_server, kind):
    status, entries = FLOODS[kind]
    files = {"file": first_release(entries)}
    process = Path(f"/proc/{own_server.process.pid}")
    (process / "clear_refs").write_text("5")
    response = own_server.request("POST", "imports/", files=files, timeout=300)
    assert response.status_code == status, response.text[:200]
    peak = int(re.search(r"VmHWM:\s*(\d+) kB", (process / "status").read_text())[1]) * 1024
    print(kind, peak // 10**6, "MB", response.elapsed)
    assert peak < 400_000_000
