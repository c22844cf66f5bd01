"""`backup`, `restore`, and the backup before a migration, on both databases."""

import os
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.hosting.load import Counted, manage
from tests.hosting.stack import PATH
from tests.server import Server, new_database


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
    game, backups = Counted(either), either.folder / "backups"
    either.stop()
    assert not backups.exists()
    succeeds(either, "migrate", "auth", "0011")  # One step back, so that one is due.
    either.start()
    either.restart()
    _, before = sorted(backups.iterdir())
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
