"""Export and import, the rematch, erasing names, and deleting."""

import io
import json
import lzma
import zipfile

import pytest
from django.conf import settings
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from campaign.formats import campaign_file
from tests.campaigns import FOXES, OWLS, Campaign, position
from tests.formats.samples import CONQUEST, picture
from tests.hosting.store import STORED
from tests.server import POSTGRES

FRONT = position(
    red=[("alaska", 4), ("central-america", 4), ("central-america", 3)],
    blue=[("peru", 4), ("venezuela", 4), ("brazil", 2)],
)


def eventful(server, **plan):
    """A result, its correction, a late arrival, and a second bout with its clock running."""
    campaign = Campaign(server, position=FRONT, **plan)
    first = campaign.attack("red", 2, "venezuela")["bout"]["id"]
    campaign.result(3, 0)
    campaign.do("referee", "correct", bout=first, attacker_left=2, defender_left=0)
    campaign.do("referee", "add_players", players=[{"name": "Latecomer", "team": "red"}])
    campaign.attack("blue", 1, "venezuela")
    campaign.in_bout("bout_clock", do="start")
    return campaign


def exported(campaign):
    response = campaign.request("organiser", "GET", "export/")
    assert response.status_code == 200, response.content
    return response.content


def upload(server, file, key=None):
    return server.request("POST", "imports/", key, files={"file": ("a.laserwar", file)})


LOG = {"format": lzma.FORMAT_RAW, "filters": campaign_file.LZMA2}


def unzipped(file):
    with zipfile.ZipFile(io.BytesIO(file)) as package:
        lines = lzma.decompress(package.read("log.lzma2"), **LOG).splitlines()
        saved = {**json.loads(package.read("campaign.json")), "entries": [*map(json.loads, lines)]}
        return saved, package.read("map.json")


def edited(file, edit):
    saved, map = unzipped(file)
    edit(saved)
    entries = saved.pop("entries")
    lines = "\n".join(json.dumps(e) for e in (entries if isinstance(entries, list) else [entries]))
    log = lzma.compress(lines.encode(), **LOG)
    return zipped({"campaign.json": json.dumps(saved), "log.lzma2": log, "map.json": map})


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in members.items():
            package.writestr(name, content)
    return file.getvalue()


def count(server):
    return server.request("GET", "campaigns/").json()["count"]


@pytest.fixture(scope="module")
def file(server):
    return exported(eventful(server))


def test_a_campaign_moves_whole_to_another_machine_and_plays_on(server, own_server):
    here = eventful(server)
    here.do("referee", "pause")
    file = exported(here)
    there = Campaign.of(own_server, upload(own_server, file))

    for seat in ("referee", "red", "blue-players", "spectator"):
        assert {**there.view(seat), "id": here.id} == here.view(seat)
        assert there.get(seat, "log/") == here.get(seat, "log/")
    assert not {*there.keys.values()} & {*here.keys.values()}
    assert not any(key in str(unzipped(file)) for key in [*here.keys.values(), settings.HOST_KEY])
    assert unzipped(exported(there)) == unzipped(file)

    for campaign in (here, there):
        campaign.result(0, 2)
        campaign.do("referee", "correct", bout=1, attacker_left=4, defender_left=0)
    for part in ("units", "players", "version", "owners"):
        assert there.view()[part] == here.view()[part]


def test_an_export_of_the_first_release_imports_whole_and_plays_on(server):
    game = Campaign.of(server, upload(server, (STORED / "0.1.0.laserwar").read_bytes()))
    view = game.view()
    assert (view["version"], view["clocks"]["bout"]["used"]) == (18, 0.028)
    assert [(p["name"], p["mark"]) for p in view["lineup"][:2]] == [("Zoë", "in"), ("Ed", "tagged")]
    ana, ben, *_, zoe = game.get("referee", "report/")["players"]
    assert [(p["bouts"], p["wins"], p["survivals"]) for p in (ana, ben, zoe)] == [
        (1, 1, 0),
        (1, 1, 1),
        (0, 0, 0),
    ]
    assert ana["seconds"] == pytest.approx(1.245)
    game.result(1, 0)
    view = game.do("referee", "correct", bout=1, attacker_left=4, defender_left=0)
    assert [player["bouts"] for player in view["players"]] == [2, 2, 2, 1, 2, 2, 1, 1, 1]


def test_a_file_that_would_not_import_is_not_handed_over(api, monkeypatch):
    monkeypatch.setattr(campaign_file, "MOST_ENTRIES", 5)
    response = eventful(api).request("organiser", "GET", "export/")
    assert (response.status_code, "5 entries" in response.json()["detail"]) == (409, True)


def test_a_rematch_has_the_rules_of_the_start_and_keeps_a_team_that_went_home(api):
    old = Campaign(api, start=False)
    old.do("organiser", "change_rules", rounds=7)
    old.do("organiser", "start")
    old.do("organiser", "change_rules", rounds=2)
    for player in (5, 6, 7, 8):
        old.do("referee", "change_player", player=player, presence="left")
    view = Campaign.of(api, old.request("organiser", "POST", "rematch/", json={})).view()
    assert (view["rules"]["rounds"], [team["full"] for team in view["teams"]]) == (7, [4, 4])


def test_running_clocks_travel_stopped_and_leave_the_original_running(server):
    here = eventful(server)
    clocks = Campaign.of(server, upload(server, exported(here))).view()["clocks"]
    assert (clocks["paused"], here.view()["clocks"]["paused"]) == (True, False)
    assert (clocks["campaign"]["since"], clocks["bout"]["since"]) == (None, None)
    assert 0 < clocks["bout"]["used"] < clocks["campaign"]["used"] < 60


def test_a_map_and_its_picture_travel_with_the_campaign_and_go_with_the_last_one(server):
    files = {"file": ("kept.map", CONQUEST), "picture": ("p.png", picture((123, 77)))}
    map = server.request("POST", "maps/", files=files).json()
    teams = [{"color": "red"}, {"color": "blue"}]
    campaign = Campaign(server, map=map["id"], teams=teams, rules={"unit_size": 2})
    addresses = [map["chart"], map["chart"] + "picture/"]
    drawn, file = [server.client.get(a).content for a in addresses], exported(campaign)
    server.request("DELETE", f"maps/{map['id']}/")
    campaign.request("organiser", "DELETE")
    assert [server.client.get(a).status_code for a in addresses] == [404, 404]
    assert Campaign.of(server, upload(server, file)).view()["chart"] == map["chart"]
    assert [server.client.get(a).content for a in addresses] == drawn


def last_state(saved):
    return saved["entries"][-1]["state"]["state"]


ODD = [None, 0, -1, 7, 2**64, "", "\0", "sky", [], {}]
BAD = {
    "is empty": lambda file: b"",
    "not a campaign’s export. Choose": lambda file: CONQUEST,
    "not a campaign’s export": lambda file: zipped({"xl/workbook.xml": ""}),
    "cut off": lambda file: file[: len(file) // 2],
    "damaged, cut": lambda file: file[:200] + bytes([file[200] ^ 1]) + file[201:],
    "unpacks to more than the 256 MB": lambda file: zipped({"campaign.json": b" " * (257 << 20)}),
    "1 MB each": lambda file: edited(file, lambda saved: last_state(saved).update(x=" " * 2**20)),
    "log is empty": lambda file: edited(file, lambda saved: saved["entries"].clear()),
    "not valid JSON": lambda file: zipped({"campaign.json": "{", "map.json": ""}),
    "another version": lambda file: edited(file, lambda saved: saved.update(format=3)),
    "“players” is missing": lambda file: edited(file, lambda saved: saved.pop("players")),
    "at most 80 characters": lambda file: edited(file, lambda saved: saved.update(name="x" * 81)),
    "breaks off at step 2": lambda file: edited(file, lambda saved: saved["entries"].pop(2)),
    "does not fit its map": lambda file: edited(
        file, lambda saved: last_state(saved)["owners"].update(atlantis="red")
    ),
    "log does not make a game": lambda file: edited(
        file, lambda saved: saved["entries"][1].update(command="{}")
    ),
    "“unheard-of” is not a choice": lambda file: edited(
        file, lambda saved: saved["entries"][1]["events"][0].update(kind="unheard-of")
    ),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_saved(server, file, cause):
    before = count(server)
    response = upload(server, BAD[cause](file))
    assert (response.status_code, count(server)) == (400, before)
    assert cause in response.json()["detail"]


def test_an_oversized_file_is_refused(server):
    assert upload(server, bytes((20 << 20) + 1)).status_code == 413


@examples(max_examples=60)
@given(st.data())
def test_any_edit_gives_a_refusal_or_a_campaign_that_can_be_shown(server, file, data):
    def edit(part):
        key = data.draw(st.sampled_from([*part] if isinstance(part, dict) else range(len(part))))
        if part[key] and isinstance(part[key], dict | list) and data.draw(st.integers(0, 9)):
            edit(part[key])
        else:
            part[key] = data.draw(st.sampled_from(ODD))

    response = upload(server, edited(file, edit))
    assert response.status_code in (201, 400)
    if response.status_code == 201:
        imported = Campaign.of(server, response)
        assert all(imported.view(seat) and imported.get(seat, "log/") for seat in ("red", "blue"))


def test_a_rematch_has_the_same_teams_and_opening_rules_without_those_who_left(server):
    old = eventful(server, rules={"rounds": 4, "ghosts": 1})
    old.do("referee", "change_player", player=1, presence="left")
    old.do("referee", "change_rules", rounds=2)
    version = old.view()["version"]
    new = Campaign.of(
        server, old.request("organiser", "POST", "rematch/", json={"same_homes": True})
    )
    view = new.view()
    assert (view["name"], view["status"]) == ("Saturday (rematch)", "setup")
    assert (view["rules"]["rounds"], len(view["units"])) == (4, 12)
    assert [(t["name"], t["home"]) for t in view["teams"]] == [
        ("Foxes", "alaska"),
        ("Owls", "peru"),
    ]
    assert [(p["name"], p["bouts"]) for p in view["players"] if p["team"] == "red"] == [
        (name, 0) for name in ("Ben", "Cy", "Di", "Latecomer")
    ]
    assert old.view()["version"] == version


def on_disk(server, text):
    return any(text.encode() in file.read_bytes() for file in server.folder.glob("*.sqlite3*"))


@pytest.mark.skipif(bool(POSTGRES), reason="PostgreSQL keeps old rows until it reuses their space.")
def test_erased_names_and_deleted_campaigns_leave_no_trace_on_the_disk(server):
    names = ["Quillfeather", "Renamedperson", "Latequill", "Namedinreason"]
    campaign = eventful(
        server, name="Doomedname", teams=[{**FOXES, "players": ["A", "B", "C", names[0]]}, OWLS]
    )
    campaign.do("referee", "change_player", player=1, name=names[1])
    campaign.do("referee", "add_players", players=[{"name": names[2]}])
    campaign.do("referee", "adjust_unit", team="red", unit=1, strength=3, reason=f"{names[3]} left")
    campaign.do("referee", "correct", bout=1, attacker_left=3, defender_left=0)
    before = campaign.view()
    assert all(on_disk(server, name) for name in names)

    assert campaign.request("organiser", "DELETE", "names/").status_code == 204
    after = campaign.view()
    assert [p["name"] for p in after["players"]] == [f"Player {n}" for n in range(1, 11)]
    assert (after["units"], after["version"]) == (before["units"], before["version"])
    assert not [name for name in names if on_disk(server, name) or name in str(after)]
    campaign.do("referee", "correct", bout=1, attacker_left=4, defender_left=0)
    assert campaign.view()["bout"]  # The adjustment could still be given again.

    assert on_disk(server, "Doomedname")
    campaign.request("organiser", "DELETE")
    assert not on_disk(server, "Doomedname")


@pytest.mark.parametrize("call", ["GET export/", "POST rematch/", "DELETE names/"])
def test_only_the_organiser_may(server, call):
    campaign, other = Campaign(server), Campaign(server)
    method, path = call.split()
    keys = {**campaign.keys, "other": other.keys["organiser"], "nobody": "wrong"}
    answers = {
        seat: server.request(method, f"campaigns/{campaign.id}/{path}", key, json={}).status_code
        for seat, key in keys.items()
    }
    assert answers.pop("organiser") < 300
    assert (answers.pop("nobody"), {*answers.values()}) == (401, {403})


def test_an_import_belongs_to_whoever_brought_it_and_no_seat_may_bring_one(server, file):
    guest = server.request("POST", "organisers/", json={"name": "Guest"}).json()["key"]
    imported = Campaign.of(server, upload(server, file, guest))
    again = imported.request("organiser", "POST", "rematch/", json={}).json()
    listed = server.request("GET", "campaigns/", guest).json()["campaigns"]
    assert [campaign["id"] for campaign in listed] == [again["id"], imported.id]
    assert upload(server, file, imported.keys["organiser"]).status_code == 403
