"""Transactions and locks, and making SQLite forget what was erased."""

import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from weakref import WeakValueDictionary

from django.db import connection, transaction

RETRY_SECONDS = 0.5

_sqlite = threading.RLock()
_campaign_locks = WeakValueDictionary[str, AbstractContextManager[object]]()
_making_a_lock = threading.Lock()


@contextmanager
def write_transaction() -> Iterator[None]:
    """A transaction. On SQLite they take turns: older versions' WAL is safe for one writer."""
    with _sqlite if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


def long_transaction() -> AbstractContextManager[object]:
    """Goes round a series of write transactions, and makes them one on PostgreSQL.

    On SQLite that would hold up every other writer. Each is committed by itself there, so all but
    the last must write only what no reader looks at.
    """
    return nullcontext() if connection.vendor == "sqlite" else transaction.atomic()


def campaign_lock(id: str) -> AbstractContextManager[object]:
    """Stands in for the row lock that SQLite lacks, among the threads of its one server.

    A thread that is already the writer goes ahead without it, or the two locks could deadlock.
    """
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return nullcontext()
    with _making_a_lock:
        return _campaign_locks.setdefault(id, threading.RLock())


def scrub() -> None:
    """Call after erasing something: SQLite's WAL would keep the old pages until it is reused."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block and not empty_wal():
        threading.Thread(target=keep_scrubbing, name="scrub", daemon=True).start()


def keep_scrubbing() -> None:
    with closing(connection):
        while not empty_wal():
            time.sleep(RETRY_SECONDS)


def empty_wal() -> bool:
    """Say whether it worked. A reader blocks it, and to wait would hold up every command."""
    with _sqlite, connection.cursor() as cursor:
        (usual_timeout,) = cursor.execute("PRAGMA busy_timeout").fetchone()
        cursor.execute("PRAGMA busy_timeout=50")
        try:
            blocked, *_ = cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            cursor.execute(f"PRAGMA busy_timeout={usual_timeout}")
    return not blocked
