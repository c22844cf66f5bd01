"""Store this version's database and exports for every later version to open.

Run `python -m tests.hosting.store` once for each release. Never replace the files of a version that
has been released.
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
PROMISED_OF_A_SEASON = (*PROMISED, "planning", "plan", "points", "season", "last_round")
SEATS = ("referee", "red", "blue", "spectator")


def classic(server):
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


def season(server):
    """A scored season with members. Red has begun a plan, and Blue has ended one, in meeting 2."""
    game = Campaign(
        server,
        name="Spring season",
        rules={"together": True, "game": "scored", "win_points": 1, "units": 2},
        meetings=[{"starts": f"2040-0{month}-07T13:00:00Z", "minutes": 120} for month in (1, 2, 3)],
        position=position(red=[("alberta", 4), ("alaska", 4)], blue=[("ontario", 5), ("peru", 3)]),
    )
    server.request("PUT", f"records/{game.id}/").raise_for_status()
    game.do("referee", "open_meeting", meeting=1)
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("referee", "end_plans")
    game.do("referee", "scores", game=1, scores={"red": 8400, "blue": 4800})
    game.do("referee", "close_meeting", meeting=1)
    walk_in = {"name": "Zoë", "team": "blue"}
    game.do("referee", "check_in", present=[1, 2, 3, 5, 6, 7], walk_ins=[walk_in])
    game.do("referee", "open_meeting", meeting=2)
    game.do("red", "move", unit=2, path=["kamchatka"])
    game.do("blue", "end_turn")
    return game


def views(game, promised):
    seen = {seat: game.view(seat) for seat in SEATS}
    return {seat: {name: view[name] for name in promised} for seat, view in seen.items()}


def records(server):
    rows = server.request("GET", "members/").json()["rows"]
    return {row["name"]: [row["meetings"], row["games"], row["wins"]] for row in rows}


def store(version, folder):
    with Server(folder, DATABASE_URL="") as server:
        day, club = classic(server), season(server)
        games = [offer["id"] for offer in server.request("GET", "games/").json()]
        tables = [server.request("POST", "tables/", json={"game": g}).json()["id"] for g in games]
        known = {
            "campaign": day.id,
            "views": views(day, PROMISED),
            "tables": tables,
            "season": {
                "campaign": club.id,
                "views": views(club, PROMISED_OF_A_SEASON),
                "records": records(server),
            },
        }
        for name, game in (version, day), (f"{version}-season", club):
            export = game.request("organiser", "GET", "export/").raise_for_status()
            (STORED / f"{name}.laserwar").write_bytes(export.content)
    with closing(sqlite3.connect(Path(folder, "laserwar.sqlite3"))) as database:
        database.execute("UPDATE campaign_seat SET key = campaign_id || '-' || name")
        dump = "\n".join(database.iterdump())
    (STORED / f"{version}.sql.xz").write_bytes(lzma.compress(dump.encode()))
    (STORED / f"{version}.json").write_text(json.dumps(known) + "\n")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    import tests.settings  # noqa: F401 (it sets the host's key for the server)

    with tempfile.TemporaryDirectory() as scratch:
        store(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"], scratch)
