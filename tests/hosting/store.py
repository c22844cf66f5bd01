"""Store this version's database for every later one to open: `python -m tests.hosting.store`.

Run it once for each release. Never replace the file of a version that has been released.
"""

import json
import lzma
import os
import sqlite3
import tempfile
import tomllib
from contextlib import closing
from pathlib import Path

from tests.campaigns import Campaign, position
from tests.server import ROOT, Server

STORED = Path(__file__).with_name("stored")
ONCE = {"Idempotency-Key": "once"}
PROMISED = ("version", "status", "round", "turn", "waiting", "owners", "units", "bout", "winners")


def play(server):
    """One bout fought, a rewind, and a second bout awaiting its result."""
    start = position(red=[("alberta", 4), ("alaska", 2)], blue=[("ontario", 4), ("peru", 3)])
    game = Campaign(server, position=start)
    game.do("red", "defend", unit=2, headers=ONCE)
    game.attack("red", 1, "ontario")
    before = game.result(3, 0)["version"]
    game.do("referee", "adjust_owner", territory="siam", owner="red", reason="A slip")
    game.do("referee", "rewind", to=before)
    game.do("referee", "adjust_unit", team="blue", unit=2, territory="quebec", reason="By sea")
    game.attack("blue", 2, "ontario")
    return game


def facts(server):
    game = play(server)
    views = {seat: game.view(seat) for seat in ("referee", "red", "blue", "spectator")}
    games = [offer["id"] for offer in server.request("GET", "games/").json()]
    return {
        "campaign": game.id,
        "views": {seat: {name: view[name] for name in PROMISED} for seat, view in views.items()},
        "tables": [server.request("POST", "tables/", json={"game": g}).json()["id"] for g in games],
    }


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    import tests.settings  # noqa: F401 (it sets the host's key for the server)

    with tempfile.TemporaryDirectory() as folder:
        with Server(folder) as server:
            known = facts(server)
        with closing(sqlite3.connect(Path(folder, "laserwar.sqlite3"))) as database:
            database.execute("UPDATE campaign_seat SET key = campaign_id || '-' || name")
            dump = "\n".join(database.iterdump())
    name = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    (STORED / f"{name}.sql.xz").write_bytes(lzma.compress(dump.encode()))
    (STORED / f"{name}.json").write_text(json.dumps(known) + "\n")
