"""`backup`, `restore`, and the backup before a migration, on both databases."""

import os
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection

from campaign.hosting import backups
from tests.campaigns import FOXES, OWLS, Campaign
from tests.hosting.load import Counted, manage
from tests.hosting.stack import PATH
from tests.server import Server, eventually, new_database


@pytest.fixture(params=["sqlite", "postgres"])
def either(request, tmp_path):
    url = request.param == "postgres" and new_database(request.getfixturevalue("postgres").url)
    with Server(tmp_path / "data", DATABASE_URL=url or "", PATH=PATH) as server:
        yield server


def succeeds(server, *command):
    done = manage(server, *command)
    assert done.returncode == 0, done.stderr
    return done.stdout


def refused(server, *command):
    done = manage(server, *command)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    return done.stderr


def test_a_backup_taken_during_play_restores_one_moment_of_it(either, tmp_path):
    game, file = Counted(either), tmp_path / "saturday"
    first = game.next()
    with ThreadPoolExecutor() as pool:
        backing_up = pool.submit(succeeds, either, "backup", file)
        while not backing_up.done():
            game.next()
        assert str(file) in backing_up.result()
    last = game.next()
    assert os.name == "nt" or not file.stat().st_mode & 0o077
    assert "first" in refused(either, "restore", file)
    either.stop()

    half = tmp_path / "half"
    half.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    refused(either, "restore", half)
    kept = re.search("replaced is in (.*)", succeeds(either, "restore", file))[1]
    either.start()
    assert first <= game.view()["version"] < last
    game.confirmed = game.view()["version"] - 1
    game.next()
    game.check_log()

    either.stop()
    succeeds(either, "restore", kept)
    either.start()
    assert game.view()["version"] == last


def test_the_database_is_backed_up_before_a_migration_and_only_then(either):
    game, folder = Counted(either), either.folder / "backups"
    either.stop()
    assert not folder.exists()
    succeeds(either, "migrate", "auth", "0011")  # One step back, so that one is due.
    either.start()
    either.restart()
    _, before = sorted(folder.iterdir())
    assert f"Backed up to {before}" in either.log.read_text()
    game.next()
    either.stop()
    succeeds(either, "restore", before)
    assert "[ ] 0012" in succeeds(either, "showmigrations", "auth")
    either.start()
    assert game.view()["version"] == 1


def test_nothing_is_migrated_if_it_cannot_be_backed_up_or_is_from_a_newer_version(tmp_path):
    server = Server(tmp_path, DATABASE_URL="")
    serve = ("serve", "--host=127.0.0.1", f"--port={server.port}", "--no-browser")
    succeeds(server, "migrate", "campaign")
    (tmp_path / "backups").touch()
    assert "backup could not be written" in refused(server, *serve)
    with closing(sqlite3.connect(tmp_path / "laserwar.sqlite3")) as database, database:
        assert database.execute("SELECT DISTINCT app FROM django_migrations").fetchall() == [
            ("campaign",)
        ]
        database.execute("INSERT INTO django_migrations VALUES (99, 'campaign', '9999_later', 0)")
    assert "A newer Laser/WAR" in refused(server, *serve)


def test_a_restore_revives_no_revoked_key_and_ends_no_other(either, tmp_path):
    invited = [either.request("POST", "organisers/", json={"name": n}).json() for n in "AB"]
    plan = {"teams": [FOXES, OWLS]}
    theirs = Campaign.of(either, either.request("POST", "campaigns/", invited[0]["key"], json=plan))
    game, file = Campaign(either), tmp_path / "saturday"
    succeeds(either, "backup", file)
    revoked = [game.keys["red"], invited[0]["key"], *theirs.keys.values()]
    game.request("referee", "POST", "seats/red/reissue/")
    either.request("DELETE", f"organisers/{invited[0]['id']}/")
    valid = [*game.current_keys().values(), *theirs.current_keys().values(), invited[1]["key"]]

    def works_after_restore():
        succeeds(either, "restore", file)
        either.start()
        assert game.current_keys()
        return [k for k in (*revoked, *valid) if either.request("POST", "session/", k).is_success]

    def damage():
        either.stop()
        for part in either.folder.glob("laserwar.sqlite3*"):
            part.write_bytes(b"damaged" * 1000)

    either.stop()
    assert works_after_restore() == valid
    if not either.environment["DATABASE_URL"]:
        damage()
        assert works_after_restore() == valid
        damage()
        (either.folder / "live-keys.json").unlink()  # As on another machine.
        assert works_after_restore() == []


def test_no_damaged_page_stops_a_restore_or_costs_a_key(tmp_path):
    with Server(tmp_path / "data") as server:
        Campaign(server)
        succeeds(server, "backup", file := tmp_path / "saturday")
        server.stop()
        script = f"from tests.hosting import damage; damage.restore_past_each_page({str(file)!r})"
        succeeds(server, "shell", "-c", script)


def test_erased_names_leave_the_automatic_backups_and_a_wal_that_is_being_read(either):
    foxes = {**FOXES, "players": ["Quillfeather"]}
    game, other = Campaign(either, teams=[foxes, OWLS]), Campaign(either)
    game.do("referee", "adjust_owner", territory="siam", owner="red", reason="Quillfeather asked")
    named = either.folder / "backups" / f"{datetime.now(UTC):{backups.TIME}}-before-migration"
    named.parent.mkdir()
    if either.environment["DATABASE_URL"]:
        succeeds(either, "backup", f"{named}.pgdump")
        assert game.request("organiser", "DELETE", "names/").status_code == 204
        assert not any(named.parent.iterdir())
        return
    succeeds(either, "backup", f"{named}.sqlite3")
    game.do("referee", "add_players", players=[{"name": "Quillfeather Junior"}])
    with closing(sqlite3.connect(either.folder / "laserwar.sqlite3")) as slow_reader:
        slow_reader.execute("BEGIN").execute("SELECT * FROM campaign_player").fetchall()
        assert game.request("organiser", "DELETE", "names/").status_code == 204
        assert (game.view("red")["erasures"], other.view()["erasures"]) == (1, 0)
    files = [file for file in either.folder.rglob("*") if file.is_file()]
    eventually(lambda: not any(b"Quillfeather" in file.read_bytes() for file in files))
    with closing(sqlite3.connect(f"{named}.sqlite3")) as backup:
        names = {name for (name,) in backup.execute("SELECT name FROM campaign_player")}
    assert {"Player 1", "Ana"} <= names


@pytest.mark.parametrize("erased", ["members/{member}/", "campaigns/{campaign}/names/"])
def test_an_erased_member_leaves_backups_from_before_and_after_they_joined(either, erased):
    name = "Thistle" + erased[:7]
    game = Campaign(either, teams=[{**FOXES, "players": [name]}, OWLS])
    ending = "pgdump" if either.environment["DATABASE_URL"] else "sqlite3"
    (folder := either.folder / "backups").mkdir(exist_ok=True)
    for _ in ("before", "after"):
        time = f"{datetime.now(UTC):{backups.TIME}}"
        succeeds(either, "backup", f"{folder}/{time}-before-migration.{ending}")
        either.request("PUT", f"records/{game.id}/")
    member = game.get("referee", "identities/")["players"][0]["member"]
    path = erased.format(member=member, campaign=game.id)
    assert either.request("DELETE", path).status_code == 204
    assert len([*folder.glob(f"*.{ending}")]) == (2 if ending == "sqlite3" else 0)
    files = [file for file in either.folder.rglob("*") if file.is_file()]
    eventually(lambda: not any(name.encode() in file.read_bytes() for file in files))


@pytest.mark.parametrize(("days_old", "kept"), [(range(8), 5), ((1, 89, 91), 2)])
def test_automatic_backups_do_not_pile_up(settings, tmp_path, days_old, kept):
    settings.DATA_DIR, folder = tmp_path, tmp_path / "backups"
    folder.mkdir()
    times = [f"{datetime.now(UTC) - timedelta(days):{backups.TIME}}" for days in days_old]
    names = [f"{time}-before-restore.sqlite3" for time in times]
    asked_for = f"{times[-1]}-backup.sqlite3"
    for name in (*names, f"{names[-1]}-wal", asked_for):
        (folder / name).touch()
    backups.prune()
    assert {file.name for file in folder.iterdir()} == {*names[:kept], asked_for}


def test_a_script_from_pg_restore_17_suits_an_older_server(tmp_path, monkeypatch):
    written = b"SET lock_timeout = 0;\nSET transaction_timeout = 0;\nCREATE TABLE a ();\n"
    monkeypatch.setattr(backups, "run", lambda *_: (tmp_path / "dump.all").write_bytes(written))
    script = backups.sql_script(tmp_path / "dump").read_bytes()
    assert script == b"SET lock_timeout = 0;\nCREATE TABLE a ();\n"


def test_sqlite_flushes_the_drives_own_cache_on_macos(db):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
