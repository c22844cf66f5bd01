"""Sending one stream to many watchers by writing straight to their sockets.

The public way is an ASGI `send` for each, which wakes a task for each.
"""

import asyncio
import time

from campaign.speedups.compression import WINDOW, deflated

BACKLOG = 1 << 15  # Bytes unsent. A watcher that falls further behind skips to the newest state.
QUIET_SECONDS = 0.5
# WebKit holds back bytes that come while its page is busy, until more arrive (its bug 322545).
NUDGES = (0.1, 0.4)  # So browsers get an empty comment after each of these waits.
NUDGE = b":\n\n"


class Channel:
    """What the holders of one key are sent. It lives on the event loop."""

    def __init__(self) -> None:
        self.watchers: dict[asyncio.WriteTransport, bool] = {}  # Whether each has missed anything.
        self.gzipped: set[asyncio.WriteTransport] = set()
        self.shared = b""  # The latest bytes, as far back as all those in gzip have had the same.
        self.revision = -1
        self.latest = b""
        self.sent = 0.0
        self.open = True
        self.next_nudge: asyncio.TimerHandle | None = None

    def offer(self, revision: int, frame: bytes | None) -> None:
        """Take a rendering, unless a newer one came first. None means that the key is dead."""
        if frame is None:
            self.close()
        elif revision > self.revision:
            self.revision = revision
            if frame != self.latest:
                self.latest = frame
                self.send(frame)
                self.nudge_after(*NUDGES)

    def admit(self, watcher: asyncio.WriteTransport, gzip: bool = False) -> None:
        self.watchers[watcher] = False
        if gzip:
            self.gzipped.add(watcher)
        if not self.open:
            self.close()
        elif not watcher.is_closing():
            self.catch_up(watcher)

    def dismiss(self, watcher: asyncio.WriteTransport) -> None:
        del self.watchers[watcher]
        self.gzipped.discard(watcher)

    def catch_up(self, watcher: asyncio.WriteTransport) -> None:
        """Send the latest view to a watcher who lacks what the others have had."""
        self.watchers[watcher], self.shared = False, b""
        if self.latest:
            watcher.write(chunk(deflated(self.latest) if watcher in self.gzipped else self.latest))
            self.nudge_after(*NUDGES)

    def nudge_after(self, *waits: float) -> None:
        """A newer view begins the waits again, so a busy stream pays nothing."""
        if self.next_nudge:
            self.next_nudge.cancel()
        if waits and self.gzipped:
            self.next_nudge = asyncio.get_running_loop().call_later(
                waits[0], self.nudge, *waits[1:]
            )

    def nudge(self, *later: float) -> None:
        self.write(NUDGE, browsers_only=True)
        self.nudge_after(*later)

    def beat(self, message: bytes) -> None:
        """Send a heartbeat, unless a message has just shown that the link is alive."""
        if time.monotonic() - self.sent > QUIET_SECONDS:
            self.send(message)

    def send(self, message: bytes) -> None:
        self.sent = time.monotonic()
        self.write(message)

    def write(self, message: bytes, browsers_only: bool = False) -> None:
        plain = compressed = chunk(message)
        if self.gzipped:
            compressed = chunk(deflated(message, self.shared))
            self.shared = (self.shared + message)[-WINDOW:]
        for watcher, missed in self.watchers.items():
            if browsers_only and watcher not in self.gzipped:
                continue
            if watcher.get_write_buffer_size() > BACKLOG or watcher.is_closing():
                self.watchers[watcher] = True
            elif missed:
                self.catch_up(watcher)
            else:
                watcher.write(compressed if watcher in self.gzipped else plain)

    def close(self) -> None:
        self.open = False
        for watcher in self.watchers:
            if not watcher.is_closing():
                watcher.write(chunk(b""))
                watcher.close()


def chunk(data: bytes) -> bytes:
    """One piece of an HTTP answer of unknown length. An empty one is its end."""
    return b"%x\r\n%b\r\n" % (len(data), data)
