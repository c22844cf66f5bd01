"""Django runs as WSGI in a few threads. Streams, which would hold a thread each, run beside it."""

import asyncio
import gc
import os
import sys
import threading

from django.conf import settings
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "laserwar.settings")
django = get_wsgi_application()

from api import stream  # noqa: E402 (models load only once Django is set up)
from api.problems import problem  # noqa: E402
from campaign.background import timekeeper  # noqa: E402
from campaign.speedups.gateway import Gateway, Message, Receive, Send  # noqa: E402
from campaign.streaming import live  # noqa: E402
from laserwar.middleware import body_limit  # noqa: E402

late = problem(408, "That took too long to arrive. Check the Wi-Fi, then try again.")
http = stream.WithStreams(Gateway(django, body_limit, late))


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await lifespan(receive, send)
    else:
        await http(scope, receive, send)


async def lifespan(receive: Receive, send: Send) -> None:
    await receive()
    gc.freeze()  # Or a collection would walk every loaded module in the middle of a command.
    # A command gives up the interpreter dozens of times. Beside a long correction, it would wait
    # Python's usual 5 ms each time to get it back. A shorter wait would cost commands a second.
    # Windows waits in whole milliseconds, so there a shorter wait would be none, and spin.
    sys.setswitchinterval(0.00101 if sys.platform == "win32" else 0.00075)
    stop = threading.Event()
    threading.Thread(target=timekeeper.run, args=[stop], name="timekeeper", daemon=True).start()
    loops = [
        stream.heartbeat(),
        *([live.listen_to_other_processes()] if settings.REDIS_URL else []),
    ]
    running = [asyncio.create_task(loop) for loop in loops]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    stop.set()
    for task in running:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})
