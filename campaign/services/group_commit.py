"""On SQLite, commands that wait at the same time share one transaction, and so one flush to disk.

Nobody is answered or told until that flush. PostgreSQL groups its commits by itself.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from django.db import Error, connection, transaction

from campaign.services.transactions import write_transaction

T = TypeVar("T")

_waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
_committer = ThreadPoolExecutor(1, "group-commit")


def commit(write: Callable[[], T]) -> T:
    """Run it in a transaction. If it raises, what it wrote is undone, and nothing else is."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        with write_transaction():
            return write()
    done: Future[T] = Future()
    _waiting.append((write, done))
    _committer.submit(_commit_waiting)
    return done.result()


def _commit_waiting() -> None:
    if not (batch := [_waiting.popleft() for _ in range(len(_waiting))]):
        return
    try:
        with write_transaction():
            answers = [_attempt(write, done, shared=len(batch) > 1) for write, done in batch]
    except Exception as error:
        answers = [partial(done.set_exception, error) for _, done in batch]
    for answer in answers:
        answer()


def _attempt(write: Callable[[], T], done: Future[T], *, shared: bool) -> Callable[[], None]:
    try:
        with transaction.atomic(savepoint=shared):
            return partial(done.set_result, write())
    except Error:
        raise  # A full disk may have ended the whole transaction, so none of them stands.
    except Exception as refusal:
        return partial(done.set_exception, refusal)
