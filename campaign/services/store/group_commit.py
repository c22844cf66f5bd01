"""On SQLite, commands that wait at the same time share one transaction, and so one flush to disk.

Nobody is answered or told before that flush. PostgreSQL groups its commits by itself.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.db import connection

from campaign.services.store.transactions import write_transaction

T = TypeVar("T")


@dataclass
class Job(Generic[T]):
    write: Callable[[], T]
    committed: T | None = None


_waiting = deque[Job[Any]]()  # A thread waits for each, so a group is never large.
_writer = ThreadPoolExecutor(1, "writer")  # One connection, whose cache of pages stays valid.


def run(write: Callable[[], T]) -> T:
    """Run it in a transaction. It may be called twice, so it must change only the database."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        return commit_alone(write)
    _waiting.append(job := Job(write))
    return _writer.submit(finish, job).result()


def finish(job: Job[T]) -> T:
    if job.committed is None:
        commit_waiting()
    return commit_alone(job.write) if job.committed is None else job.committed


def commit_waiting() -> None:
    """If one of them fails, all are rolled back. Each then runs alone, and gets its own answer."""
    if len(_waiting) == 1:
        _waiting.popleft()
    elif _waiting:
        results = []
        with suppress(Exception):
            with write_transaction():
                while _waiting:
                    job = _waiting.popleft()
                    results.append((job, job.write()))
            for job, result in results:
                job.committed = result


def commit_alone(write: Callable[[], T]) -> T:
    with write_transaction():
        return write()
