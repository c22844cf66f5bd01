"""The way of every change: lock the campaign, change it, commit, and only then tell the screens."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db import connection, transaction

from campaign.models import Campaign, Entry
from campaign.models.server import new_id
from campaign.reading.snapshot import Snapshot, load, snapshot_of
from campaign.services.store import group_commit
from campaign.services.store.transactions import campaign_lock, long_transaction, write_transaction
from campaign.speedups import prepared
from campaign.streaming import live

T = TypeVar("T")

BATCH_BYTES = 1 << 19  # Of log entries in one transaction, which then takes a few milliseconds.
BATCH_ENTRIES = 100
BATCH_PAUSE = 0.001  # Locks are not fair, so a waiting writer needs this gap to get its turn.


class ChangedMeanwhile(Exception):
    """The campaign changed after it was read, so the command must be worked out again."""


def lock(id: str) -> Snapshot:
    """Call it in a transaction, which holds the campaign until it ends."""
    return snapshot_of(prepared.get(Campaign, id, lock=True))


@contextmanager
def locked(id: str) -> Iterator[Snapshot]:
    with campaign_lock(id), write_transaction():
        yield lock(id)


@contextmanager
def reserved(id: str) -> Iterator[Snapshot]:
    """Only this campaign's commands wait. Call `check_unchanged` in each transaction."""
    with campaign_lock(id), long_transaction():
        yield load(id) if connection.vendor == "sqlite" else lock(id)


def as_writer(id: str, job: Callable[[], T]) -> T:
    """Run a short job on the writer's thread, where its reads find the database's pages cached."""
    with campaign_lock(id):
        return group_commit.run(job)


def check_unchanged(campaign: Campaign) -> None:
    """SQLite cannot lock one row, so an erasure or an outage can change a reserved campaign."""
    if connection.vendor != "sqlite":
        return
    stored = prepared.values(Campaign, "revision", pk=campaign.pk)
    if [revision for (revision,) in stored] != [campaign.revision]:
        raise ChangedMeanwhile


def add_entries(entries: list[Entry]) -> None:
    """They take the place of any that a crash left past the head of the log."""
    prepared.add(entries, replacing=("campaign", "step"))


def stage(campaign: Campaign, entries: Iterable[Entry]) -> None:
    """Write many entries in short transactions. They count only once the stored head is moved."""
    for batch in batches(entries):
        with write_transaction():
            check_unchanged(campaign)
            add_entries(batch)
        time.sleep(BATCH_PAUSE)


def remove_log(campaign: Campaign) -> None:
    """In short transactions, as SQLite overwrites every byte that it deletes."""
    size = min(BATCH_ENTRIES, 1 + BATCH_BYTES // len(campaign.state))
    for step in reversed(range(0, campaign.head + 1, size)):
        with write_transaction():
            campaign.entries.filter(step__gte=step).delete()
        time.sleep(BATCH_PAUSE)


def batches(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    batch, size = [], 0
    for entry in entries:
        batch.append(entry)
        size += len(entry.state) + len(entry.events)
        if size >= BATCH_BYTES or len(batch) == BATCH_ENTRIES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def save_and_announce(snapshot: Snapshot, *fields: str) -> None:
    """For a change that is no command. Every process then reads the participants afresh."""
    snapshot.campaign.participants_tag = new_id()
    commit(snapshot, *fields)


def commit(snapshot: Snapshot, *fields: str) -> None:
    snapshot.campaign.revision += 1
    prepared.change(snapshot.campaign, "revision", "participants_tag", *fields)
    transaction.on_commit(lambda: live.announce(snapshot), robust=True)
