import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

_sqlite = threading.RLock()


@contextmanager
def write_transaction() -> Iterator[None]:
    """A transaction. On SQLite they take turns: older versions' WAL is safe for one writer."""
    with _sqlite if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


def scrub() -> None:
    """Call after erasing something: SQLite's WAL would keep the old pages until it is reused."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        with _sqlite, connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
