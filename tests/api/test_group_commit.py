"""Commands that wait together on SQLite share one transaction, and keep their own answers."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest
from django.db import OperationalError, connection, connections

from campaign import models
from campaign.rules.refusal import Refusal
from campaign.services.store import board_rows, group_commit
from campaign.streaming import live
from tests.campaigns import Campaign, InProcess
from tests.server import eventually

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="It is about the one writer.")


@pytest.fixture
def games(transactional_db):
    return [Campaign(InProcess()) for _ in range(3)]


@pytest.fixture
def announced(games, monkeypatch):
    """Every campaign's version, as it is stored at the moment of each announcement."""
    seen = []
    monkeypatch.setattr(live, "announce", lambda _: seen.append(versions(games)))
    return seen


def versions(games):
    return [models.Campaign.objects.get(pk=game.id).version for game in games]


def end_turns_together(games):
    """Each command's status. The writer is held back until all are waiting, in this order."""

    def send(game):
        with closing(connection):
            return game.send("red", "end_turn").status_code

    all_waiting, sent = Event(), []
    group_commit._writer.submit(all_waiting.wait, 60)
    with ThreadPoolExecutor(len(games)) as threads:
        for game in games:
            sent.append(threads.submit(send, game))
            eventually(lambda: len(group_commit._waiting) == len(sent))
        all_waiting.set()
        return [each.result() for each in sent]


def test_nobody_is_told_before_the_whole_group_is_committed(games, announced):
    assert end_turns_together(games) == [200] * 3
    assert announced == [[2, 2, 2]] * 3


def test_a_fault_in_one_write_costs_the_others_nothing(games, announced, monkeypatch):
    def update(campaign, *_):
        written.append(campaign)
        if campaign == games[1].id:
            raise Refusal("No.")

    written = []
    monkeypatch.setattr(board_rows, "update", update)
    assert end_turns_together(games) == [200, 409, 200]
    assert (announced, written) == ([[2, 1, 2]] * 2, [game.id for game in games])
    assert games[1].get("referee", "log/")[-1]["version"] == 1


def test_a_busy_database_refuses_a_group_for_good(games, monkeypatch):
    def busy_once():
        monkeypatch.undo()
        raise OperationalError("database is locked")

    monkeypatch.setattr(group_commit, "write_transaction", busy_once)
    assert end_turns_together(games) == [503] * 3
    assert games[0].do("red", "end_turn")["version"] == 2
    assert versions(games) == [2, 1, 1]


def test_a_group_that_cannot_be_flushed_is_refused_whole(games, announced, monkeypatch):
    def disk_full(_):
        raise OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(type(connections["default"]), "commit", disk_full)
        assert end_turns_together(games) == [503] * 3
    assert (announced, versions(games)) == ([], [1, 1, 1])
    assert games[0].do("red", "end_turn")["version"] == 2
