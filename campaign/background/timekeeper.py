"""Acting on deadlines. A thread of the server does it, after Celery's workers if it has any."""

import logging
import threading
import time

from django.conf import settings
from django.db import Error, InterfaceError, OperationalError, close_old_connections

from campaign.models import Campaign
from campaign.services import deadlines

TICK_SECONDS = 0.2
WORKERS_FIRST = 2.0  # Seconds after which a web process does what the workers have left undone.
RETRY_SECONDS = 5.0

logger = logging.getLogger(__name__)
_retry_at: dict[str, float] = {}  # Campaigns that failed, and when to try each again.


def settle(id: str) -> bool:
    """Act on one campaign's deadline: a computer's turn, or a leader's time running out."""
    if _retry_at.get(id, 0) > time.monotonic():
        return False
    _retry_at.pop(id, None)
    try:
        return deadlines.settle(id)
    except Campaign.DoesNotExist:
        pass
    except (OperationalError, InterfaceError) as error:
        logger.warning("Campaign %s will act once the database answers: %s", id, error)
        _retry_at[id] = time.monotonic() + RETRY_SECONDS
    except Exception:  # One campaign's fault must not stop the clocks of the others.
        logger.exception("Campaign %s could not act by itself", id)
        _retry_at[id] = time.monotonic() + RETRY_SECONDS
    return False


def run(stop: threading.Event) -> None:
    late = WORKERS_FIRST if settings.REDIS_URL else 0
    while not stop.wait(TICK_SECONDS):
        close_old_connections()
        try:
            overdue = deadlines.overdue(late)
        except Error as error:
            logger.warning("The deadlines will be read once the database answers: %s", error)
            stop.wait(1)
        else:
            for id in overdue:
                settle(id)
