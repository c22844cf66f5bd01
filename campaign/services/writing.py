import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

_sqlite = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction. On SQLite they take turns: older versions' WAL is safe for one writer."""
    with _sqlite if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield
