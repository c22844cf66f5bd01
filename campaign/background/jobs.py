"""Long answers that a screen asks for again and again until they are complete.

A job is known by its question, so asking is all that starts one, and no request waits for a worker.
Its seed is part of the question, so every process of a hosted server reaches the same answer.
"""

import hashlib
import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from campaign.planner.forecast import Progress

T = TypeVar("T")
IDLE_SECONDS = 2  # A job that is not asked for in this time pauses, until it is asked for again.
MOST_RUNNING, KEPT = 16, 64

logger = logging.getLogger(__name__)


class Unavailable(Exception):
    pass


@dataclass
class Job:
    steps: Iterator[Progress[Any]]
    progress: Progress[Any]
    asked: float = 0
    running: bool = False
    failed: bool = False

    def work(self) -> None:
        try:
            for self.progress in self.steps:  # noqa: B020 (it is the loop's whole purpose)
                if time.monotonic() - self.asked > IDLE_SECONDS:
                    break
        except Exception:
            logger.exception("A forecast failed")
            self.failed = True
        finally:
            self.running = False


_jobs: OrderedDict[bytes, Job] = OrderedDict()
_lock = threading.Lock()


def ask(question: object, total: int, steps: Callable[[], Iterator[Progress[T]]]) -> Progress[T]:
    """How far the answer has got. `steps` is called for a new question, and may refuse it."""
    key = hashlib.sha256(msgspec.json.encode(question)).digest()
    job = _jobs.get(key) or Job(steps(), Progress(0, total))
    with _lock:
        job = _jobs.pop(key, job)
        if job.failed:
            raise Unavailable("The forecast's workers gave no answer. Try again.")
        _jobs[key], job.asked = job, time.monotonic()
        if len(_jobs) > KEPT:
            _jobs.popitem(last=False)
        busy = sum(other.running for other in _jobs.values()) >= MOST_RUNNING
        if job.progress.done < total and not job.running and not busy:
            job.running = True
            threading.Thread(target=job.work, name="forecast", daemon=True).start()
        return job.progress
