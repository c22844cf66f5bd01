"""Background work. With one process, a thread of the server does it."""

import logging
import threading
import time

from django.db import close_old_connections

from campaign.services import deadlines, uptime

TICK = 0.2

logger = logging.getLogger(__name__)


def settle_deadlines() -> None:
    for id in deadlines.overdue():
        try:
            deadlines.settle(id)
        except Exception:  # One campaign's fault must not stop the clocks of the others.
            logger.exception("Campaign %s could not act by itself", id)


def keep_time() -> None:
    while True:
        time.sleep(TICK)
        close_old_connections()
        try:
            settle_deadlines()
        except Exception:
            logger.exception("The deadlines could not be read")


def start_in_process() -> None:
    uptime.beat(grace=0)
    threading.Thread(target=keep_time, name="timekeeper", daemon=True).start()
