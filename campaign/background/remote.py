"""Asking a Celery worker for something, and waiting for it in a thread of our own."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from celery import exceptions
from redis import RedisError

from laserwar.celery import app

TIMEOUT_SECONDS = 8
BROKER_DOWN = (exceptions.OperationalError, RedisError, RuntimeError)  # The last is the backend's.

_waiters = ThreadPoolExecutor(16, "errand")


def send(task: str, *arguments: str | None) -> Future[str]:
    return _waiters.submit(fetch, task, arguments)


def fetch(task: str, arguments: tuple[str | None, ...]) -> str:
    """Ask twice, as the first worker may have died. No errand changes anything."""
    for _ in range(2):
        with suppress(exceptions.TimeoutError, exceptions.WorkerLostError, *BROKER_DOWN):
            return ask(task, arguments)
    raise ConnectionError("No worker answered at REDIS_URL.")


def ask(task: str, arguments: tuple[str | None, ...]) -> str:
    result = app.tasks[task].apply_async(arguments, expires=TIMEOUT_SECONDS)
    try:
        return str(result.get(TIMEOUT_SECONDS))
    finally:
        result.forget()
