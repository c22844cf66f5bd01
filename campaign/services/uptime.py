"""Server time: the time of day less all the time that the server was down or asleep.

The campaign and decision clocks run on it, so neither is charged for a restart, a closed lid or a
change of date. A game on the field goes on meanwhile, so its clock is given the outage back.
"""

import logging
import time

from django.db import Error
from msgspec.structs import replace

from campaign.models import Campaign, Pulse
from campaign.reading.snapshot import as_json
from campaign.services import storage
from campaign.services.transactions import write_transaction

BEAT = 1.0
ASLEEP = 8.0  # A longer silence between two beats means that the server was not running.

logger = logging.getLogger(__name__)
_pulse = Pulse(beat=0)
# False in a Celery worker. With no web process up nobody can play, so the clocks must stop.
records_beats = True


def time_of_day() -> float:
    return time.time()


def now() -> float:
    """Call it outside any transaction, as it may record a beat."""
    if not records_beats:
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
                if silence > 0:
                    note_outage(silence)
            pulse.beat += silence
            pulse.save()
    except Error as error:  # Screens must go on reading while the disk is full.
        logger.warning("The server's pulse could not be saved: %s", error)
        pulse = Pulse(beat=time.time(), down=_pulse.down)
    _pulse = pulse


def note_outage(seconds: float) -> None:
    playing = Campaign.objects.filter(status="playing", game="").order_by("pk")
    for id in playing.values_list("pk", flat=True):
        snapshot = storage.lock(id)
        if snapshot.day.sheets and not snapshot.between_meetings:
            snapshot.day = replace(snapshot.day, downtime=round(snapshot.day.downtime + seconds, 3))
            snapshot.campaign.day = as_json(snapshot.day)
            storage.save_and_announce(snapshot, "day")
