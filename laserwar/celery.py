"""A hosted server's workers: `celery -A laserwar worker`, and one `celery -A laserwar beat`."""

import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "laserwar.settings")

from campaign.background.broker import app  # Celery looks for that variable as it is created.

app.autodiscover_tasks(["campaign.background"])
