"""Django runs as WSGI in a few threads. Streams, which would hold a thread each, run beside it."""

import asyncio
import gc
import os
import threading

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "laserwar.settings")
django = get_wsgi_application()

from api import stream  # noqa: E402 (models load only once Django is set up)
from campaign.background import tasks  # noqa: E402
from campaign.streaming import live  # noqa: E402
from laserwar.gateway import Gateway  # noqa: E402

http = stream.WithStreams(Gateway(django))


async def application(scope: stream.Message, receive: stream.Receive, send: stream.Send) -> None:
    if scope["type"] == "lifespan":
        await lifespan(receive, send)
    else:
        await http(scope, receive, send)


async def lifespan(receive: stream.Receive, send: stream.Send) -> None:
    await receive()
    gc.freeze()  # Or a collection would walk every loaded module in the middle of a command.
    stop = threading.Event()
    threading.Thread(target=tasks.keep_time, args=[stop], name="timekeeper", daemon=True).start()
    chores = [
        stream.heartbeat(),
        *([live.listen_to_other_processes()] if settings.REDIS_URL else []),
    ]
    running = [asyncio.create_task(chore) for chore in chores]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    stop.set()
    for task in running:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})
