"""Live updates: one view is rendered for each seat, and the same bytes go to all its watchers."""

import asyncio
import logging
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import msgspec
from django.conf import settings
from django.db import Error, close_old_connections

from campaign.models import Campaign, Seat
from campaign.reading.snapshot import Snapshot, load
from campaign.reading.view import view
from campaign.speedups.broadcast import Channel

SEND_SECONDS = 1.0  # The longest wait for the event loop, which may be shutting down.

logger = logging.getLogger(__name__)

# By campaign and key. Only the event loop changes it; other threads read copies.
channels: dict[str, dict[str, Channel]] = {}
loop: asyncio.AbstractEventLoop | None = None
streams = 0
reader = ThreadPoolExecutor(1, "reader")  # One thread, so one connection to the database.


@contextmanager
def watching(
    campaign: str, key: str, watcher: asyncio.WriteTransport, gzip: bool
) -> Iterator[None]:
    global loop, streams
    loop = asyncio.get_running_loop()
    channel = channels.setdefault(campaign, {}).setdefault(key, Channel())
    streams += 1
    try:
        channel.admit(watcher, gzip)
        if not channel.latest:
            reader.submit(catch_up, campaign)
        yield
    finally:
        channel.dismiss(watcher)
        streams -= 1
        if not channel.watchers:
            del channels[campaign][key]
        if not channels[campaign]:
            del channels[campaign]


def watchers(campaign: str, key: str) -> int:
    channel = channels.get(campaign, {}).get(key)
    return len(channel.watchers) if channel else 0


def every_channel() -> list[Channel]:
    return [channel for keys in channels.values() for channel in keys.values()]


def announce(snapshot: Snapshot) -> None:
    """Tell every watcher of a change that has been committed. Any thread may call it."""
    publish(snapshot)
    notify_other_processes(snapshot.campaign.id, snapshot.campaign.revision)


def wait_until_sent(campaign: str) -> None:
    """Let the event loop write to the watchers first, or this thread's work would delay them."""
    if loop and campaign in channels:
        sent = threading.Event()
        loop.call_soon_threadsafe(sent.set)
        sent.wait(SEND_SECONDS)


def announce_end(campaign: str) -> None:
    close(campaign)
    notify_other_processes(campaign, sys.maxsize)


def notify_other_processes(campaign: str, revision: int) -> None:
    if settings.REDIS_URL:
        from campaign.streaming import pubsub  # A laptop need not load Redis's client.

        pubsub.send(campaign, revision)


def publish(snapshot: Snapshot) -> None:
    campaign = snapshot.campaign
    if watched := dict(channels.get(campaign.id, {})):
        for key, channel in watched.items():
            seat = snapshot.participants.by_key.get(key)
            offer(channel, campaign.revision, render_message(snapshot, seat) if seat else None)


def render_message(snapshot: Snapshot, seat: Seat) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (
        snapshot.campaign.version,
        msgspec.json.encode(view(snapshot, seat)),
    )


def close(campaign: str) -> None:
    for channel in list(channels.get(campaign, {}).values()):
        offer(channel, 0, None)


def offer(channel: Channel, revision: int, frame: bytes | None) -> None:
    if loop:
        loop.call_soon_threadsafe(channel.offer, revision, frame)


async def listen_to_other_processes() -> None:
    from campaign.streaming import pubsub

    async for campaign, revision in pubsub.subscribe():
        if is_behind(campaign, revision):
            reader.submit(catch_up, campaign, revision)


def is_behind(campaign: str, revision: int) -> bool:
    return any(channel.revision < revision for channel in list(channels.get(campaign, {}).values()))


def catch_up(campaign: str, revision: int = 0) -> None:
    """Read a campaign for its watchers, unless they have all been told of this revision by now."""
    if is_behind(campaign, revision):
        with logging_errors():
            try:
                publish(load(campaign))
            except Campaign.DoesNotExist:
                close(campaign)


def check_all() -> None:
    """Pick up any change whose news was lost on the way."""
    with logging_errors():
        watched = list(channels)
        revisions = dict(Campaign.objects.filter(pk__in=watched).values_list("pk", "revision"))
        for id in watched:
            catch_up(id, revisions.get(id, sys.maxsize))


@contextmanager
def logging_errors() -> Iterator[None]:
    close_old_connections()
    try:
        yield
    except Error as error:
        logger.warning("Watchers will catch up once the database answers: %s", error)
    except Exception:  # One campaign's fault must not freeze the screens of the others.
        logger.exception("A campaign could not be shown")
