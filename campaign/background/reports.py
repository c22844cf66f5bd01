"""The report's files. On a hosted server a worker renders them, if one answers in time."""

import logging
from zoneinfo import ZoneInfo

from django.conf import settings

from campaign.reading.snapshot import load
from campaign.report import files

WORKER_TIMEOUT_SECONDS = 2.0

logger = logging.getLogger(__name__)


def render(id: str, sheet: str | None, zone: str) -> str:
    """The report as one HTML file, or one of its sheets as CSV."""
    if sheet:
        return files.csv_file(load(id), sheet).decode()
    return files.html_file(load(id), ZoneInfo(zone)).decode()


def fetch(id: str, sheet: str | None = None, zone: str = "UTC") -> bytes:
    if settings.REDIS_URL:
        from campaign.background import remote  # A laptop need not load Celery.

        rendering = remote.send("report", id, sheet, zone)
        try:
            return rendering.result(WORKER_TIMEOUT_SECONDS).encode()
        except Exception as error:
            rendering.cancel()
            logger.warning("No worker drew the report (%r), so this process does.", error)
    return render(id, sheet, zone).encode()
