"""Asking a Celery worker for something, and waiting for it in a thread of our own."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from celery import exceptions

from laserwar.celery import app

PATIENCE = 8

_waiters = ThreadPoolExecutor(16, "errand")


def send(task: str, *arguments: str | None) -> Future[str]:
    return _waiters.submit(fetch, task, arguments)


def fetch(task: str, arguments: tuple[str | None, ...]) -> str:
    with suppress(exceptions.TimeoutError):  # Its worker may have died. No errand changes anything.
        return ask(task, arguments)
    return ask(task, arguments)


def ask(task: str, arguments: tuple[str | None, ...]) -> str:
    result = app.tasks[task].apply_async(arguments, expires=PATIENCE)
    try:
        return str(result.get(PATIENCE))
    finally:
        result.forget()
