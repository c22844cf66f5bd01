"""What Celery's workers do for a hosted server, and when its beat asks them to."""

from typing import Any

from celery.signals import after_task_publish, task_prerun, worker_init
from django.conf import settings
from django.db import close_old_connections

from campaign.background import reports, timekeeper
from campaign.background.broker import app
from campaign.planner import batches
from campaign.services import deadlines, uptime

SWEEP_SECONDS = 0.5
EXPIRES = 10 * SWEEP_SECONDS

app.conf.beat_schedule = {
    "sweep": {"task": "sweep", "schedule": SWEEP_SECONDS, "options": {"expires": EXPIRES}}
}


@worker_init.connect
def read_time_from_web_processes(**_: Any) -> None:
    uptime.records_beats = False


@task_prerun.connect
def check_connection(**_: Any) -> None:
    close_old_connections()


@after_task_publish.connect(sender="sweep")
def touch_health_file(**_: Any) -> None:
    """Beat answers no ping, so its health check reads the age of this file."""
    (settings.DATA_DIR / "beat").touch()


@app.task(name="sweep", ignore_result=True)
def sweep() -> None:
    """Deadlines are rows, so a task that is lost or doubled does no harm: the next sweep comes."""
    for id in deadlines.overdue():
        settle.apply_async((id,), expires=EXPIRES)


@app.task(name="settle", ignore_result=True)
def settle(id: str) -> bool:
    return timekeeper.settle(id)


@app.task(name="report")
def report(id: str, sheet: str | None, zone: str) -> str:
    return reports.render(id, sheet, zone)


@app.task(name="play_batch")
def play_batch(batch: str) -> str:
    return batches.play_batch(batch)
