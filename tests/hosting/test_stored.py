"""Every version opens what every earlier one stored. tests/hosting/store.py makes the files."""

import json
import lzma
import sqlite3
import tomllib
from contextlib import closing
from random import Random

import msgspec
import pytest

from campaign.tabletop import frame
from tests.campaigns import Campaign
from tests.hosting.store import ONCE, SEATS, STORED, records, venue
from tests.server import ROOT, Server

KNOWN = {file.stem: json.loads(file.read_text()) for file in sorted(STORED.glob("*.json"))}
# 0.1.0 had no seasons, and tests/api/test_archive.py opens its export.
WITH_SEASONS = [version for version in KNOWN if version != "0.1.0"]
WITH_PARTIES = [version for version in KNOWN if "party" in KNOWN[version]]


class Stored(Campaign):
    def __init__(self, api, id):
        self.api, self.id = api, id
        self.keys = {seat: f"{id}-{seat}" for seat in SEATS}


def within(today, then):
    """The part of today's answer that was known then, as later versions may add fields."""
    if isinstance(then, dict) and isinstance(today, dict):
        return {name: within(today.get(name), value) for name, value in then.items()}
    if isinstance(then, list) and isinstance(today, list) and len(then) == len(today):
        return list(map(within, today, then))
    return today


def check_views(game, known):
    assert within({seat: game.view(seat) for seat in SEATS}, known["views"]) == known["views"]


def under_new_rules(views):
    """0.3.0 reshaped `last_round`, and gives a plan in hand the round's three replacements."""
    for view in views.values():
        last = view["last_round"]
        del last["forms"]
        last["games"] = [
            {"id": game["id"], "scores": game["scores"], "teams": game["players"]}
            for game in last["games"]
        ]
        for force in last["battles"][0]["forces"]:
            del force["defending"]
    for team, given in ("red", {1: 2, 2: 1}), ("blue", {2: 3}):
        units = {str(number): added for number, added in given.items()}
        views[team]["plan"].insert(0, {"order": {"type": "reinforce", "units": units}})
        for unit in (unit for unit in views[team]["units"] if unit["team"] == team):
            unit["strength"] += given.get(unit["number"], 0)


under_new_rules(KNOWN["0.2.0"]["season"]["views"])


def play_classic_on(game):
    assert [player["bouts"] for player in game.view()["players"]] == [1] * 8
    assert len(game.view()["lineup"]) == 6
    last = game.view()["version"]
    assert any(entry["undone"] for entry in game.get("referee", "log/"))
    assert game.result(0, 2)["version"] == last + 1
    assert len(game.get("referee", "report/")["battles"]) == 2
    view = game.do("referee", "correct", bout=1, attacker_left=4, defender_left=0)
    assert sum(player["bouts"] for player in view["players"]) == 14
    assert game.do("referee", "rewind", to=1)["turn"] == "red"


def play_season_on(game):
    view = game.do("red", "end_turn")
    assert view["owners"]["kamchatka"] == "red"
    game.do("referee", "scores", game=view["games"][0]["id"], scores={"red": 10, "blue": 90})
    table = records(game.api)
    assert [table[name] for name in ("Ana", "Di", "Ed")] == [[2, 2, 1], [1, 1, 1], [2, 2, 1]]
    view = game.do("referee", "correct", game=1, scores={"red": 10, "blue": 90})
    assert [team["wins"] for team in view["teams"]] == [0, 2]
    assert game.do("referee", "close_meeting", meeting=2)["season"]["number"] == 3


def play_party_on(game):
    (final,) = game.view()["games"]
    game.do("referee", "scores", game=final["id"], scores={"red": 10, "blue": 90})
    assert game.do("referee", "reveal")["winners"] == ["blue"]
    awards = game.get("spectator", "awards/")
    assert "900" in json.dumps(awards)  # The personal score from before it was stored.


def play_table_on(table):
    seen = table.view("red")["table"]
    rules = frame.game(seen["game"])
    board = msgspec.convert(seen["board"], rules.view, str_keys=True)
    action = msgspec.to_builtins(rules.play_well(board, "red", Random(0)))
    assert table.do("red", "play", action=action)["chart"] == ""
    assert table.do("red", "give_up")["winners"] == ["blue"]
    assert len(table.get("red", "table-replay/")) >= 3


def imported(server, name):
    file = {"file": (name, (STORED / name).read_bytes())}
    return Campaign.of(server, server.request("POST", "imports/", files=file))


def test_the_first_version_and_this_one_are_stored():
    this = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert {"0.1.0", this} <= {*KNOWN}


@pytest.mark.parametrize("version", KNOWN)
def test_a_stored_database_opens_and_plays_on(version, tmp_path):
    known, dump = KNOWN[version], lzma.decompress((STORED / f"{version}.sql.xz").read_bytes())
    with closing(sqlite3.connect(tmp_path / "laserwar.sqlite3")) as database:
        database.executescript(dump.decode())
    with Server(tmp_path, DATABASE_URL="") as server:
        game = Stored(server, known["campaign"])
        check_views(game, known)
        assert game.do("red", "defend", unit=2, headers=ONCE)["version"] == game.view()["version"]
        check_views(game, known)  # The repeated command did nothing.
        play_classic_on(game)
        for id in known["tables"]:
            play_table_on(Stored(server, id))
        if version in WITH_SEASONS:
            club = Stored(server, known["season"]["campaign"])
            check_views(club, known["season"])
            assert records(server) == known["season"]["records"]
            play_season_on(club)
        if version in WITH_PARTIES:
            party = Stored(server, known["party"]["campaign"])
            check_views(party, known["party"])
            assert within(venue(server), known["venue"]) == known["venue"]
            play_party_on(party)


@pytest.mark.parametrize("version", WITH_SEASONS)
def test_stored_exports_import_and_play_on(version, tmp_path):
    known = KNOWN[version]
    with Server(tmp_path) as server:
        game = imported(server, f"{version}.laserwar")
        check_views(game, known)
        game.do("referee", "resume")
        play_classic_on(game)
        club = imported(server, f"{version}-season.laserwar")
        check_views(club, known["season"])
        assert records(server) == known["season"]["records"]
        club.do("referee", "resume")
        play_season_on(club)


@pytest.mark.parametrize("version", WITH_PARTIES)
def test_a_stored_party_and_its_venues_packages_import(version, tmp_path):
    known = KNOWN[version]
    with Server(tmp_path) as server:
        party = imported(server, f"{version}-party.laserwar")
        check_views(party, known["party"])
        party.do("referee", "resume")
        play_party_on(party)
        file = {"file": ("packages", (STORED / f"{version}.packages").read_bytes())}
        server.request("POST", "venue/file/", files=file).raise_for_status()
        assert within(venue(server), known["venue"]) == known["venue"]
