"""The load generator's one kind of connection. It parses as little as it can, for either server."""

import asyncio
import time
from collections.abc import Callable


class Line(asyncio.Protocol):
    """A socket on which one marked message is awaited at a time."""

    ping = pong = b""

    def __init__(self) -> None:
        self.heard = b""
        self.mark = b""
        self.ending = b""
        self.then: Callable[[], object] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert hasattr(transport, "write")
        self.write: Callable[[bytes], None] = transport.write
        self.close = transport.close

    def data_received(self, data: bytes) -> None:
        if self.ping and self.ping in data:
            self.write(self.pong)
        if self.then:
            self.heard += data
            if 0 <= self.heard.find(self.mark) < self.heard.rfind(self.ending):
                then, self.then = self.then, None
                then()

    def expect(self, mark: bytes, ending: bytes, then: Callable[[], object]) -> None:
        self.heard, self.mark, self.ending, self.then = b"", mark, ending, then

    async def ask(self, request: bytes, mark: bytes, ending: bytes) -> bytes:
        answered: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.expect(mark, ending, lambda: answered.set_result(None))
        self.write(request)
        async with asyncio.timeout(60):
            await answered
        return self.heard


async def connect(port: int, kind: type[Line] = Line) -> Line:
    return (await asyncio.get_running_loop().create_connection(kind, "127.0.0.1", port))[1]


def all_hear(lines: list[Line], mark: bytes, ending: bytes) -> asyncio.Future[float]:
    """The time at which the last of these lines has had the whole marked message."""
    last: asyncio.Future[float] = asyncio.get_running_loop().create_future()
    waiting = len(lines)

    def heard() -> None:
        nonlocal waiting
        waiting -= 1
        if not waiting:
            last.set_result(time.perf_counter())

    for line in lines:
        line.expect(mark, ending, heard)
    return last
