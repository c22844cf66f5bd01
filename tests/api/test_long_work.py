"""A correction and an import are written in stages, and still count whole or not at all."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection

from campaign import models
from campaign.services.manage import archive, campaigns, erasure, imports
from campaign.services.store import storage
from tests.api.test_history import TWO_FRONTS, correct, scores
from tests.campaigns import Campaign, InProcess
from tests.server import eventually

on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="It is about the one writer.")


class Killed(BaseException):
    """No clean-up catches it, so it leaves what the end of the process would."""


@pytest.fixture
def played(api):
    return play(api)


def play(api):
    campaign = Campaign(api, position=TWO_FRONTS)
    campaign.attack("red", 1, "ontario")
    campaign.result(3, 0)
    for team in "blue", "red", "blue":
        campaign.do(team, "end_turn")
    return campaign


def after_staging(monkeypatch, then):
    """Do something once, between the last batch and the transaction that makes it count."""
    stage = storage.stage

    def stage_then(*arguments):
        monkeypatch.setattr(storage, "stage", stage)
        stage(*arguments)
        then()

    monkeypatch.setattr(storage, "stage", stage_then)


def watch_for_waiting(monkeypatch):
    """A check of whether another thread has run into the campaign's lock that this one holds."""
    campaign_lock, turned_away = storage.campaign_lock, []

    def tried_first(id):
        if connection.in_atomic_block:  # The writer takes no lock.
            return campaign_lock(id)
        if (lock := campaign_lock(id)).acquire(blocking=False):
            lock.release()
        else:
            turned_away.append(id)
        return lock

    def blocked_on_postgres():
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"
            )
            return cursor.fetchone()

    if connection.vendor != "sqlite":
        return blocked_on_postgres
    monkeypatch.setattr(storage, "campaign_lock", tried_first)
    return lambda: turned_away


def die():
    raise Killed


@on_sqlite
def test_a_correction_cut_short_leaves_no_trace_in_later_play(played, monkeypatch):
    def seen():
        return played.view(), played.get("referee", "log/"), scores(played)

    before = seen()
    after_staging(monkeypatch, die)
    with pytest.raises(Killed):
        correct(played, 1, 2, 0)
    assert models.Entry.objects.count() > models.Campaign.objects.get().head + 2
    assert seen() == before
    version = before[0]["version"]
    assert played.send("referee", "rewind", to=version + 1).status_code == 409
    moved = played.do("red", "move", unit=1, path=["alberta"])
    played.do("red", "end_turn")
    assert played.do("referee", "rewind", to=version + 1)["units"][2:] == moved["units"][2:]
    assert scores(played) == [(3, 0)]
    correct(played, 1, 1, 0)
    copy = imports.restore(archive.export(played.id)[0], None)
    assert scores(played) == [(1, 0)]
    assert [side.left for side in copy.games.get().sides.order_by("place")] == [1, 0]


@on_sqlite
def test_a_correction_that_meets_an_erasure_starts_again(played, monkeypatch):
    played.do("referee", "adjust_unit", team="blue", unit=2, strength=1, reason="Ana was hurt")
    after_staging(monkeypatch, lambda: erasure.erase_names(played.id))
    correct(played, 1, 2, 0)
    assert (scores(played), played.view()["erasures"]) == ([(2, 0)], 1)
    assert not models.Entry.objects.filter(events__contains="Ana").exists()


@on_sqlite
def test_an_import_cut_short_is_never_listed_and_is_then_discarded(api, played, monkeypatch):
    file, _ = archive.export(played.id)
    after_staging(monkeypatch, die)
    with pytest.raises(Killed):
        imports.restore(file, None)
    assert models.Campaign.objects.count() == 2
    assert [one["id"] for one in api.request("GET", "campaigns/").json()["campaigns"]] == [
        played.id
    ]
    campaigns.delete_unfinished()
    assert {*models.Entry.objects.values_list("campaign", flat=True)} == {played.id}


@on_sqlite
def test_a_deletion_cut_short_has_already_shut_everybody_out(api, played, monkeypatch):
    monkeypatch.setattr(storage, "remove_log", lambda _: die())
    with pytest.raises(Killed):
        campaigns.delete(played.id)
    monkeypatch.undo()
    assert played.request("referee", "GET").status_code == 401
    assert api.request("GET", "campaigns/").json()["campaigns"] == []
    campaigns.delete_unfinished()
    assert (models.Campaign.objects.count(), models.Entry.objects.count()) == (0, 0)


def test_during_a_correction_other_campaigns_play_and_its_own_commands_follow_it(
    transactional_db, monkeypatch
):
    played, other = play(InProcess()), Campaign(InProcess())
    version, own = played.view()["version"], []

    def give(campaign):
        with closing(connection):
            return campaign.do("red", "end_turn")

    def meanwhile():
        assert threads.submit(give, other).result(20)["turn"] == "blue"
        waiting = watch_for_waiting(monkeypatch)
        own.append(threads.submit(give, played))
        eventually(lambda: waiting() or own[0].done())
        assert not own[0].done()

    with ThreadPoolExecutor(2) as threads:
        after_staging(monkeypatch, meanwhile)
        assert correct(played, 1, 2, 0)["version"] == version + 1
    assert (own[0].result()["version"], scores(played)) == (version + 2, [(2, 0)])


@on_sqlite
def test_the_state_is_the_last_column_of_an_entry(server):
    with closing(sqlite3.connect(server.folder / "laserwar.sqlite3")) as database:
        assert database.execute("PRAGMA table_info(campaign_entry)").fetchall()[-1][1] == "state"
