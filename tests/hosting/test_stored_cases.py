"""What 0.2.0 left in the middle of things. It made stored/0.2.0-cases, which must not be replaced.

In each scored campaign the Foxes won game 1, and then ordered unit 1 to Ontario. "erased" had its
names erased after an adjustment whose reason named Quillfeather. In "club", which was imported
again as "copy", Sammy was merged into Sam, and Yan's member lost its name as in a race.
"""

import json
import lzma
import sqlite3
from contextlib import closing

import pytest

from tests.api.test_together import names, reinforced, score
from tests.hosting.store import STORED, records
from tests.hosting.test_stored import Stored, imported
from tests.server import Server

CASES = "0.2.0-cases"
IDS = json.loads((STORED / CASES / "ids.json").read_text())


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    dump = lzma.decompress((STORED / CASES / "database.sql.xz").read_bytes())
    assert b"Quillfeather" in dump
    with closing(sqlite3.connect(folder / "laserwar.sqlite3")) as database:
        database.executescript(dump.decode())
    with Server(folder, DATABASE_URL="") as server:
        yield server


def roster(game):
    return [player["name"] for player in game.view()["players"]]


@pytest.mark.parametrize("source", ["database", "export"])
@pytest.mark.parametrize("case", ["planning", "scores", "between"])
def test_a_scored_campaign_plays_on(upgraded, case, source):
    game = Stored(upgraded, IDS[case])
    if source == "export":
        game = imported(upgraded, f"{CASES}/{case}.laserwar")
    if game.view()["clocks"]["paused"]:
        game.do("referee", "resume")
    if case != "scores":
        assert "ontario" in str(game.view("red")["plan"])
        game.do("referee", "end_plans")
    if case == "between":
        game.do("referee", "check_in", present=[1, 2, 5, 6])
        game.do("referee", "open_meeting", meeting=2)
    assert [stake["territory"] for stake in game.view()["stakes"]] == ["ontario"]
    view = score(game, *(90 if team == "red" else 10 for team in game.view()["games"][0]["teams"]))
    assert (view["round"], view["teams"][0]["wins"], view["players"][0]["bouts"]) == (3, 2, 2)
    reinforced(game).do("referee", "end_plans")
    assert score(game, 1, 2)["round"] == 4
    assert len(game.get("referee", "report/")["scored_rounds"]) == 3


def test_names_that_were_erased_are_in_no_file_and_no_import_brings_them_back(upgraded):
    game = imported(upgraded, f"{CASES}/erased.laserwar")
    assert [player["erased"] for player in game.view()["players"]] == [True, True]
    files = [*upgraded.folder.glob("laserwar.sqlite3*"), *upgraded.folder.glob("backups/*")]
    assert any("before-migration" in file.name for file in files)
    assert [file.name for file in files if b"Quillfeather" in file.read_bytes()] == []


def test_members_and_copies_get_their_identities(upgraded):
    club = Stored(upgraded, IDS["club"])
    assert roster(club) == ["Sam", "Player 3", "Wren", "Player 5"]
    assert records(upgraded) == {"Sam": [1, 1, 1], "Wren": [1, 1, 0]}
    assert club.request("referee", "PUT", "identities/3/", json={"member": "new"}).is_success
    reinforced(club)
    assert sorted(names(club.view()["calls"][0])) == sorted(roster(club))
    assert upgraded.request("GET", f"campaigns/{club.id}/export/").is_success
    for id in IDS["club"], IDS["copy"]:
        upgraded.request("DELETE", f"records/{id}/")
    upgraded.request("PUT", f"records/{club.id}/")
    rows = upgraded.request("GET", "members/").json()["rows"]
    upgraded.request("DELETE", f"members/{next(r['id'] for r in rows if r['name'] == 'Wren')}/")
    assert "Wren" not in roster(imported(upgraded, f"{CASES}/club.laserwar"))
    assert records(upgraded)["Sam"] == [1, 1, 1]
