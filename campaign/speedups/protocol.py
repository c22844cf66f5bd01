"""uvicorn's HTTP protocol, with each socket lent to its request, and with two limits added."""

import asyncio
import sys
from typing import cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 1 << 16
# On Windows the event loop ends with an error once it has more than 512 sockets to watch.
MAX_CONNECTIONS = 500 if sys.platform == "win32" else sys.maxsize
FULL = (
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain\r\nRetry-After: 5\r\n"
    b"Connection: close\r\n\r\nThis server has all the connections that it can hold. Try again."
)


class Protocol(HttpToolsProtocol):
    unparsed = 0  # Bytes since the parser last handed anything on. It sets no limit of its own.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > MAX_CONNECTIONS:
            self.drop_one()

    def drop_one(self) -> None:
        """A browser keeps up to six connections for later, so one of those goes before this one."""
        others = (other for other in self.connections if isinstance(other, Protocol))
        dropped = next((other for other in others if other.is_idle()), self)
        if dropped is self:
            self.transport.write(FULL)
        self.connections.discard(dropped)
        dropped.transport.abort()

    def is_idle(self) -> bool:
        answered = bool(self.cycle and self.cycle.response_complete)
        return answered and not self.transport.get_write_buffer_size()

    def data_received(self, data: bytes) -> None:
        self.unparsed += len(data)
        super().data_received(data)
        if self.unparsed > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The address and headers are over {MAX_HEAD_BYTES >> 10} KiB.")

    def on_headers_complete(self) -> None:
        self.unparsed = 0
        cast(dict[str, object], self.scope)["transport"] = self.transport
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self.unparsed = 0
        super().on_body(body)

    def shutdown(self) -> None:
        if "admitted" in (self.scope or ()):  # A stream never ends, and would hold up Ctrl-C.
            self.transport.abort()
        else:
            super().shutdown()
