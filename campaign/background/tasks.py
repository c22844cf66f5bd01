"""Background work. Celery runs it on a hosted server, and otherwise a thread of the server does."""

import logging
import threading
import time

from django.conf import settings
from django.db import Error, InterfaceError, OperationalError, close_old_connections

from campaign.models import Campaign
from campaign.reading.snapshot import load
from campaign.report import files
from campaign.services import deadlines

TICK = 0.2
WORKERS_FIRST = 2.0  # Seconds after which a web process does what the workers have left undone.
REST = 5.0

logger = logging.getLogger(__name__)
_resting: dict[str, float] = {}  # Campaigns that failed, and when to try each again.


def settle(id: str) -> bool:
    """Act on one campaign's deadline: a computer's turn, or a leader's time running out."""
    if _resting.get(id, 0) > time.monotonic():
        return False
    _resting.pop(id, None)
    try:
        return deadlines.settle(id)
    except Campaign.DoesNotExist:
        pass
    except (OperationalError, InterfaceError) as error:
        logger.warning("Campaign %s will act once the database answers: %s", id, error)
        _resting[id] = time.monotonic() + REST
    except Exception:  # One campaign's fault must not stop the clocks of the others.
        logger.exception("Campaign %s could not act by itself", id)
        _resting[id] = time.monotonic() + REST
    return False


def draw_report(id: str, sheet: str | None) -> str:
    """The report as one HTML file, or one of its sheets as CSV."""
    return (files.csv_file(load(id), sheet) if sheet else files.html_file(load(id))).decode()


def report(id: str, sheet: str | None = None) -> bytes:
    if settings.REDIS_URL:
        from campaign.background import remote

        drawing = remote.send("report", id, sheet)
        try:
            return drawing.result(WORKERS_FIRST).encode()
        except Exception as error:
            drawing.cancel()
            logger.warning("No worker drew the report (%r), so this process does.", error)
    return draw_report(id, sheet).encode()


def keep_time(stop: threading.Event) -> None:
    late = WORKERS_FIRST if settings.REDIS_URL else 0
    while not stop.wait(TICK):
        close_old_connections()
        try:
            overdue = deadlines.overdue(late)
        except Error as error:
            logger.warning("The deadlines will be read once the database answers: %s", error)
            stop.wait(1)
        else:
            for id in overdue:
                settle(id)
