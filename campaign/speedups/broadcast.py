"""Sending one stream to many watchers by writing straight to their sockets.

The public way is an ASGI `send` for each, which wakes a task for each.
"""

import asyncio
import time

BACKLOG = 1 << 15  # Bytes unsent. A watcher that falls further behind skips to the newest state.
QUIET_SECONDS = 0.5


class Channel:
    """What the holders of one key are sent. It lives on the event loop."""

    def __init__(self) -> None:
        self.watchers: dict[asyncio.WriteTransport, bool] = {}  # Whether each has missed anything.
        self.revision = -1
        self.latest = b""
        self.sent = 0.0
        self.open = True

    def offer(self, revision: int, frame: bytes | None) -> None:
        """Take a rendering, unless a newer one came first. None means that the key is dead."""
        if frame is None:
            self.close()
        elif revision > self.revision:
            self.revision = revision
            if frame != self.latest:
                self.latest = frame
                self.send(frame)

    def admit(self, watcher: asyncio.WriteTransport) -> None:
        self.watchers[watcher] = False
        if not self.open:
            self.close()
        elif self.latest and not watcher.is_closing():
            watcher.write(chunk(self.latest))

    def beat(self, message: bytes) -> None:
        """Send a heartbeat, unless a message has just shown that the link is alive."""
        if time.monotonic() - self.sent > QUIET_SECONDS:
            self.send(message)

    def send(self, message: bytes) -> None:
        self.sent = time.monotonic()
        whole = chunk(message)
        for watcher, missed in self.watchers.items():
            if watcher.get_write_buffer_size() > BACKLOG or watcher.is_closing():
                self.watchers[watcher] = True
            elif missed:
                self.watchers[watcher] = False
                watcher.write(chunk(self.latest))
            else:
                watcher.write(whole)

    def close(self) -> None:
        self.open = False
        for watcher in self.watchers:
            if not watcher.is_closing():
                watcher.write(chunk(b""))
                watcher.close()


def chunk(data: bytes) -> bytes:
    """One piece of an HTTP answer of unknown length. An empty one is its end."""
    return b"%x\r\n%b\r\n" % (len(data), data)
