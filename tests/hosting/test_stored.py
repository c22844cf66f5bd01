"""Every version opens what every earlier one stored. tests/hosting/store.py makes the files."""

import json
import lzma
import sqlite3
from contextlib import closing
from random import Random

import msgspec
import pytest

from campaign.tabletop import frame
from tests.campaigns import Campaign
from tests.hosting.store import ONCE, STORED
from tests.server import Server


class Stored(Campaign):
    def __init__(self, api, id):
        self.api, self.id = api, id
        self.keys = {seat: f"{id}-{seat}" for seat in ("referee", "red", "blue", "spectator")}


def within(today, then):
    """The part of today's answer that was known then, as later versions may add fields."""
    if isinstance(then, dict) and isinstance(today, dict):
        return {name: within(today.get(name), value) for name, value in then.items()}
    if isinstance(then, list) and len(then) == len(today):
        return list(map(within, today, then))
    return today


@pytest.mark.parametrize("version", [file.stem for file in STORED.glob("*.json")] or ["none"])
def test_a_stored_campaign_opens_and_plays_on(version, tmp_path):
    known = json.loads((STORED / f"{version}.json").read_text())
    with closing(sqlite3.connect(tmp_path / "laserwar.sqlite3")) as database:
        database.executescript(
            lzma.decompress((STORED / f"{version}.sql.xz").read_bytes()).decode()
        )
    with Server(tmp_path, DATABASE_URL="") as server:
        game = Stored(server, known["campaign"])
        assert (
            within({seat: game.view(seat) for seat in game.keys}, known["views"]) == known["views"]
        )
        assert [player["bouts"] for player in game.view()["players"]] == [1] * 8
        assert len(game.view()["lineup"]) == 6
        last = game.view()["version"]
        assert game.do("red", "defend", unit=2, headers=ONCE)["version"] == last
        assert any(entry["undone"] for entry in game.get("referee", "log/"))
        assert game.result(0, 2)["version"] == last + 1
        assert len(game.get("referee", "report/")["battles"]) == 2
        view = game.do("referee", "correct", bout=1, attacker_left=4, defender_left=0)
        assert sum(player["bouts"] for player in view["players"]) == 14
        assert game.do("referee", "rewind", to=1)["turn"] == "red"
        for id in known["tables"]:
            table = Stored(server, id)
            seen = table.view("red")["table"]
            rules = frame.game(seen["game"])
            board = msgspec.convert(seen["board"], rules.view, str_keys=True)
            action = msgspec.to_builtins(rules.play_well(board, "red", Random(0)))
            assert table.do("red", "play", action=action)["chart"] == ""
            assert table.do("red", "give_up")["winners"] == ["blue"]
            assert len(table.get("red", "table-replay/")) >= 3
