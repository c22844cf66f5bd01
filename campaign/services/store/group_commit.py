"""On SQLite, commands that wait at the same time share one transaction, and so one flush to disk.

Nobody is answered or told before that flush. PostgreSQL groups its commits by itself.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from typing import Any, TypeVar

from django.db import OperationalError, connection, transaction

from campaign.services.store.transactions import write_transaction

T = TypeVar("T")
Job = Callable[[], Any]

_waiting = deque[tuple[Job, Future[Any]]]()  # A thread waits for each, so a group is small.
_writer = ThreadPoolExecutor(1, "writer")  # One connection, whose cache of pages stays valid.
_in_job = ContextVar("in_job", default=False)


def run(job: Callable[[], T]) -> T:
    """Run it once, in a transaction. If this raises, nothing of it was stored or ever will be."""
    if connection.vendor != "sqlite" or _in_job.get():
        return job()  # Reserving the campaign begins the transaction, or the outer job has.
    if connection.in_atomic_block:
        with write_transaction():
            return job()
    _waiting.append((job, done := Future[T]()))
    _writer.submit(commit_waiting)
    return done.result()


def commit_waiting() -> None:
    if not (group := [_waiting.popleft() for _ in range(len(_waiting))]):
        return
    _in_job.set(True)
    try:
        with write_transaction():
            outcomes = [attempt(job) if len(group) > 1 else job() for job, _ in group]
    except BaseException as error:
        outcomes = [error] * len(group)
    for (_, done), outcome in zip(group, outcomes, strict=True):
        if isinstance(outcome, BaseException):
            done.set_exception(outcome)
        else:
            done.set_result(outcome)


def attempt(job: Job) -> object:
    """One job's fault costs the others nothing, unless it is the database that has failed."""
    try:
        with transaction.atomic():
            return job()
    except Exception as error:
        if isinstance(error, OperationalError) or transaction.get_rollback():
            raise
        return error
