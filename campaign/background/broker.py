"""The Celery application, through which a hosted server's processes hand work to its workers."""

from celery import Celery

app = Celery("laserwar")
app.config_from_object("django.conf:settings", namespace="CELERY")
