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
PROMISED_OF_A_PARTY = (*PROMISED, "points", "last_round", "final", "parts", "deck", "missions")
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


def reinforce(game, team):
    game.do(team, "reinforce", units=game.view(team)["choices"][team]["reinforce"]["suggested"])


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
    reinforce(game, "red")
    game.do("red", "move", unit=1, path=["ontario"])
    game.do("referee", "end_plans")
    game.do("referee", "scores", game=1, scores={"red": 8400, "blue": 4800})
    game.do("referee", "close_meeting", meeting=1)
    walk_in = {"name": "Zoë", "team": "blue"}
    game.do("referee", "check_in", present=[1, 2, 3, 5, 6, 7], walk_ins=[walk_in])
    game.do("referee", "open_meeting", meeting=2)
    reinforce(game, "red")
    game.do("red", "move", unit=2, path=["kamchatka"])
    reinforce(game, "blue")
    game.do("blue", "end_turn")
    return game


def party(server):
    """A venue's package, played with a mission and personal scores as far as its Final."""
    server.request("PUT", "venue/", json={"name": "Zap", "contact": "zap.example"})
    deck = [one for one in server.request("GET", "missions/").json() if one["tool"] == "hold"]
    rules = {"together": True, "game": "scored", "win_points": 1, "final": True, "rounds": 2}
    teams = [{"color": "red", "name": "Comets"}, {"color": "blue", "name": "Rockets"}]
    settings = {"name": "Birthday", "map": "caribbean", "teams": teams, "missions": deck}
    package = server.request("POST", "packages/", json=settings | {"rules": rules}).json()["id"]
    players = [{"name": f"Child {n}"} for n in range(1, 9)]
    plan = server.request("POST", f"packages/{package}/plan/", json={"players": players}).json()
    game = Campaign.of(server, server.request("POST", f"packages/{package}/parties/", json=plan))
    game.do("referee", "mark_birthday", player=2)
    game.do("organiser", "start")
    game.take_suggestions()
    game.do("referee", "personal_scores", game=1, scores=[{"player": 3, "score": 900}])
    game.do("referee", "scores", game=1, scores={"red": 240, "blue": 180})
    return game


def venue(server):
    packages = server.request("GET", "packages/").json()
    mark = server.request("GET", "venue/").json()["mark"]
    return {"packages": [one["settings"] for one in packages], "mark": mark}


def views(game, promised):
    seen = {seat: game.view(seat) for seat in SEATS}
    return {seat: {name: view[name] for name in promised} for seat, view in seen.items()}


def records(server):
    rows = server.request("GET", "members/").json()["rows"]
    return {row["name"]: [row["meetings"], row["games"], row["wins"]] for row in rows}


def store(version, folder):
    with Server(folder, DATABASE_URL="") as server:
        day, club, birthday = classic(server), season(server), party(server)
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
            "party": {"campaign": birthday.id, "views": views(birthday, PROMISED_OF_A_PARTY)},
            "venue": venue(server),
        }
        for kind, game in {"": day, "-season": club, "-party": birthday}.items():
            export = game.request("organiser", "GET", "export/").raise_for_status()
            (STORED / f"{version}{kind}.laserwar").write_bytes(export.content)
        packages = server.request("GET", "venue/file/").raise_for_status()
        (STORED / f"{version}.packages").write_bytes(packages.content)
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
