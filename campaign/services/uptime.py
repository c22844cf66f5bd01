"""Server time: the time of day less all the time that the server was down or asleep.

The campaign and decision clocks run on it, so neither is charged for a restart, a closed lid or a
change of date. A game on the field goes on during an outage, so its clock is given that back.
"""

import logging
import sys
import time

from django.db import Error
from msgspec.structs import replace

from campaign.models import Campaign, Uptime
from campaign.reading.snapshot import Snapshot, as_json
from campaign.services.store import storage
from campaign.services.store.transactions import write_transaction

BEAT = 1.0
ASLEEP = 8.0  # A longer silence between two beats means that the server was not running.

logger = logging.getLogger(__name__)
_uptime = Uptime(beat=0)
_last_beat: float | None = None  # By `elapsed`, once this process has recorded one.
# False in a Celery worker. With no web process up nobody can play, so the clocks must stop.
records_beats = True


def time_of_day() -> float:
    return time.time()


def elapsed() -> float:
    """Seconds on a clock that nobody can set, and that counts on while the machine sleeps."""
    if sys.platform == "win32":
        return time.monotonic()
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


def now() -> float:
    """Call it outside any transaction, as it may record a beat."""
    if not records_beats:
        row = Uptime.objects.filter(pk=1).first() or _uptime
        return round(min(time.time(), row.beat + 3 * BEAT) - row.down, 3)
    if not 0 <= time.time() - _uptime.beat <= 2 * BEAT:
        beat()
    return round(time.time() - _uptime.down, 3)


def beat(grace: float = ASLEEP) -> None:
    """Record that the server is up. On a fresh start, any silence at all was downtime."""
    global _uptime, _last_beat
    try:
        with write_transaction():
            row, _ = Uptime.objects.select_for_update().get_or_create(
                pk=1, defaults={"beat": time.time()}
            )
            silence = time.time() - row.beat
            if not -BEAT <= silence <= grace:
                row.down += silence
                # Less time has really passed if somebody put the clock forward.
                outage = silence if _last_beat is None else min(silence, elapsed() - _last_beat)
                if outage > grace:
                    note_outage(outage)
            row.beat += silence
            row.save()
    except Error as error:  # Screens must go on reading while the disk is full.
        logger.warning("The server's uptime could not be saved: %s", error)
        row = Uptime(beat=time.time(), down=_uptime.down)
    _uptime, _last_beat = row, elapsed()


def note_outage(seconds: float) -> None:
    playing = Campaign.on_maps().filter(status="playing").order_by("pk")
    for id in playing.values_list("pk", flat=True):
        snapshot = storage.lock(id)
        if snapshot.day.sheets and not snapshot.between_meetings:
            day = replace(snapshot.day, downtime=round(snapshot.day.downtime + seconds, 3))
            snapshot.campaign.day = as_json(day)
            storage.save_and_announce(Snapshot(snapshot.campaign, snapshot.state, day), "day")
