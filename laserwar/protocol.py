"""uvicorn's HTTP, with a limit on headers, and with the socket lent to a stream."""

from typing import cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD = 1 << 16


class Protocol(HttpToolsProtocol):
    unparsed = 0  # Bytes since the parser last handed anything on. It sets no limit of its own.

    def data_received(self, data: bytes) -> None:
        self.unparsed += len(data)
        super().data_received(data)
        if self.unparsed > MAX_HEAD and not self.transport.is_closing():
            self.send_400_response(f"The address and headers are over {MAX_HEAD >> 10} KiB.")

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
