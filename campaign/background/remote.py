"""Asking a Celery worker for something, and waiting for it in a thread of our own."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from celery import exceptions
from redis import RedisError

from campaign.background.broker import app

TIMEOUT_SECONDS = 8
# Celery's result backend raises RuntimeError when it gives up on reconnecting.
BROKER_DOWN = (exceptions.OperationalError, RedisError, RuntimeError)

_waiters = ThreadPoolExecutor(16, "remote")


def send(task: str, *arguments: str | None) -> Future[str]:
    return _waiters.submit(fetch, task, arguments)


def fetch(task: str, arguments: tuple[str | None, ...]) -> str:
    """Ask twice, as the first worker may have died. These tasks change nothing."""
    for _ in range(2):
        with suppress(exceptions.TimeoutError, exceptions.WorkerLostError, *BROKER_DOWN):
            return ask(task, arguments)
    raise ConnectionError("No worker answered at REDIS_URL.")


def ask(task: str, arguments: tuple[str | None, ...]) -> str:
    result = app.send_task(task, arguments, expires=TIMEOUT_SECONDS)
    try:
        return str(result.get(TIMEOUT_SECONDS))
    finally:
        result.forget()
