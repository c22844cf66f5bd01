"""Live updates: one view is rendered for each seat, and the same bytes go to all its watchers."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

import msgspec
from django.db import DatabaseError, close_old_connections

from campaign.models import Campaign
from campaign.snapshot import Snapshot, snapshot
from campaign.view import view

BACKLOG = 8  # A watcher that falls further behind skips ahead.

logger = logging.getLogger(__name__)


class Channel:
    """What the holders of one key are sent. It lives on the event loop."""

    def __init__(self) -> None:
        self.watchers = 0
        self.revision = -1
        self.latest = b""
        self.recent: deque[bytes] = deque(maxlen=BACKLOG)
        self.sent = 0
        self.open = True
        self.news = asyncio.Event()

    def offer(self, revision: int, frame: bytes | None) -> None:
        """Take a rendering, unless a newer one came first. None means that the key is dead."""
        if frame is None:
            self.open = False
            self.news.set()
        elif revision > self.revision:
            self.revision = revision
            if frame != self.latest:
                self.latest = frame
                self.send(frame)

    def send(self, message: bytes) -> None:
        self.recent.append(message)
        self.sent += 1
        self.news.set()
        self.news.clear()

    async def messages(self) -> AsyncIterator[bytes]:
        had, message = self.sent, self.latest
        while self.open:
            if message:
                yield message
            if had == self.sent and self.open:
                await self.news.wait()
            behind, had = self.sent - had, self.sent
            missed = (self.recent[-back] for back in range(behind, 0, -1))
            message = self.latest if behind > BACKLOG else b"".join(missed)


# By campaign and key. Only the event loop changes it; other threads read copies.
channels: dict[str, dict[str, Channel]] = {}
loop: asyncio.AbstractEventLoop | None = None


@contextmanager
def watching(campaign: str, key: str) -> Iterator[Channel]:
    global loop
    loop = asyncio.get_running_loop()
    channel = channels.setdefault(campaign, {}).setdefault(key, Channel())
    channel.watchers += 1
    try:
        yield channel
    finally:
        channel.watchers -= 1
        if not channel.watchers:
            del channels[campaign][key]
        if not channels[campaign]:
            del channels[campaign]


def watchers(campaign: str, key: str) -> int:
    channel = channels.get(campaign, {}).get(key)
    return channel.watchers if channel else 0


def every_channel() -> list[Channel]:
    return [channel for keys in channels.values() for channel in keys.values()]


def publish(now: Snapshot) -> None:
    """Tell this process's watchers of a change that has been committed. Any thread may call it."""
    campaign = now.campaign
    if watched := dict(channels.get(campaign.id, {})):
        seats = {seat.key: seat for seat in now.company.seats.values()}
        for key, channel in watched.items():
            seat = seats.get(key)
            frame = seat and b"id: %d\ndata: %b\n\n" % (
                campaign.version,
                msgspec.json.encode(view(now, seat)),
            )
            offer(channel, campaign.revision, frame)


def close(campaign: str) -> None:
    for channel in list(channels.get(campaign, {}).values()):
        offer(channel, 0, None)


def offer(channel: Channel, revision: int, frame: bytes | None) -> None:
    if loop:
        loop.call_soon_threadsafe(channel.offer, revision, frame)


def catch_up(campaigns: list[str]) -> None:
    """Read from the database whatever the watchers of these campaigns have not been told."""
    close_old_connections()
    try:
        revisions = dict(Campaign.objects.filter(pk__in=campaigns).values_list("pk", "revision"))
        for id in campaigns:
            if id not in revisions:
                close(id)
            elif any(c.revision < revisions[id] for c in list(channels.get(id, {}).values())):
                for campaign in Campaign.objects.filter(pk=id):
                    publish(snapshot(campaign))
    except DatabaseError as error:
        logger.warning("Watchers will catch up once the database answers: %s", error)
