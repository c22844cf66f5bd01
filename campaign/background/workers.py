"""Where the forecast's batches run: in other processes, at a lower priority than the server."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache

from django.conf import settings

from campaign.planner.batches import play_batch
from campaign.planner.forecast import Workers

CORES = min(os.cpu_count() or 1, 8)
BELOW_NORMAL = 0x4000  # A priority class of Windows.


def submit(batch: str) -> Future[str]:
    """Have one batch played somewhere."""
    if settings.REDIS_URL:
        from campaign.background import remote

        return remote.send("play_batch", batch)
    try:
        return shared_pool().submit(play_batch, batch)
    except BrokenExecutor:  # A worker was killed, perhaps for memory.
        shared_pool.cache_clear()
        return shared_pool().submit(play_batch, batch)
    except RuntimeError as error:
        if "shutdown" in str(error):  # The server is stopping, so the job's thread ends quietly.
            raise SystemExit from None
        raise


def results(
    batches: Iterable[str], submit: Callable[[str], Future[str]] = submit, workers: int = CORES
) -> Iterator[str]:
    """The answers in order. Few are handed out ahead, so that several jobs take turns."""
    ahead: deque[Future[str]] = deque()
    for batch in batches:
        ahead.append(submit(batch))
        if len(ahead) >= 2 * workers:
            yield ahead.popleft().result()
    while ahead:
        yield ahead.popleft().result()


@contextmanager
def own_workers(workers: int = CORES) -> Iterator[Workers]:
    """Workers of its own, for a command that runs without the server."""
    with pool(workers) as own:
        yield lambda batches: results(batches, lambda batch: own.submit(play_batch, batch), workers)


def pool(workers: int) -> ProcessPoolExecutor:
    """Spawned, as a server with threads cannot safely fork, and Windows cannot at all."""
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), start_worker)


@cache
def shared_pool() -> ProcessPoolExecutor:
    return pool(CORES)


def start_worker() -> None:
    """Run at low priority, and never outlive the process that started it."""
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), BELOW_NORMAL)  # -1 is this process.
    else:
        os.nice(10)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to deal with.
    threading.Thread(target=exit_with_parent, daemon=True).start()


def exit_with_parent() -> None:
    """A server that is killed outright cannot stop its workers itself."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
