"""A hosted server's workers: `celery -A laserwar worker`, and one `celery -A laserwar beat`."""

import os
from typing import Any

from celery import Celery
from celery.signals import after_task_publish, task_prerun, worker_init
from django.conf import settings
from django.db import close_old_connections

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "laserwar.settings")

SWEEP = 0.5

app = Celery("laserwar")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.conf.beat_schedule = {
    "sweep": {"task": "sweep", "schedule": SWEEP, "options": {"expires": 10 * SWEEP}}
}


@worker_init.connect
def read_time_from_web_processes(**_: Any) -> None:
    from campaign.services import uptime

    uptime.keeper = False


@task_prerun.connect
def check_connection(**_: Any) -> None:
    close_old_connections()


@after_task_publish.connect(sender="sweep")
def show_life(**_: Any) -> None:
    """Beat answers no ping, so its health check reads the age of this file."""
    (settings.DATA_DIR / "beat").touch()


@app.task(name="sweep", ignore_result=True)
def sweep() -> None:
    """Deadlines are rows, so a task that is lost or doubled does no harm: the next sweep comes."""
    from campaign.services import deadlines

    for id in deadlines.overdue():
        settle.apply_async((id,), expires=10 * SWEEP)


@app.task(name="settle", ignore_result=True)
def settle(id: str) -> bool:
    from campaign.background import tasks

    return tasks.settle(id)


@app.task(name="report")
def report(id: str, sheet: str | None) -> str:
    from campaign.background import tasks

    return tasks.draw_report(id, sheet)


@app.task(name="play_batch", priority=9)  # The lowest, so that a forecast holds up no game.
def play_batch(batch: str) -> str:
    from campaign.planner import simulation

    return simulation.play_batch(batch)
