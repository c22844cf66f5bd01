"""Server-Sent Events. Django checks the key; the stream itself then runs on the event loop."""

import asyncio
import sys
from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.views import APIView

from api import keys
from campaign.services import uptime
from campaign.speedups import compression
from campaign.speedups.gateway import Message, Receive, Send
from campaign.streaming import live

HEARTBEAT = 3.0  # Screens call the link lost after two missed beats.
MAX_STREAMS = 2500  # For one key.
MAX_IN_ALL = 400 if sys.platform == "win32" else 8000  # Windows holds 500 connections.
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
    (b"x-content-type-options", b"nosniff"),
]


class Stream(APIView):
    @extend_schema(responses={(200, "text/event-stream"): str})
    def get(self, request: Request, id: str) -> HttpResponse:
        """The view at once, then again at each change, with the version as its `id`.

        Every 3 seconds comes a comment with the server's time.
        """
        seat = keys.require_seat(request, id)
        if live.watchers(id, seat.key) >= MAX_STREAMS:
            raise Throttled(detail=f"One key may have at most {MAX_STREAMS} streams open.")
        if live.streams >= MAX_IN_ALL:
            raise Throttled(detail=f"This server may have at most {MAX_IN_ALL} streams open.")
        if request.method == "GET":
            admitted = id, seat.key, uptime.now(), wants_gzip(request)
            request.META.get("asgi.scope", {})["admitted"] = admitted
        return HttpResponse(content_type="text/event-stream")


def wants_gzip(request: Request) -> bool:
    """Only for a browser's cookie. Many libraries ask for gzip, then hold back what has come."""
    accepted = {coding.strip() for coding in request.headers.get("Accept-Encoding", "").split(",")}
    return "gzip" in accepted and "Authorization" not in request.headers


class WithStreams:
    """An ASGI application that takes over from Django when the view above admits a watcher."""

    def __init__(self, django: Any) -> None:
        self.django = django

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        async def unless_admitted(message: Message) -> None:
            if "admitted" not in scope:
                await send(message)

        await self.django(scope, receive, unless_admitted)
        if "admitted" in scope:
            await stream(scope, receive, send)


async def stream(scope: Message, receive: Receive, send: Send) -> None:
    campaign, key, time, gzip = scope["admitted"]
    headers = [*HEADERS, (b"laserwar-time", b"%.3f" % time)]
    if gzip:
        headers.append((b"content-encoding", b"gzip"))
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    if gzip:
        await send({"type": "http.response.body", "body": compression.HEADER, "more_body": True})
    with live.watching(campaign, key, scope["transport"], gzip):
        while (await receive())["type"] != "http.disconnect":
            pass


async def heartbeat() -> None:
    """Show that the link is alive, and pick up any change whose news was lost on the way."""
    loop = asyncio.get_running_loop()
    while True:
        await asyncio.sleep(HEARTBEAT)
        if live.channels:
            beat = b": %.3f\n\n" % await loop.run_in_executor(live.reader, uptime.now)
            for channel in live.every_channel():
                channel.beat(beat)
            await loop.run_in_executor(live.reader, live.check_all)
