"""What the benchmarks run on: the tests' settings, and a real server on loopback."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import django

from tests.server import Server


def set_up() -> None:
    """A scratch data folder, and the host's key where a server will inherit it."""
    for unwanted in "DATABASE_URL", "REDIS_URL":
        os.environ.pop(unwanted, None)
    os.environ.setdefault("LASERWAR_SEED", "")  # Real chance, as on the day.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"  # Playwright runs an event loop.
    django.setup()


@contextmanager
def served() -> Iterator[Server]:
    """This process can read the server's database too."""
    set_up()
    with Server(os.environ["LASERWAR_DATA_DIR"]) as server:
        yield server
