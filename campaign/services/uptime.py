"""Server time: the time of day less all the time that the server was down or asleep.

Every clock runs on it, so none is charged for a restart, a closed lid or a change of date.
"""

import logging
import time

from django.db import Error

from campaign.models import Pulse
from campaign.services.transactions import write_transaction

BEAT = 1.0
ASLEEP = 8.0  # A longer silence between two beats means that the server was not running.

logger = logging.getLogger(__name__)
_pulse = Pulse(beat=0)
keeper = True  # A worker is not: with no web process up, nobody can play, and the clocks stop.


def now() -> float:
    """Call it outside any transaction, as it may record a beat."""
    if not keeper:
        pulse = Pulse.objects.filter(pk=1).first() or _pulse
        return round(min(time.time(), pulse.beat + 3 * BEAT) - pulse.down, 3)
    if not 0 <= time.time() - _pulse.beat <= 2 * BEAT:
        beat()
    return round(time.time() - _pulse.down, 3)


def beat(grace: float = ASLEEP) -> None:
    """Record that the server is up. On a fresh start, any silence at all was downtime."""
    global _pulse
    try:
        with write_transaction():
            pulse, _ = Pulse.objects.select_for_update().get_or_create(
                pk=1, defaults={"beat": time.time()}
            )
            silence = time.time() - pulse.beat
            if not -BEAT <= silence <= grace:
                pulse.down += silence
            pulse.beat += silence
            pulse.save()
    except Error as error:  # Screens must go on reading while the disk is full.
        logger.warning("The server's pulse could not be saved: %s", error)
        pulse = Pulse(beat=time.time(), down=_pulse.down)
    _pulse = pulse
