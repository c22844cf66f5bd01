import json
import re
import subprocess
import sys

import pytest

from tests.campaigns import FOXES, OWLS, Campaign
from tests.formats.samples import CONQUEST, picture
from tests.server import ROOT


def upload(server, content=CONQUEST, path="maps/", method="POST", photo=None, **fields):
    files = {"file": ("shores.map", content), **({"picture": ("p.png", photo)} if photo else {})}
    return server.request(method, path, files=files, data=fields)


def campaign_on(server, map):
    teams = [{"color": "red", "home": map["territories"][0]["id"]}, {"color": "blue"}]
    players = [{**team, "players": ["Ana", "Ben"]} for team in teams]
    return Campaign(server, map=map["id"], teams=players)


def test_an_imported_map_is_answered_as_it_is_read_back_and_can_be_played_on(server):
    response = upload(server)
    assert response.status_code == 201
    map = response.json()
    assert server.request("GET", f"maps/{map['id']}/").json() == map
    assert campaign_on(server, map).view()["chart"] == map["chart"]


def test_a_map_exports_and_imports_with_nothing_lost(server):
    map = upload(server, photo=picture((260, 180))).json()
    exported = server.request("GET", f"maps/{map['id']}/export/")
    assert "attachment" in exported.headers["Content-Disposition"]
    again = upload(server, exported.content).json()
    assert again == {**map, "id": again["id"]}  # Even the address that is made of its content.
    background = server.client.get(server.client.get(again["chart"]).json()["picture"])
    assert background.headers["Content-Type"] == "image/webp"
    assert background.content.startswith(b"RIFF")


def test_editing_or_deleting_a_map_leaves_its_campaigns_alone(server):
    map = upload(server).json()
    game, path = campaign_on(server, map), f"maps/{map['id']}/"
    before = server.client.get(map["chart"]).content
    document = server.request("GET", f"{path}export/").json()
    document["chart"]["continents"][0]["bonus"] = 40
    changed = upload(server, json.dumps(document), path, "PUT").json()
    assert changed["continents"][0]["bonus"] == 40
    assert server.request("DELETE", path).status_code == 204
    assert server.client.get(game.view()["chart"]).content == before
    assert server.client.get(changed["chart"]).status_code == 404


def test_a_shipped_map_cannot_be_changed(server):
    assert upload(server, path="maps/world/", method="PUT").status_code == 403
    assert server.request("DELETE", "maps/world/").status_code == 403


@pytest.mark.parametrize(
    ("content", "photo", "status", "cause"),
    [
        (b"", None, 400, "empty"),
        (b"Dear diary", None, 400, "not a map"),
        (CONQUEST, b"<svg onload='alert(1)'/>", 400, "not a JPEG"),
        (b" " * (20 * 2**20 + 1), None, 413, "20 MiB"),
    ],
    ids=["empty", "wrong", "script", "oversized"],
)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_saved(
    server, content, photo, status, cause
):
    before = server.request("GET", "maps/").json()
    response = upload(server, content, photo=photo)
    assert response.status_code == status
    assert cause in response.json()["detail"]
    assert server.request("GET", "maps/").json() == before


def test_a_draft_is_drawn_and_judged_but_not_saved(server):
    chart = upload(server, path="map-drafts/").json()["map"]["chart"]
    lonely = chart["territories"][0]
    for territory in chart["territories"]:
        territory["neighbors"] = [id for id in territory["neighbors"] if id != lonely["id"]]
    lonely["neighbors"], chart["routes"] = [], []
    before = server.request("GET", "maps/").json()
    document = json.dumps({"format": "laserwar-map", "version": 1, "chart": chart})
    draft = upload(server, document, "map-drafts/", drawing="afresh").json()
    assert ("cut_off", [lonely["id"]]) in [(f["kind"], f["territories"]) for f in draft["flaws"]]
    assert server.request("GET", "maps/").json() == before


def test_the_command_imports_a_file_beside_a_live_server_or_says_why_not(server, tmp_path):
    def run(file):
        command = [sys.executable, "manage.py", "import_map", file]
        return subprocess.run(
            command, cwd=ROOT, env=server.environment, capture_output=True, text=True
        )

    (file := tmp_path / "shores.map").write_text(CONQUEST)
    id = re.search(r"is now map (\S+): 4 territories", run(file).stdout)[1]
    assert server.request("GET", f"maps/{id}/").json()["name"] == "Shores"
    missing = run(tmp_path / "missing.map")
    assert missing.returncode == 1
    assert "cannot be read" in missing.stderr


def edited(server, map, change):
    document = server.request("GET", f"maps/{map['id']}/export/").json()
    change(document["chart"])
    return json.dumps(document)


def test_a_save_from_a_window_that_is_out_of_date_is_refused(server):
    map = upload(server).json()
    first, second = (edited(server, map, lambda chart, n=n: chart.update(name=n)) for n in "AB")
    path = f"maps/{map['id']}/"
    answers = [
        upload(server, f, path, "PUT", replaces=map["chart"]) for f in (first, first, second)
    ]
    assert [answer.status_code for answer in answers] == [200, 200, 409]
    assert server.request("GET", path).json()["name"] == "A"


def test_the_library_remembers_flaws_and_no_home_is_put_in_a_dead_end(server):
    map = upload(server).json()
    [listed] = [m for m in server.request("GET", "maps/").json() if m["id"] == map["id"]]
    assert [flaw["kind"] for flaw in listed["flaws"]] == ["no_way_out"]
    teams = [{**FOXES, "home": listed["flaws"][0]["territories"][0]}, {**OWLS, "home": None}]
    refused = server.request(
        "POST", "campaigns/", json={"name": "Trap", "map": map["id"], "teams": teams}
    )
    assert "has no way out" in refused.json()["detail"]


def test_equal_names_are_told_apart_in_play_and_kept_in_the_export(server):
    def rename(chart):
        for territory in chart["territories"]:
            territory["name"] = "Mill"

    map = upload(server, edited(server, upload(server).json(), rename)).json()
    names = [t["name"] for t in server.client.get(map["chart"]).json()["territories"]]
    assert names == [t["name"] for t in map["territories"]]
    assert len(set(names)) == 4
    game, step = campaign_on(server, map), map["territories"][0]["neighbors"][0]
    told = " ".join(line["text"] for line in game.do("red", "move", unit=1, path=[step])["feed"])
    assert next(t["name"] for t in map["territories"] if t["id"] == step) in told
    exported = server.request("GET", f"maps/{map['id']}/export/").json()
    assert {t["name"] for t in exported["chart"]["territories"]} == {"Mill"}


def test_a_repeated_save_makes_one_map(server):
    key = server.request("POST", "organisers/", json={"name": "Twice"}).json()["key"]

    def save(**more):
        files, headers = {"file": ("shores.map", CONQUEST), **more}, {"Idempotency-Key": "once"}
        return server.request("POST", "maps/", key, files=files, headers=headers)

    first = save().json()
    assert save().json() == first
    other = save(picture=("p.png", picture((260, 180))))
    assert (other.status_code, other.headers["Location"]) == (422, f"/api/v1/maps/{first['id']}/")
    assert sum(not map["shipped"] for map in server.request("GET", "maps/", key).json()) == 1
