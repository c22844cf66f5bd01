"""Django in a few threads, none of which ever waits for the network.

A request is read whole before a thread sees it, and its answer is sent once the thread is free.
Otherwise a handful of phones that walk out of range would stop the server for everybody.
The public way is a2wsgi's WSGIMiddleware, which crosses threads for each piece of an answer.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from io import BytesIO
from string import punctuation
from typing import Any, cast
from urllib.parse import quote_from_bytes

from a2wsgi.wsgi import build_environ
from django.http import HttpResponse
from django.urls import Resolver404, resolve

THREADS = 8
# A read that waits its turn holds no thread. So reads leave some for the commands, and one slow
# kind of read leaves some for the others.
READS_AT_ONCE, ALIKE_AT_ONCE = 6, 2
SMALL = 1 << 16
LARGE_AT_ONCE = 3  # The other large bodies wait in the network, not in memory.
BODY_TIMEOUT_SECONDS = 120

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Answer = tuple[int, list[tuple[str, str]], bytes]


class Gateway:
    """`body_limit` gives the most bytes for a content type. `late` answers a body that stalls."""

    def __init__(self, django: Any, body_limit: Callable[[str], int], late: HttpResponse) -> None:
        self.django, self.body_limit = django, body_limit
        self.late = late.status_code, [*late.items(), ("Connection", "close")], late.content
        self.threads = ThreadPoolExecutor(THREADS, "django")
        self.large = asyncio.Semaphore(LARGE_AT_ONCE)
        self.reads = asyncio.Semaphore(READS_AT_ONCE)
        self.alike = defaultdict[str, asyncio.Semaphore](lambda: asyncio.Semaphore(ALIKE_AT_ONCE))

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            status, headers, body = await self.answer(scope, receive)
        except TimeoutError:
            status, headers, body = self.late
        except ConnectionError:
            return
        encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": status, "headers": encoded})
        await send({"type": "http.response.body", "body": body})

    async def answer(self, scope: Message, receive: Receive) -> Answer:
        body = BytesIO()
        scope["query_string"] = quote_from_bytes(scope["query_string"], punctuation).encode()
        environ = cast(dict[str, Any], build_environ(cast(Any, scope), cast(Any, body)))
        limit = self.body_limit(environ.get("CONTENT_TYPE", ""))
        chunked = "HTTP_TRANSFER_ENCODING" in environ
        size = limit if chunked else int(environ.get("CONTENT_LENGTH", 0))
        async with self.large if SMALL < size <= limit else nullcontext():
            if 0 < size <= limit:  # Django refuses the rest by their length alone.
                environ["CONTENT_LENGTH"] = str(await read(receive, body, limit))
            if scope["method"] in ("GET", "HEAD"):
                async with self.alike[route_of(scope["path"])], self.reads:
                    return await self.in_thread(environ)
            return await self.in_thread(environ)

    async def in_thread(self, environ: dict[str, Any]) -> Answer:
        return await asyncio.get_running_loop().run_in_executor(self.threads, self.run, environ)

    def run(self, environ: dict[str, Any]) -> Answer:
        head: list[Any] = []
        response = self.django(environ, lambda *given: head.extend(given))
        try:
            return int(head[0][:3]), head[1], b"".join(response)
        finally:
            response.close()
            environ["wsgi.input"].close()  # Free the body now, not at the next collection.


def route_of(path: str) -> str:
    try:
        return resolve(path).route
    except Resolver404:
        return ""  # A static file, most likely.


async def read(receive: Receive, body: BytesIO, limit: int) -> int:
    """Read to the body's end or just past the limit, and say how far that was."""
    async with asyncio.timeout(BODY_TIMEOUT_SECONDS):
        while body.tell() <= limit:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            body.write(message["body"])
            if not message.get("more_body"):
                break
    size = body.tell()
    body.seek(0)
    return size
