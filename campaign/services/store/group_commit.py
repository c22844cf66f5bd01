"""On SQLite, commands that wait at the same time share one transaction, and so one flush to disk.

Nobody is answered or told before that flush. PostgreSQL groups its commits by itself.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from django.db import OperationalError, connection, transaction

from campaign.services.store.transactions import write_transaction

Write = Callable[[], None]

_waiting = deque[tuple[Write, Future[None]]]()  # A thread waits for each, so a group is small.
_writer = ThreadPoolExecutor(1, "writer")  # One connection, whose cache of pages stays valid.


def run(write: Write) -> None:
    """Run it once, in a transaction. If this raises, nothing of it was stored or ever will be."""
    if connection.vendor != "sqlite":
        write()  # Reserving the campaign began the transaction.
    elif connection.in_atomic_block:
        with write_transaction():
            write()
    else:
        _waiting.append((write, done := Future[None]()))
        _writer.submit(commit_waiting)
        done.result()


def commit_waiting() -> None:
    if not (group := [_waiting.popleft() for _ in range(len(_waiting))]):
        return
    errors: list[BaseException | None]
    try:
        with write_transaction():
            errors = [attempt(write) if len(group) > 1 else write() for write, _ in group]
    except BaseException as error:
        errors = [error] * len(group)
    for (_, done), failure in zip(group, errors, strict=True):
        if failure:
            done.set_exception(failure)
        else:
            done.set_result(None)


def attempt(write: Write) -> Exception | None:
    """One write's fault costs the others nothing, unless it is the database that has failed."""
    try:
        with transaction.atomic():
            write()
    except Exception as error:
        if isinstance(error, OperationalError) or transaction.get_rollback():
            raise
        return error
    return None
