"""Django runs as WSGI in a few threads. Streams, which would hold a thread each, run beside it."""

import os

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "laserwar.settings")
django = WSGIMiddleware(get_wsgi_application(), workers=8)  # type: ignore[arg-type]

from api.stream import WithStreams  # noqa: E402 (models load only once Django is set up)

application = WithStreams(django)
